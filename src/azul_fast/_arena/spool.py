"""Where a result keeps its records, so that they take no memory and outlast the match's folder."""

import itertools
import os
import tempfile
import weakref
import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import IO, Any

_BLOCK_LINES = 1000


class Spool:
    """Lines of text. Full blocks of them are compressed into a temporary file without a name."""

    def __init__(self) -> None:
        self._ends = [0]  # of the blocks in the file
        self._rest: list[str] = []

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def append(self, line: str) -> None:
        self._rest.append(line)
        if len(self._rest) == _BLOCK_LINES:
            self._file.write(zlib.compress("\n".join(self._rest).encode()))
            self._file.flush()
            self._ends.append(self._file.tell())
            self._rest = []

    def __iter__(self) -> Iterator[str]:
        for start, end in itertools.pairwise(self._ends):
            block = os.pread(self._file.fileno(), end - start, start)
            yield from zlib.decompress(block).decode().split("\n")
        yield from self._rest

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Iterable) and all(
            ours == theirs for ours, theirs in itertools.zip_longest(self, other)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (list(self),)
