"""The one place that creates users' files, so that no failure costs them data."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from .textfiles import as_path

_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)  # write errors, which name no file
_LONGEST_STEM = 56  # characters; leaves room for more in a name of 255 bytes


class OutputFile:
    """A file being written, as a context manager.

    It starts beside its path, as ``NAME.partial.EXT``. A free path is taken at the first
    ``checkpoint``, so that not even a kill leaves an empty file there. An existing file needs
    ``overwrite``, and is replaced in one step only when the block ends and ``complete`` still
    holds. Otherwise what was written is cut back to the last checkpoint and stays at ``place``,
    or is removed if there was none.
    """

    stream: BinaryIO
    place: Path
    """Where the bytes are."""

    def __init__(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        self.path = self.place = as_path(path)
        self.complete = True
        self.regular = self.path.is_file() or not self.path.exists()
        """False for a pipe or device, which is written directly and cannot be undone."""
        self._kept = 0
        if not self.regular:
            self.stream = self.path.open("wb")
            return
        if not overwrite and os.path.lexists(self.path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(self.path))
        self._replaces = self.path.exists()
        if self._replaces and not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))
        self._target = Path(os.path.realpath(self.path)) if self.path.is_symlink() else self.path
        self._start_beside()

    def _start_beside(self) -> None:
        stem, suffix, number = self._target.stem[:_LONGEST_STEM], self._target.suffix[:8], 1
        while True:
            mark = "partial" if number == 1 else f"partial-{number}"
            self.place = self._target.with_name(f"{stem}.{mark}{suffix}")
            try:
                self.stream = self.place.open("xb")
                break
            except FileExistsError:
                number += 1
            except OSError as error:
                error.filename = str(self.path)
                raise
        with suppress(OSError):
            shutil.copymode(self._target, self.place)

    def checkpoint(self) -> None:
        """Declare that what has been written so far is a valid file."""
        self.stream.flush()
        if self.regular:
            self._kept = self.stream.tell()
            if not self._replaces:
                self._take_path()

    def _take_path(self) -> None:
        if self.place != self._target:
            if not self._replaces:
                self._target.touch(exist_ok=False)  # another program may have come first
            self.place = self.place.replace(self._target)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if error is not None or not self.complete:
            self._roll_back(error)
            return
        try:
            self.stream.close()
            if self.regular:
                self._take_path()
        except BaseException as failure:
            self._roll_back(failure)
            raise

    def _roll_back(self, cause: BaseException | None) -> None:
        if isinstance(cause, OSError) and cause.errno in _NO_ROOM:
            cause.filename = str(self.path)
        with suppress(OSError):  # a full disk fails the last flush too
            self.stream.close()
        if self._kept:
            os.truncate(self.place, self._kept)
        elif self.regular and self.place != self._target:
            self.place.unlink(missing_ok=True)

    def fate(self, content: str) -> str | None:
        """Say where the ``content`` of a file that ended early is, if any was kept."""
        if not self._kept:
            return None
        unchanged = f"{self.path} is unchanged; " * (self.place != self._target)
        return f"{unchanged}{self.place} holds {content}"
