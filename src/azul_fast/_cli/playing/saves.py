"""Saved games: ordinary records, with the setup under one extra key."""

import dataclasses
import itertools
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ..._agents.names import named_agent
from ..._base.checks import MAX_SEED, one_of, shown, whole_number
from ..._base.errors import AzulError, NotationError
from ..._base.jsonstream import plain_int
from ..._base.limit import Limit
from ..._base.outfiles import OutputFile
from ..._game.records import Record, located
from ..._storage.record_files import read_records
from .seats import HUMAN, is_human

KEY = "play"
VERSION = 1
DEAL_MODES = ("auto", "manual")


class Setup(NamedTuple):
    """All that a game needs besides its record."""

    seats: list[str]
    seed: int
    deal: str
    limit: Limit

    def noted_in(self, record: Record) -> Record:
        fields = {
            "version": VERSION,
            "seats": [HUMAN if is_human(spec) else spec for spec in self.seats],
            "seed": self.seed,
            "deal": self.deal,
            **dataclasses.asdict(self.limit),
        }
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


def read_game(file: str) -> tuple[Record, Setup | None]:
    """A file's only game, and its setup if ``play`` saved it."""
    with closing(record for record in read_records(file)) as records:
        games = list(itertools.islice(records, 2))
    if len(games) != 1:
        raise NotationError(
            f"{file} holds {'several' if games else 'no'} games; --resume needs one"
        )
    record = games[0]
    try:
        return record, _setup(record.extra[KEY], record.players) if KEY in record.extra else None
    except AzulError as error:
        raise located(error, f'{file}: "{KEY}"') from None


def _setup(fields: object, players: int) -> Setup:
    if not isinstance(fields, dict):
        raise NotationError(f"expected an object, not {shown(fields)}")
    if (version := whole_number("version", plain_int(fields.get("version")), 1, 999)) > VERSION:
        raise NotationError(
            f"version {version} is newer than this version reads ({VERSION}); upgrade azul-fast"
        )
    seats = fields.get("seats")
    if not isinstance(seats, list) or [type(spec) for spec in seats] != [str] * players:
        raise NotationError(f"seats must be {players} texts, one a seat, not {shown(seats)}")
    return Setup(
        seats,
        whole_number("seed", plain_int(fields.get("seed")), 0, MAX_SEED),
        one_of("deal", fields.get("deal"), DEAL_MODES),
        Limit(fields.get("seconds"), plain_int(fields.get("nodes"))),
    )


def _content(record: Record) -> bytes:
    return record.to_json().encode() + b"\n"


class SaveFiles:
    """Writes a game. Unless forced, it replaces only its own last save, and only if unchanged."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._content = b""
        self._spare_folder: Path | None = None

    def remember(self, path: Path, record: Record) -> None:
        self.path, self._content = path, _content(record)

    def holds(self, record: Record) -> bool:
        """Whether the last save is of this very game, and still there."""
        return self._content == _content(record) and self.is_own(self.path)

    def save(self, record: Record, path: Path | None = None, *, force: bool = False) -> Path:
        """Without a path, update the last save, or else start a new file."""
        if path is None:
            if self.path is None or not self.is_own(self.path):
                return self.save_anew(record)
            path = self.path
        return self._write(record, path, overwrite=force or self.is_own(path))

    def save_anew(self, record: Record) -> Path:
        """Write a new file here or, failing that, among the temporary files."""
        try:
            return self._write_numbered(record, Path())
        except OSError:
            self._spare_folder = self._spare_folder or Path(tempfile.mkdtemp(prefix="azul-fast-"))
            return self._write_numbered(record, self._spare_folder)

    def discard(self) -> None:
        """Remove the last save, unless something else has changed it."""
        if self.path and self.is_own(self.path):
            with suppress(OSError):
                self.path.unlink()
        self.path = None

    def _write_numbered(self, record: Record, folder: Path) -> Path:
        number = 1
        while True:
            path = folder / f"azul-game-{number}.json"
            with suppress(FileExistsError):
                if not path.exists():  # a folder or a pipe of that name is taken too
                    return self._write(record, path, overwrite=False)
            number += 1

    def _write(self, record: Record, path: Path, *, overwrite: bool) -> Path:
        with OutputFile(path, overwrite=overwrite) as file:
            file.stream.write(_content(record))
        self.remember(path, record)
        return path

    def is_own(self, path: Path | None) -> bool:
        if path is None or self.path is None:
            return False
        with suppress(OSError):
            if path.is_file() and path.samefile(self.path):
                with path.open("rb") as file:
                    return file.read(len(self._content) + 1) == self._content
        return False
