"""A training run's folder.

``run.json`` is written last, in one step, and names only files that are whole. So a run that is
killed at any moment resumes from its last whole generation.
"""

import fcntl
import json
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from .._checks import shown
from .._errors import AzulError
from .._outfiles import OutputFile
from .._weights import Arrays, Weights
from .history import Effort, Generation, Subject

FORMAT = "azul-fast-training/1"
_MAX_RUN_BYTES = 2**24


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.best = path / "best.npz"
        self.plot = path / "progress.png"
        self._run = path / "run.json"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Create the folder if need be, and keep other processes out of it."""
        if self.path.exists() and not self.path.is_dir():
            raise AzulError(f"{self.path} is a file, not a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        handle = os.open(self.path, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise AzulError(f"another process is training in {self.path}") from None
            yield
        finally:
            os.close(handle)

    def has_run(self) -> bool:
        return self._run.is_file()

    def is_empty(self) -> bool:
        return not any(self.path.iterdir())

    def read_run(self) -> tuple[Subject, Effort, int, list[Generation]]:
        """The subject, the latest effort, the number of generations wanted, and those done."""
        with self._run.open("rb") as file:
            data = file.read(_MAX_RUN_BYTES)
        try:
            run = json.loads(data)
            if run["format"] == FORMAT:
                subject = run["subject"] | {"variants": tuple(run["subject"]["variants"])}
                generations = [
                    Generation(**entry | {"effort": Effort(**entry["effort"])})
                    for entry in run["generations"]
                ]
                return Subject(**subject), Effort(**run["effort"]), int(run["target"]), generations
        except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
            raise AzulError(f"{self._run} is damaged, or is not a training run's") from None
        raise AzulError(
            f"{self._run} has the format {shown(run['format'])}, and this version reads {FORMAT}"
        )

    def write_run(
        self, subject: Subject, effort: Effort, target: int, generations: list[Generation]
    ) -> None:
        run = {
            "format": FORMAT,
            "subject": asdict(subject),
            "effort": asdict(effort),
            "target": target,
            "generations": [asdict(generation) for generation in generations],
        }
        self.write(self._run, json.dumps(run, indent=1).encode())

    def write(self, path: Path, data: bytes) -> None:
        partial = path.with_suffix(".part")
        with OutputFile(partial, overwrite=True) as out:
            out.stream.write(data)
        partial.replace(path)

    def file(self, part: str, number: int) -> Path:
        """``part`` is "samples", "model" (in floating point) or "weights"."""
        return self.path / f"{part}-{number:04}.npz"

    def read_weights(self, number: int) -> Weights:
        path = self.file("weights", number)
        try:
            return Weights.from_bytes(path.read_bytes())
        except AzulError as error:
            raise AzulError(f"cannot use the weights in {path}: {error}") from None

    def write_arrays(self, part: str, number: int, arrays: dict[str, Any]) -> None:
        np.savez(self.file(part, number), **arrays)

    def read_arrays(self, part: str, number: int) -> Arrays:
        path = self.file(part, number)
        try:
            with path.open("rb") as file:
                return dict(np.load(file, allow_pickle=False))
        except (zipfile.BadZipFile, ValueError, EOFError):
            raise AzulError(f"{path} is truncated or damaged") from None

    def forget_before(self, part: str, number: int) -> None:
        for older in range(number):
            self.file(part, older).unlink(missing_ok=True)
