"""The one place that creates users' files, so that no failure costs them data."""

import errno
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from ._textfiles import as_path

_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)  # write errors, which name no file


class OutputFile:
    """A file being written, as a context manager.

    A new file grows in place. If the block raises, the file is cut back to the last
    ``checkpoint``, or removed if there was none. An existing file needs ``overwrite``,
    and is replaced in one step only when the block ends without raising.
    """

    stream: BinaryIO

    def __init__(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        self.path = as_path(path)
        self._kept = 0
        self._written: Path | None = None  # None for a pipe or device, which cannot be undone
        self._replaces: Path | None = None
        if self.path.exists() and not self.path.is_file():
            self.stream = self.path.open("wb")
        elif overwrite and (self.path.exists() or self.path.is_symlink()):
            self._replaces = self.path.resolve()
            if self.path.exists() and not os.access(self.path, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))
            handle, name = tempfile.mkstemp(".part", "azul-fast-", self._replaces.parent)
            self._written = Path(name)
            self.stream = os.fdopen(handle, "wb")
        else:
            self.stream = self.path.open("xb")
            self._written = self.path

    def checkpoint(self) -> None:
        """Declare that what has been written so far is a valid file."""
        self.stream.flush()
        if self._written:
            self._kept = self.stream.tell()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if error is not None:
            self._roll_back(error)
            return
        try:
            self.stream.close()
            if self._written and self._replaces:
                with suppress(OSError):
                    shutil.copymode(self._replaces, self._written)
                self._written.replace(self._replaces)
        except BaseException as failure:
            self._roll_back(failure)
            raise

    def _roll_back(self, cause: BaseException) -> None:
        if isinstance(cause, OSError) and cause.errno in _NO_ROOM:
            cause.filename = str(self.path)
        with suppress(OSError):  # a full disk fails the last flush too
            self.stream.close()
        if self._written is None:
            return
        if self._kept and not self._replaces:
            os.truncate(self._written, self._kept)
        else:
            self._written.unlink(missing_ok=True)
