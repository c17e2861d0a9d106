"""Keeping a second process out of a folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import AzulError


@contextmanager
def locked(path: Path, refusal: str) -> Iterator[None]:
    """Hold a file or folder for the block. The system lifts the lock however the process ends."""
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_WRONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AzulError(refusal) from None
        yield
    finally:
        os.close(handle)
