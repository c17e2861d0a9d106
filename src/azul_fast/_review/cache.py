"""Finished reviews, kept in the user's cache folder so that none is computed twice."""

import json
from collections.abc import Callable
from dataclasses import astuple, dataclass, field
from pathlib import Path

import msgspec
import platformdirs

from .._arena.fingerprints import digest, of_engine
from .._base.limit import Limit
from .._base.outfiles import OutputFile
from .._game.records import Record
from .judging import review
from .results import DealReview, MoveReview, Review

FORMAT = "azul-fast-review/1"


class _Kept(msgspec.Struct):
    format: str
    seed: int
    moves: tuple[MoveReview, ...]
    deals: tuple[DealReview, ...]


def usual_folder() -> Path:
    return platformdirs.user_cache_path("azul-fast") / "reviews"


@dataclass
class Reviewing:
    """Reviews games alike, on any thread. Without a ``folder``, nothing is kept.

    A file is named by a digest of the game, the settings and the engine, and holds no names.
    Without a ``seed``, a review that drew its own serves again.
    """

    limit: Limit
    seed: int | None
    threads: int
    folder: Path | None
    failure: OSError | None = field(default=None, init=False)
    """Why a review could not be kept, if one could not."""

    def __call__(
        self, record: Record, progress: Callable[[int, int], object] | None = None
    ) -> Review:
        path = self._path(record)
        if path and (kept := _read(path)):
            return Review(record, kept.moves, kept.deals, kept.seed)
        found = review(record, self.limit, seed=self.seed, threads=self.threads, progress=progress)
        if path:
            try:
                _write(path, _Kept(FORMAT, found.seed, found.moves, found.deals))
            except OSError as error:
                self.failure = error
        return found

    def _path(self, record: Record) -> Path | None:
        if self.folder is None:
            return None
        game = str(next(record.states())), record.events
        key = FORMAT, of_engine(), astuple(self.limit), self.seed, self.threads, game
        return self.folder / f"{digest(json.dumps(key).encode())}.json"


def _read(path: Path) -> _Kept | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Kept)
    except (OSError, msgspec.DecodeError):
        return None


def _write(path: Path, kept: _Kept) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with OutputFile(path, overwrite=True) as file:
        file.stream.write(msgspec.json.encode(kept))
