"""A match on disk: ``match.json`` holds its settings, and ``games.jsonl`` a record a game."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from typing import Any

from .._base.checks import MAX_SEED, shown, whole_number
from .._base.errors import AzulError, NotationError
from .._base.jsonstream import MAX_RECORD_SIZE, TOO_LONG, JsonObjects
from .._base.locks import locked
from .._base.outfiles import OutputFile
from .._base.textfiles import as_path, read_text
from .._base.version import __version__
from .._game.records import Record, located
from .fingerprints import Fingerprint
from .games import PlayedGame
from .schedule import Schedule
from .statistics import Sprt

FORMAT = "azul-fast-match/2"
_WITHOUT_FINGERPRINTS = "azul-fast-match/1"
_MAX_SETTINGS_BYTES = 1 << 26


class MatchFolder(ExitStack):
    """Locked while it is open."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__()
        self.path = as_path(path)
        self._settings_path = self.path / "match.json"
        self._games_path = self.path / "games.jsonl"
        if self.path.is_file() or (self.path.suffix == ".jsonl" and not self.path.is_dir()):
            raise AzulError(f"{self.path} names a file, but a match is kept in a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        with ExitStack() as opening:
            self._file = opening.enter_context(self._games_path.open("a+b", buffering=0))
            refusal = f"another match is running in {self.path}"
            opening.enter_context(locked(self._games_path, refusal))
            self._stored = self._read_settings()
            self.push(opening.pop_all())

    @property
    def fingerprints(self) -> dict[str, Fingerprint] | None:
        """Of what played the stored games. ``None`` if that is unknown."""
        if self._stored is None:
            return {}
        if self._stored["format"] == _WITHOUT_FINGERPRINTS:
            return None
        found = self._stored.get("fingerprints")
        if not isinstance(found, dict) or not all(isinstance(one, dict) for one in found.values()):
            raise NotationError(f"the fingerprints in {self._settings_path} are damaged")
        return found

    @property
    def seed(self) -> int | None:
        """The seed of the match that the folder holds."""
        if self._stored is None:
            return None
        text = str(self._stored.get("seed"))
        seed = int(text) if text.isdecimal() and len(text) < 30 else text
        return whole_number(f"the seed in {self._settings_path}", seed, 0, MAX_SEED)

    def load(self, schedule: Schedule, sprt: Sprt | None) -> Iterator[PlayedGame]:
        """Return the games played so far, or claim a folder that has none."""
        settings = {
            "agents": list(schedule.names),
            **asdict(schedule.rules),
            **asdict(schedule.limit),
            "seed": str(schedule.seed),
            "sprt": sprt and asdict(sprt),
        }
        if self._stored is None:
            self._stored = {"format": FORMAT, "version": __version__, **settings}
            self.store_fingerprints({})
        for key, value in settings.items():
            if self._stored.get(key) != value:
                raise AzulError(
                    f"{self.path} holds a match with {key} {json.dumps(self._stored.get(key))}, "
                    f"not {json.dumps(value)}; repeat its settings, or use another folder"
                )
        return self._read_games(schedule)

    def store_fingerprints(self, fingerprints: dict[str, Fingerprint]) -> None:
        assert self._stored is not None
        self._stored["fingerprints"] = fingerprints
        with OutputFile(self._settings_path, overwrite=True) as file:
            file.stream.write(json.dumps(self._stored, indent=2).encode() + b"\n")

    def add(self, game: PlayedGame) -> None:
        unwritten = game.line.encode() + b"\n"
        try:
            while unwritten:
                unwritten = unwritten[self._file.write(unwritten) :]
        except OSError as error:
            error.filename = str(self._games_path)
            raise

    def _read_settings(self) -> dict[str, Any] | None:
        """None where no game is stored, so that settings that never worked can be corrected."""
        has_games = self._games_path.stat().st_size > 0
        if not self._settings_path.exists():
            if has_games:
                raise AzulError(
                    f"{self.path} has games.jsonl but no match.json; use another folder"
                )
            return None
        text = read_text(self._settings_path, _MAX_SETTINGS_BYTES, "a match's settings")
        if not text and not has_games:
            return None
        try:
            settings = json.loads(text)
        except (ValueError, RecursionError):
            raise NotationError(f"{self._settings_path} is not valid JSON") from None
        name = settings.get("format") if isinstance(settings, dict) else None
        if name in (FORMAT, _WITHOUT_FINGERPRINTS):
            return dict(settings) if has_games else None
        if isinstance(name, str) and re.fullmatch(r"azul-fast-match/[1-9][0-9]*", name):
            raise NotationError(
                f"{self._settings_path} has the format {shown(name)}, which is newer than this "
                f"version reads ({FORMAT}); upgrade azul-fast"
            )
        raise NotationError(f"{self._settings_path} does not hold the settings of a match")

    def _read_games(self, schedule: Schedule) -> Iterator[PlayedGame]:
        start, line = 0, b"\n"
        with self._games_path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_SIZE), b""), 1):
                try:
                    if len(line) == MAX_RECORD_SIZE:
                        raise NotationError(TOO_LONG)
                    text = line.decode("utf-8-sig", "replace")
                    if not line.endswith(b"\n") and not _starts_with_json(text):
                        self._file.truncate(start)  # a write was cut short; that game is replayed
                        return
                    records = map(Record.from_dict, JsonObjects([text]))
                    yield from (PlayedGame.of(record, schedule) for record in records)
                except AzulError as error:
                    raise located(error, f"{self._games_path}, line {number}") from None
                start += len(line)
        if not line.endswith(b"\n"):
            self._file.write(b"\n")


def _starts_with_json(text: str) -> bool:
    try:
        json.JSONDecoder().raw_decode(text.lstrip())
    except (ValueError, RecursionError):
        return False
    return True
