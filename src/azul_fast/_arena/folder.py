"""A match on disk: ``match.json`` holds its settings, and ``games.jsonl`` a record a game."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from typing import Annotated, Any

from msgspec import Meta, Struct

from .._base.errors import AzulError, NotationError, located
from .._base.fields import read_fields, refuse_newer
from .._base.jsonstream import MAX_RECORD_SIZE, TOO_LONG, JsonObjects
from .._base.locks import locked
from .._base.outfiles import OutputFile
from .._base.textfiles import as_path, read_text
from .._base.version import __version__
from .._game.records import Record
from .fingerprints import Fingerprint
from .games import PlayedGame
from .schedule import Schedule
from .statistics import Sprt

FORMAT = "azul-fast-match/2"
_WITHOUT_FINGERPRINTS = "azul-fast-match/1"
_MAX_SETTINGS_BYTES = 1 << 26


class _Kept(Struct):
    """The settings that a resumed match takes over. It must repeat the others."""

    seed: Annotated[str, Meta(pattern="^[0-9]{1,20}$")]
    fingerprints: dict[str, Fingerprint]


class MatchFolder(ExitStack):
    """Locked while it is open."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__()
        self.path = as_path(path)
        self._settings_path = self.path / "match.json"
        self._games_path = self.path / "games.jsonl"
        self._stored: dict[str, Any] = {}
        self.seed: int | None = None
        self.fingerprints: dict[str, Fingerprint] | None = {}
        """Of what played the stored games. ``None`` if that is unknown."""
        if self.path.is_file() or (self.path.suffix == ".jsonl" and not self.path.is_dir()):
            raise AzulError(f"{self.path} names a file, but a match is kept in a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        with ExitStack() as opening:
            self._file = opening.enter_context(self._games_path.open("a+b", buffering=0))
            refusal = f"another match is running in {self.path}"
            opening.enter_context(locked(self._games_path, refusal))
            self._read_settings()
            self.push(opening.pop_all())

    def load(self, schedule: Schedule, sprt: Sprt | None) -> Iterator[PlayedGame]:
        """Return the games played so far, or claim a folder that has none."""
        settings = {
            "agents": list(schedule.names),
            **asdict(schedule.rules),
            **asdict(schedule.limit),
            "seed": str(schedule.seed),
            "sprt": sprt and asdict(sprt),
            "starts": list(map(str, schedule.starts)) or None,
        }
        if not self._stored:
            self._stored = {"format": FORMAT, "version": __version__, **settings}
            self.store_fingerprints({})
        if self._stored.get("starts") != settings["starts"]:  # too long to quote
            raise AzulError(
                f"{self.path} holds a match from other start positions; "
                "repeat its settings, or use another folder"
            )
        for key, value in settings.items():
            if self._stored.get(key) != value:
                raise AzulError(
                    f"{self.path} holds a match with {key} {json.dumps(self._stored.get(key))}, "
                    f"not {json.dumps(value)}; repeat its settings, or use another folder"
                )
        return self._read_games(schedule)

    def store_fingerprints(self, fingerprints: dict[str, Fingerprint]) -> None:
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

    def _read_settings(self) -> None:
        """They bind only once a game is stored, so that ones that never worked can be corrected."""
        path, has_games = self._settings_path, self._games_path.stat().st_size > 0
        if has_games and not path.exists():
            raise AzulError(f"{self.path} has games.jsonl but no match.json; use another folder")
        text = read_text(path, _MAX_SETTINGS_BYTES, "a match's settings") if path.exists() else ""
        if not text and not has_games:
            return
        try:
            stored = read_fields(json.loads(text), dict[str, Any])
            refuse_newer(stored.get("format"), FORMAT)
            if stored.get("format") not in (FORMAT, _WITHOUT_FINGERPRINTS):
                raise NotationError("it does not hold the settings of a match")
            if has_games:
                old = stored["format"] == _WITHOUT_FINGERPRINTS
                kept = read_fields(stored | {"fingerprints": {}} if old else stored, _Kept)
                self._stored, self.seed = stored, int(kept.seed)
                self.fingerprints = None if old else kept.fingerprints
        except AzulError as error:
            raise located(error, str(path)) from None
        except (ValueError, RecursionError):
            raise NotationError(f"{path} is not valid JSON") from None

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
