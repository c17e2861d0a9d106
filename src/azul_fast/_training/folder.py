"""A training run's folder.

``run.json`` is written last, in one step, and names only files that are whole. So a run that is
killed at any moment resumes from its last whole generation.
"""

import json
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from msgspec import Meta

from .._base.checks import one_of
from .._base.errors import AzulError, about
from .._base.fields import read_fields, refuse_newer
from .._base.locks import locked
from .._base.outfiles import OutputFile
from .._game.rules import Rules
from .._storage.old_weights import exported
from .._storage.weights import Arrays, Weights, from_old_format
from . import games
from .history import MAX_GENERATIONS, Effort, Generation, Subject

if TYPE_CHECKING:
    from .models import Model

FORMAT = "azul-fast-training/2"
_OLD_FORMAT = "azul-fast-training/1"
_MAX_RUN_BYTES = 2**24


@dataclass(frozen=True)
class _Run:
    format: str
    subject: Subject
    effort: Effort
    target: Annotated[int, Meta(ge=1, le=MAX_GENERATIONS)]
    generations: list[Generation]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.best = path / "best.npz"
        self.plot = path / "progress.png"
        self._run = path / "run.json"

    def locked(self) -> AbstractContextManager[None]:
        """Create the folder if need be, and keep other processes out of it."""
        if self.path.exists() and not self.path.is_dir():
            raise AzulError(f"{self.path} is a file, not a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        return locked(self.path, f"another process is training in {self.path}")

    def has_run(self) -> bool:
        return self._run.is_file()

    def has_start(self) -> bool:
        """Whether the run began with given weights, which stand as those of generation 0."""
        return self.file("weights", 0).is_file()

    def is_empty(self) -> bool:
        return not any(self.path.iterdir())

    def read_run(self) -> tuple[Subject, Effort, int, list[Generation]]:
        """The subject, the latest effort, the number of generations wanted, and those done."""
        with self._run.open("rb") as file:
            data = file.read(_MAX_RUN_BYTES)
        trouble = "cannot be read"
        try:
            fields = json.loads(data)
            refuse_newer(fields["format"], FORMAT)
            trouble = "is damaged"
            run = read_fields(fields, _Run)
            one_of("format", run.format, [FORMAT, _OLD_FORMAT])
            if any(each.number != number for number, each in enumerate(run.generations, 1)):
                raise AzulError("its generations are not numbered in order")
            return Subject.checked(**asdict(run.subject)), run.effort, run.target, run.generations
        except AzulError as error:
            raise AzulError(f"{self._run} {trouble}: {error}") from None
        except (ValueError, TypeError, KeyError, RecursionError):
            raise AzulError(f"{self._run} is damaged, or is not a training run's") from None

    def write_run(
        self, subject: Subject, effort: Effort, target: int, generations: list[Generation]
    ) -> None:
        run = _Run(FORMAT, subject, effort, target, generations)
        self.write(self._run, json.dumps(asdict(run), indent=1).encode())

    def write(self, path: Path, data: bytes) -> None:
        with OutputFile(path, overwrite=True) as out:
            out.stream.write(data)

    def file(self, part: str, number: int) -> Path:
        """``part`` is "samples", "model" (in floating point) or "weights"."""
        return self.path / f"{part}-{number:04}.npz"

    def read_weights(self, number: int, subject: Subject) -> Weights:
        path = self.file("weights", number)
        try:
            weights = Weights.from_bytes(path.read_bytes())
            made_for = (weights.kind, weights.variants, weights.players)
            if made_for != (subject.kind, subject.variants, subject.players):
                raise AzulError("it is not this run's")
            return weights
        except AzulError as error:
            raise AzulError(f"cannot use the weights in {path}: {error}") from None

    def write_arrays(self, part: str, number: int, arrays: dict[str, Any]) -> None:
        np.savez(self.file(part, number), **arrays)

    def restore_model(self, number: int, subject: Subject, model: "Model") -> None:
        path = self.file("model", number)
        arrays = _read_arrays(path)
        if _layout(arrays) == _layout(model.arrays):
            model.restore(arrays)
            return
        try:
            old = exported(subject.kind, subject.players, arrays)
            rules = Rules(subject.variants[0], subject.players)
            model.start_from(from_old_format(subject.kind, rules, old))
        except (AzulError, LookupError, ValueError, TypeError):
            raise AzulError(f"{path} is not this run's") from None

    def read_samples(self, number: int, subject: Subject) -> Arrays:
        """None where the file is gone, or is of format 1, whose features lack today's."""
        path, none = self.file("samples", number), games.empty(subject.players)
        arrays = _read_arrays(path) if path.exists() else none
        if {"stages", "wins", "margins"} <= arrays.keys():
            return none
        if _layout(arrays, first_axis=1) != _layout(none, first_axis=1):
            raise AzulError(f"{path} is not this run's")
        with about(f"{path} is damaged"):
            games.check_whole(arrays)
        return arrays

    def forget_before(self, part: str, number: int) -> None:
        for older in range(number):
            self.file(part, older).unlink(missing_ok=True)


def _read_arrays(path: Path) -> Arrays:
    with path.open("rb") as file:
        try:
            return dict(np.load(file, allow_pickle=False))
        except Exception:  # damage surfaces as the errors of zipfile, zlib or a tokenizer
            raise AzulError(f"{path} is truncated or damaged") from None


def _layout(arrays: Arrays, first_axis: int = 0) -> dict[str, object]:
    return {name: (a.dtype, a.ndim, a.shape[first_axis:]) for name, a in arrays.items()}
