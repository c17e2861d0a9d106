"""Saved games: ordinary records, with the setup under one extra key."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, TypeGuard

from ..._agents.names import named_agent
from ..._base.checks import one_of, seed_or_random, whole_number
from ..._base.errors import AzulError, NotationError, located
from ..._base.fields import read_fields
from ..._base.limit import Limit
from ..._base.outfiles import OutputFile
from ..._game.records import Record
from ..inputs import protect_input
from .seats import HUMAN, is_human

KEY = "play"
VERSION = 1


@dataclass
class Setup:
    """All that a game needs besides its record."""

    version: int
    seats: list[str]
    seed: int
    deal: str
    seconds: float | None = None
    nodes: int | None = None

    def __post_init__(self) -> None:
        whole_number("version", self.version, 1, VERSION)
        self.seed = seed_or_random(self.seed)
        self.deal = one_of("deal", self.deal, ("auto", "manual"))
        self.limit = Limit(self.seconds, self.nodes)

    @staticmethod
    def read(record: Record, file: str) -> "Setup":
        try:
            match record.extra[KEY]:
                case {"version": int(version)} if version > VERSION:
                    raise NotationError(
                        f"version {version} is newer than this version reads ({VERSION}); "
                        "upgrade azul-fast"
                    )
            setup = read_fields(record.extra[KEY], Setup)
            if len(setup.seats) != record.players:
                raise NotationError(f"seats must be {record.players} texts, one a seat")
        except AzulError as error:
            raise located(error, f'{file}: "{KEY}"') from None
        return setup

    def noted_in(self, record: Record) -> Record:
        seats = [HUMAN if is_human(spec) else spec for spec in self.seats]
        fields = asdict(self) | asdict(self.limit) | {"seats": seats}
        return Record.from_dict(record.to_dict() | {KEY: fields})

    def refusal(self) -> str | None:
        """Why a file, which may come from anyone, cannot choose these seats by itself."""
        for seat, spec in enumerate(self.seats, 1):
            try:
                if not is_human(spec):
                    named_agent(spec, builtin_only=True)
            except AzulError as error:
                return f"seat {seat}: {error}"
        return None


def _content(record: Record) -> bytes:
    return record.to_json().encode() + b"\n"


class _Save(NamedTuple):
    path: Path
    content: bytes


def _intact(save: _Save | None) -> TypeGuard[_Save]:
    """Whether a save is still on disk as it was written."""
    with suppress(OSError):
        if save and save.path.is_file():
            with save.path.open("rb") as file:
                return file.read(len(save.content) + 1) == save.content
    return False


def _lies_at(save: _Save | None, path: Path) -> bool:
    return _intact(save) and path.exists() and path.samefile(save.path)


class Saves:
    """The save that the user last asked for and, while that is behind the game, a running save.

    Unless forced, only these two are ever replaced, and only if unchanged. ``inputs`` never are.
    """

    def __init__(self, inputs: Sequence[str], resumed: Path | None, record: Record) -> None:
        self._inputs = inputs
        self._asked = _Save(resumed, _content(record)) if resumed else None
        self._running: _Save | None = None
        self._spare_folder: Path | None = None

    def is_saved(self, record: Record) -> bool:
        """Whether the user's own save holds this very game."""
        return _intact(self._asked) and self._asked.content == _content(record)

    def save(self, record: Record, path: Path | None, *, force: bool) -> Path:
        """Without a path, update the user's save, or else the running save becomes theirs."""
        for source in self._inputs:
            protect_input(source, path)
        own = [save for save in (self._asked, self._running) if _intact(save)]
        if path := path or (own[0].path if own else None):
            if _lies_at(self._running, path):
                self._asked, self._running = self._running, None
            self._asked = _write(record, path, overwrite=force or _lies_at(self._asked, path))
        else:
            self._asked = self._write_anew(record)
        self.discard_running()
        return self._asked.path

    def keep(self, record: Record) -> Path | None:
        """Return a file that holds the game, or None if none can be written."""
        if self._asked and self.is_saved(record):
            self.discard_running()
            return self._asked.path
        with suppress(OSError):
            if _intact(self._running):
                if self._running.content != _content(record):
                    self._running = _write(record, self._running.path, overwrite=True)
                return self._running.path
        with suppress(OSError):
            self._running = self._write_anew(record)
            return self._running.path
        return None

    def discard_running(self) -> None:
        with suppress(OSError):
            if _intact(self._running):
                self._running.path.unlink()
        self._running = None

    def _write_anew(self, record: Record) -> _Save:
        """Write a new file here or, failing that, among the temporary files."""
        try:
            return _write_numbered(record, Path())
        except OSError:
            self._spare_folder = self._spare_folder or Path(tempfile.mkdtemp(prefix="azul-fast-"))
            return _write_numbered(record, self._spare_folder)


def _write_numbered(record: Record, folder: Path) -> _Save:
    number = 1
    while True:
        path = folder / f"azul-game-{number}.json"
        with suppress(FileExistsError):
            if not path.exists():  # a folder or a pipe of that name is taken too
                return _write(record, path, overwrite=False)
        number += 1


def _write(record: Record, path: Path, *, overwrite: bool) -> _Save:
    with OutputFile(path, overwrite=overwrite) as file:
        file.stream.write(content := _content(record))
    return _Save(path, content)
