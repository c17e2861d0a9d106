"""A match on disk: ``match.json`` holds its settings, and ``games.jsonl`` a record a game."""

import fcntl
import json
import os
import re
from dataclasses import asdict
from typing import Any, Self

from .._checks import MAX_SEED, shown, whole_number
from .._errors import AzulError, NotationError
from .._jsonstream import MAX_RECORD_SIZE, TOO_LONG, JsonObjects
from .._outfiles import OutputFile
from .._records import Record, located
from .._textfiles import as_path, read_text
from .._version import __version__
from .games import PlayedGame
from .schedule import Schedule
from .statistics import Sprt

FORMAT = "azul-fast-match/1"


class MatchFolder:
    """Locked while it is open. The system lifts the lock however the process ends."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = as_path(path)
        self._settings_path = self.path / "match.json"
        self._games_path = self.path / "games.jsonl"
        if self.path.is_file() or (self.path.suffix == ".jsonl" and not self.path.is_dir()):
            raise AzulError(f"{self.path} names a file, but a match is kept in a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        self._file = self._games_path.open("a+b", buffering=0)
        try:
            self._lock()
            self._stored = self._read_settings()
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    @property
    def seed(self) -> int | None:
        """The seed of the match that the folder holds."""
        if self._stored is None:
            return None
        text = str(self._stored.get("seed"))
        seed = int(text) if text.isdecimal() and len(text) < 30 else text
        return whole_number(f"the seed in {self._settings_path}", seed, 0, MAX_SEED)

    def load(self, schedule: Schedule, sprt: Sprt | None) -> list[PlayedGame]:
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
            with OutputFile(self._settings_path, overwrite=True) as file:
                file.stream.write(json.dumps(self._stored, indent=2).encode() + b"\n")
        for key, value in settings.items():
            if self._stored.get(key) != value:
                raise AzulError(
                    f"{self.path} holds a match with {key} {json.dumps(self._stored.get(key))}, "
                    f"not {json.dumps(value)}; repeat its settings, or use another folder"
                )
        return self._read_games(schedule)

    def require_this_version(self) -> None:
        """Another version deals and plays differently, so its match can only be read."""
        version = (self._stored or {}).get("version")
        if version != __version__:
            raise AzulError(
                f"{self.path} was played by azul-fast {shown(version)}, whose games this version "
                f"({__version__}) cannot add to; ask for no more games than it has"
            )

    def add(self, game: PlayedGame) -> None:
        unwritten = game.line.encode() + b"\n"
        try:
            while unwritten:
                unwritten = unwritten[self._file.write(unwritten) :]
        except OSError as error:
            error.filename = str(self._games_path)
            raise

    def _lock(self) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AzulError(f"another match is running in {self.path}") from None

    def _read_settings(self) -> dict[str, Any] | None:
        """None where no game is stored, so that settings that never worked can be corrected."""
        has_games = self._games_path.stat().st_size > 0
        if not self._settings_path.exists():
            if has_games:
                raise AzulError(
                    f"{self.path} has games.jsonl but no match.json; use another folder"
                )
            return None
        text = read_text(self._settings_path, MAX_RECORD_SIZE, "a match's settings")
        if not text and not has_games:
            return None
        try:
            settings = json.loads(text)
        except (ValueError, RecursionError):
            raise NotationError(f"{self._settings_path} is not valid JSON") from None
        name = settings.get("format") if isinstance(settings, dict) else None
        if name == FORMAT:
            return dict(settings) if has_games else None
        if isinstance(name, str) and re.fullmatch(r"azul-fast-match/[1-9][0-9]*", name):
            raise NotationError(
                f"{self._settings_path} has the format {shown(name)}, which is newer than this "
                f"version reads ({FORMAT}); upgrade azul-fast"
            )
        raise NotationError(f"{self._settings_path} does not hold the settings of a match")

    def _read_games(self, schedule: Schedule) -> list[PlayedGame]:
        games: list[PlayedGame] = []
        start, line = 0, b"\n"
        with self._games_path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_SIZE), b""), 1):
                try:
                    if len(line) == MAX_RECORD_SIZE:
                        raise NotationError(TOO_LONG)
                    text = line.decode("utf-8-sig", "replace")
                    if not line.endswith(b"\n") and not _starts_with_json(text):
                        self._file.truncate(start)  # a write was cut short; that game is replayed
                        return games
                    records = map(Record.from_dict, JsonObjects([text]))
                    games += [PlayedGame.of(record, schedule) for record in records]
                except AzulError as error:
                    raise located(error, f"{self._games_path}, line {number}") from None
                start += len(line)
        if not line.endswith(b"\n"):
            self._file.write(b"\n")
        return games


def _starts_with_json(text: str) -> bool:
    try:
        json.JSONDecoder().raw_decode(text.lstrip())
    except (ValueError, RecursionError):
        return False
    return True
