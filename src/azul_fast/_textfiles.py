"""The one place that opens users' text files, however they were saved."""

import codecs
import io
import itertools
import json
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, Any, TypeAlias

from ._checks import shown
from ._errors import NotationError

Source: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]
"""A path, ``"-"`` for standard input, or an open file."""

_CHUNK = 1 << 16
_NOT_TEXT = {
    b"\x1f\x8b": "is compressed with gzip; unpack it first",
    b"PK\x03\x04": "is a zip archive, such as an .npz or .docx file, not text",
    b"{\\rt": "is rich text; save it as plain text",
}


class UnreadableTextError(NotationError):
    """A fault of a whole source, which no line number would explain."""


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Read bytes that are not UTF-8 as the "ANSI" of Western Windows editors."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("azul_fast.windows-1252", _as_windows_1252)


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
    read = getattr(file, "read1", file.read)  # read1 does not wait for a pipe to fill
    while chunk := read(_CHUNK):
        yield chunk


def _decoded(chunks: Iterator[Any], name: str) -> Iterator[str]:
    head = next(chunks, b"")
    if isinstance(head, str):
        yield from itertools.chain([head], chunks)
        return
    while len(head) < 4 and (more := next(chunks, b"")):
        head += more
    for signature, problem in _NOT_TEXT.items():
        if head.startswith(signature):
            raise UnreadableTextError(f"{name} {problem}")

    # Goes by the byte order mark, or else by the zero bytes around an ASCII first character.
    encoding = json.detect_encoding(head)
    errors = "azul_fast.windows-1252" if encoding.startswith("utf-8") else "strict"
    try:
        yield from codecs.iterdecode(itertools.chain([head], chunks), encoding, errors)
    except UnicodeError:
        raise UnreadableTextError(f"{name} is not valid {encoding[:6].upper()} text") from None
