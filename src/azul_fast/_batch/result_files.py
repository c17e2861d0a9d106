"""The files that ``simulate --out`` writes, a batch at a time."""

import tempfile
import zipfile
from abc import ABC, abstractmethod
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from .. import _core
from .._base.outfiles import OutputFile
from .._base.version import __version__
from .._game.records import Record
from .simulation import GAME_ARRAYS, Detail, Plan

ARRAYS_FORMAT = "azul-fast-results/1"
_PIECE_GAMES = 1 << 21
_HEADER_BYTES = 1 << 14  # more than an archive needs beside its rows


class ResultWriter(ABC):
    """``games`` counts those that are safe: a batch that fails is not stored at all."""

    detail: Detail = "arrays"

    def __init__(self, file: OutputFile, plan: Plan) -> None:
        self.file, self._plan, self.games = file, plan, 0

    @abstractmethod
    def write(self, batch: "_core.Batch") -> None: ...

    def finish(self) -> None:  # noqa: B027
        """Leave a valid file of the stored games."""


class _RecordWriter(ResultWriter):
    detail = "events"

    def write(self, batch: "_core.Batch") -> None:
        """Write what ``Record.to_json`` would. The core's events need no replay or escaping."""
        rules = self._plan.start.rules
        empty = Record(rules.variant, rules.players, start=self._plan.start_text)
        head = empty.to_json().removesuffix("]}")
        for events, scores in zip(batch["events"], batch["scores"].tolist(), strict=True):
            listed = events.rstrip("\n").replace("\n", '", "')
            self.file.stream.write(f'{head}"{listed}"], "scores": {scores}}}\n'.encode())
        self.file.checkpoint()
        self.games += len(batch["events"])


class _ArrayWriter(ResultWriter):
    """A zip holds arrays end to end, but batches bring a little of each.

    So they gather in pieces on disk. Packing deletes each piece as it goes, and so needs room for
    only one more, which the output holds in reserve: a full disk stops play, never the packing.
    """

    def __init__(self, file: OutputFile, plan: Plan) -> None:
        super().__init__(file, plan)
        # Beside the output, because the system's folder for such files may be in memory.
        self._folder = tempfile.TemporaryDirectory("", f"{file.place.stem}-", file.place.parent)
        self._first_rows: dict[str, NDArray[Any]] = {}
        self._piece_games: Counter[int] = Counter()
        self._reserved = 0

    def write(self, batch: "_core.Batch") -> None:
        self._first_rows = self._first_rows or {
            name: batch[name][:1].copy() for name in GAME_ARRAYS
        }
        piece, more = self.games // _PIECE_GAMES, len(batch["rounds"])
        if self.file.regular:
            self._reserve(self.games + more, self._piece_games[piece] + more)
        for name in GAME_ARRAYS:
            with self._piece(name, piece).open("ab") as part:
                part.write(batch[name].data)
        self._piece_games[piece] += more
        self.games += more

    def _piece(self, name: str, number: int) -> Path:
        return Path(self._folder.name, f"{name}-{number}")

    def _reserve(self, games: int, piece_games: int) -> None:
        sizes = [row.nbytes for row in self._first_rows.values()]
        # Not through the output's buffer, where a failed write would stay and fail again.
        with self.file.place.open("r+b") as file:
            file.truncate(_HEADER_BYTES + games * sum(sizes))  # sparse; meets any limit on size
            file.seek(self._reserved)
            needed = _HEADER_BYTES + piece_games * max(sizes)
            self._reserved += file.write(bytes(max(0, needed - self._reserved)))

    def finish(self) -> None:
        with self._folder:
            if not self.games:
                return
            if self.file.regular:
                self.file.stream.truncate(0)
            with zipfile.ZipFile(self.file.stream, "w") as archive:
                for name, value in _description(self._plan).items():
                    with archive.open(f"{name}.npy", "w") as member:
                        npy.write_array(member, np.asarray(value), allow_pickle=False)
                for name, row in self._first_rows.items():
                    self._pack(archive, name, row)
            self.file.checkpoint()

    def _pack(self, archive: zipfile.ZipFile, name: str, row: NDArray[Any]) -> None:
        header = npy.header_data_from_array_1_0(row) | {"shape": (self.games, *row.shape[1:])}
        with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
            npy.write_array_header_1_0(member, header)
            for piece, games in self._piece_games.items():
                with self._piece(name, piece).open("rb") as part:
                    member.write(part.read(games * row.nbytes))  # a failed batch may follow
                self._piece(name, piece).unlink()


WRITERS: dict[str, type[ResultWriter]] = {".jsonl": _RecordWriter, ".npz": _ArrayWriter}


def _description(plan: Plan) -> dict[str, object]:
    return {
        "format": ARRAYS_FORMAT,
        "version": __version__,
        "variant": plan.start.rules.variant,
        "players": np.int64(plan.start.rules.players),
        "start": str(plan.start),
        "policy": plan.policy.name,
        "seed": np.uint64(plan.seed),
        "first_game": np.uint64(plan.first_game),
        "end_reason_names": _core.END_REASONS,
    }
