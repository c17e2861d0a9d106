"""The files that ``simulate --out`` writes, a batch at a time."""

import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, TypeAlias

import numpy as np
from numpy.lib import format as npy

from .. import __version__
from .._core import END_REASONS
from .._errors import AzulError
from .._outfiles import OutputFile
from .._records import Record
from .._simulation import Plan

if TYPE_CHECKING:
    from .._core import Batch

Writer: TypeAlias = Callable[["Batch"], None]

ARRAYS_FORMAT = "azul-fast-results/1"
_ARRAYS: Final = ("scores", "won", "rounds", "moves", "end_reasons")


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
            with _array_writer(file, plan) as write:
                yield write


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


@contextmanager
def _array_writer(file: OutputFile, plan: Plan) -> Iterator[Writer]:
    """Gather each array in a nameless file, then pack them, since a zip holds them end to end."""
    with ExitStack() as stack:
        # Beside the output, because the system's folder for such files may be held in memory.
        parts = {
            name: stack.enter_context(tempfile.TemporaryFile(dir=file.path.parent))
            for name in _ARRAYS
        }
        headers: dict[str, dict[str, Any]] = {}
        games = 0

        def write(batch: "Batch") -> None:
            nonlocal games
            games += len(batch["rounds"])
            for name in _ARRAYS:
                parts[name].write(batch[name].data)
                headers[name] = npy.header_data_from_array_1_0(batch[name])
                headers[name]["shape"] = (games, *batch[name].shape[1:])

        yield write

        with zipfile.ZipFile(file.stream, "w") as archive:
            for name, value in _description(plan).items():
                with archive.open(f"{name}.npy", "w") as member:
                    npy.write_array(member, np.asarray(value), allow_pickle=False)
            for name, header in headers.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member, parts[name]:
                    npy.write_array_header_1_0(member, header)
                    parts[name].seek(0)
                    shutil.copyfileobj(parts[name], member, 1 << 20)


def _description(plan: Plan) -> dict[str, object]:
    return {
        "format": ARRAYS_FORMAT,
        "version": __version__,
        "variant": plan.start.rules.variant,
        "players": np.int64(plan.start.rules.players),
        "start": str(plan.start),
        "policy": plan.policy,
        "seed": np.uint64(plan.seed),
        "first_game": np.uint64(plan.first_game),
        "end_reason_names": END_REASONS,
    }
