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

from .checks import shown
from .errors import NotationError

Source: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]
"""A path, ``"-"`` for standard input, or an open file."""

_CHUNK = 1 << 16
_NOT_TEXT = {
    b"\x1f\x8b": "is compressed with gzip; unpack it first",
    b"PK\x03\x04": "is a zip archive, such as an .npz or .docx file, not text",
    b"{\\rt": "is rich text; save it as plain text",
}


def as_path(path: object) -> Path:
    """Check a file name given by a user."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise NotationError(f"expected a file name, not {shown(path)}")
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
            raise NotationError("standard input is closed")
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
    while len(head) < 4 and not head.endswith(b"\n") and (more := next(chunks, b"")):
        head += more
    for signature, problem in _NOT_TEXT.items():
        if head.startswith(signature):
            raise NotationError(f"{name} {problem}")
    # Lines can be told apart only once the characters' width is known. Stray bytes are kept.
    form = json.detect_encoding(head)
    errors = "surrogateescape" if form.startswith("utf-8") else "replace"
    for text in codecs.iterdecode(itertools.chain([head], chunks), form, errors):
        yield "\n".join(line if line.isascii() else _text(line) for line in text.split("\n"))


def _text(line: str) -> str:
    """Joined files may change their encoding at any line."""
    from bs4 import UnicodeDammit  # slow to import, and the files that we write are ASCII

    data = line.encode(errors="surrogateescape")
    return str(UnicodeDammit(data, ["utf-8", "windows-1252", "iso-8859-1"]).unicode_markup)
