"""The one place that opens users' text files, however they were saved."""

import codecs
import io
import os
import re
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, Any, TypeAlias

from .checks import shown
from .errors import NotationError

Source: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]
"""A path, ``"-"`` for standard input, or an open file."""

_CHUNK = 1 << 16
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", *_WIDE)
# Lines of ASCII and the next other line, which in joined files may have an encoding of its own.
# Zero bytes are parts of wider characters, among which a line's end cannot be found yet.
_PIECE = re.compile(rb"\A[^\0]*\0.*|(?=.)[\0-\x7f]*[^\r\n]*[\r\n]?", re.DOTALL)
_HIGH_BYTES = bytes(range(0x80, 0x100))
_NOT_TEXT = {
    b"\x1f\x8b": "is compressed with gzip; unpack it first",
    b"PK\x03\x04": "is a zip archive, such as an .npz or .docx file, not text",
    b"{\\rt": "is rich text; save it as plain text",
}


class UnreadableTextError(NotationError):
    """A fault of a whole source, which no line number would explain."""


def as_path(path: object) -> Path:
    """Check a file name given by a user."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise UnreadableTextError(f"expected a file name, not {shown(path)}")
    return Path(name)


def source_name(source: Source) -> str:
    """What messages call this source."""
    if source == "-":
        return "standard input"
    name = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    return str(name) if isinstance(name, str | os.PathLike) else "the input"


def read_chunks(source: Source) -> Generator[str, None, None]:
    """Yield a source's text in non-empty pieces, as it arrives, with every line end as ``\\n``."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    with closing(_raw_chunks(source)) as raw:
        for text in _decoded(raw, source_name(source)):
            if text := newlines.decode(text):
                yield text
    if text := newlines.decode("", final=True):
        yield text


def read_text(source: Source, limit: int, what: str) -> str:
    """Return a small file's text, or stop reading once it passes ``limit`` characters."""
    text = ""
    with closing(read_chunks(source)) as chunks:
        for chunk in chunks:
            text += chunk
            if len(text) > limit:
                raise NotationError(
                    f"{source_name(source)} is too long for {what}: the limit is {limit:,} bytes"
                )
    return text


def _raw_chunks(source: Source) -> Generator[Any, None, None]:
    if source == "-":
        if sys.stdin is None:
            raise UnreadableTextError("standard input is closed")
        yield from _drain(getattr(sys.stdin, "buffer", sys.stdin))
    elif hasattr(source, "read"):
        yield from _drain(source)
    else:
        with as_path(source).open("rb") as file:
            yield from _drain(file)


def _drain(file: Any) -> Iterator[Any]:
    """Yield what arrives, without cutting a byte order mark or a character of UTF-8 in two."""
    read = getattr(file, "read1", file.read)  # read1 does not wait for a pipe to fill
    while chunk := read(_CHUNK):
        while _may_be_cut(chunk) and (more := read(4)):
            chunk += more
        yield chunk


def _may_be_cut(chunk: str | bytes) -> bool:
    if isinstance(chunk, str) or len(chunk) > 2 * _CHUNK:
        return False
    return max(chunk if len(chunk) < 4 else chunk[-1:]) > 0x7F


def _decoded(chunks: Iterator[Any], name: str) -> Iterator[str]:
    import chardet  # slow, and most processes read no text

    encoding, decoder = "", codecs.getincrementaldecoder("ascii")()
    for number, chunk in enumerate(chunks):
        if isinstance(chunk, str):
            yield chunk
            continue
        for signature, problem in _NOT_TEXT.items():
            if not number and chunk.startswith(signature):
                raise UnreadableTextError(f"{name} {problem}")
        for piece in _PIECE.findall(chunk):
            if encoding not in _WIDE:  # those hold to the end of a file
                found = chardet.detect(piece, include_encodings=_ENCODINGS, compat_names=False)
                encoding = found["encoding"] or "utf-8"  # it names none for control characters
                decoder = codecs.getincrementaldecoder(encoding)("replace")
            yield decoder.decode(piece)
    yield decoder.decode(b"", final=True)
