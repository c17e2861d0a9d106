"""A training run's folder.

``run.json`` is written last, in one step, and names only files that are whole. So a run that is
killed at any moment resumes from its last whole generation.
"""

import json
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from msgspec import Meta

from .._base.checks import one_of
from .._base.errors import AzulError
from .._base.fields import read_fields, refuse_newer
from .._base.locks import locked
from .._base.outfiles import OutputFile
from .._storage.weights import Arrays, Weights
from .history import MAX_GENERATIONS, Effort, Generation, Subject

FORMAT = "azul-fast-training/1"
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
            one_of("format", run.format, [FORMAT])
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
            weights.evaluation()  # checks the arrays
            return weights
        except AzulError as error:
            raise AzulError(f"cannot use the weights in {path}: {error}") from None

    def write_arrays(self, part: str, number: int, arrays: dict[str, Any]) -> None:
        np.savez(self.file(part, number), **arrays)

    def read_arrays(self, part: str, number: int, like: Arrays) -> Arrays:
        """Arrays with the names, types and shapes of ``like``. Samples may be more or fewer."""
        path = self.file(part, number)
        with path.open("rb") as file:
            try:
                arrays = dict(np.load(file, allow_pickle=False))
            except Exception:  # damage surfaces as the errors of zipfile, zlib or a tokenizer
                raise AzulError(f"{path} is truncated or damaged") from None

        def layout(arrays: Arrays) -> dict[str, object]:
            first = 1 if part == "samples" else 0
            return {name: (a.dtype, a.shape[first:]) for name, a in arrays.items()}

        if layout(arrays) != layout(like):
            raise AzulError(f"{path} is not this run's")
        return arrays

    def forget_before(self, part: str, number: int) -> None:
        for older in range(number):
            self.file(part, older).unlink(missing_ok=True)
