"""The files that ``simulate --out`` writes, a batch at a time."""

import errno
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from .. import __version__
from .._core import END_REASONS
from .._errors import AzulError
from .._outfiles import OutputFile
from .._records import Record
from .._simulation import GAME_ARRAYS, Plan
from .growing_arrays import GrowingArray, array_header

if TYPE_CHECKING:
    from .._core import Batch

Writer: TypeAlias = Callable[["Batch"], None]

ARRAYS_FORMAT = "azul-fast-results/1"
_MOST_PACKED_BYTES = 2**25  # few enough to copy in a moment


def holds_records(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".jsonl"


@contextmanager
def result_writer(path: Path | None, plan: Plan, *, overwrite: bool) -> Iterator[Writer]:
    """Yield a function that stores a batch. The file is complete when the block ends."""
    if path is None:
        yield lambda batch: None
        return
    if path.suffix.lower() not in (".jsonl", ".npz"):
        raise AzulError(f"--out must end in .jsonl (records) or .npz (arrays), unlike {path}")
    with OutputFile(path, overwrite=overwrite) as file:
        if holds_records(path):
            yield _record_writer(file, plan)
        else:
            with ExitStack() as stack:
                # Beside the output, because the system's folder for such files may be in memory.
                parts = {
                    name: stack.enter_context(tempfile.TemporaryFile(dir=file.path.parent))
                    for name in GAME_ARRAYS
                }
                writer = _ArrayWriter(file, plan, parts)
                yield writer.write
                writer.finish()


def _record_writer(file: OutputFile, plan: Plan) -> Writer:
    """Write what ``Record.to_json`` would. The core's events need no replay and no escaping."""
    rules = plan.start.rules
    empty = Record(rules.variant, rules.players, start=plan.start_text)
    head = empty.to_json().removesuffix("]}")

    def write(batch: "Batch") -> None:
        for events, scores in zip(batch["events"], batch["scores"].tolist(), strict=True):
            listed = events.rstrip("\n").replace("\n", '", "')
            file.stream.write(f'{head}"{listed}"], "scores": {scores}}}\n'.encode())
        file.checkpoint()

    return write


class _ArrayWriter:
    """A zip holds arrays end to end, but batches bring a little of each.

    So they gather in nameless files, to be packed at the end. Once packing would keep Ctrl-C
    waiting, they move to their places in the output and grow there, unless that is a pipe.
    """

    def __init__(self, file: OutputFile, plan: Plan, parts: Mapping[str, IO[bytes]]) -> None:
        self._file, self._plan, self._parts = file, plan, parts
        self._first_rows: dict[str, NDArray[Any]] = {}
        self._placed: dict[str, GrowingArray] = {}
        self._games = 0
        self._capacity = plan.games

    def write(self, batch: "Batch") -> None:
        self._first_rows = self._first_rows or {
            name: batch[name][:1].copy() for name in GAME_ARRAYS
        }
        self._games += len(batch["rounds"])
        game_bytes = sum(row.nbytes for row in self._first_rows.values())
        large = self._games * game_bytes > _MOST_PACKED_BYTES
        if large and not self._placed and self._file.path.is_file():
            self._place(game_bytes)
        if self._games > self._capacity:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        for name in GAME_ARRAYS:
            (self._placed or self._parts)[name].write(batch[name].data)

    def _place(self, game_bytes: int) -> None:
        # A run that is meant to be stopped may plan more games than any file could hold.
        if free := shutil.disk_usage(self._file.path).free:  # some file systems report none
            self._capacity = min(self._capacity, free // game_bytes)
        offset = 0
        for name, part in self._parts.items():
            like = self._first_rows[name]
            array = GrowingArray(self._file.stream, name, like, offset, self._capacity)
            with part:
                part.seek(0)
                array.write(part.read())
            self._placed[name], offset = array, array.limit

    def finish(self) -> None:
        entries = [array.finish(self._games) for array in self._placed.values()]
        if self._placed:
            self._file.stream.seek(max(array.end for array in self._placed.values()))
        with zipfile.ZipFile(self._file.stream, "w") as archive:
            archive.filelist.extend(entries)
            for name, value in _description(self._plan).items():
                with archive.open(f"{name}.npy", "w") as member:
                    npy.write_array(member, np.asarray(value), allow_pickle=False)
            if not self._placed:
                self._pack(archive)

    def _pack(self, archive: zipfile.ZipFile) -> None:
        for name, part in self._parts.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member, part:
                member.write(array_header(self._first_rows[name], self._games))
                part.seek(0)
                shutil.copyfileobj(part, member, 1 << 20)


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
        "end_reason_names": END_REASONS,
    }
