"""Splits a stream of text into JSON objects, holding about one object in memory."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from typing import Any, NoReturn

from .checks import shown
from .errors import NotationError

MAX_RECORD_SIZE = 1 << 20  # characters
MAX_DIGITS = 100
MAX_NESTING = 32
_LOOKBACK = 256  # characters; a record's start may straddle two chunks
TOO_LONG = f"a record is over the limit of 1 MB ({MAX_RECORD_SIZE:,} characters)"
TOO_DEEP = f"values are nested more than {MAX_NESTING} deep"

# Between objects: blanks, commas, the byte order marks of joined files, DOS's end mark, and the
# fences around what is pasted from Markdown.
GAP = re.compile(r"(?:[\s,\ufeff\u200b\x1a]+|```\w*\n)*+")
UNFINISHED_GAP = re.compile(r"`{0,3}|```\w{1,9}")  # a chunk may end within a fence


def _integer(text: str) -> int:
    if len(text.lstrip("-")) > MAX_DIGITS:
        raise NotationError(f"a number has more than {MAX_DIGITS} digits")
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise NotationError(f"{shown(text)} is not a finite number")
    return number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise NotationError(f"the key {shown(key)} appears twice")
        fields[key] = value
    return fields


DECODER = json.JSONDecoder(
    parse_int=_integer, parse_float=_finite, parse_constant=_finite, object_pairs_hook=_object
)


class JsonObjects:
    """The objects in JSON Lines, in indented JSON, or in a top-level array.

    ``line`` is where the latest object, or the fault that was raised, begins. After ``skip``, a
    new iteration goes on behind it.
    """

    def __init__(self, chunks: Iterable[str]) -> None:
        self.line = 1
        self._chunks = iter(chunks)
        self._text = ""
        self._at = 0  # the first unread character of _text
        self._column = 0  # characters between the line's start and _at
        self._in_array = False
        self._end: int | None = None  # of the object at _at, once it has been decoded

    def __iter__(self) -> Iterator[dict[str, Any]]:
        while character := self._skip_gap():
            if character == "{":
                fields, self._end = self._decode()
                yield fields
                self.skip()
            elif character == ("]" if self._in_array else "["):
                self._in_array = not self._in_array
                self._advance(self._at + 1)
            else:
                found = self._text[self._at : self._at + 20].partition("\n")[0]
                raise NotationError(f"expected a game record starting with {{, not {shown(found)}")
        if self._in_array:
            raise NotationError("the array of games is cut short: its closing ] is missing")

    def skip(self) -> None:
        """Pass the latest object, or broken text up to where another record seems to start.

        That is a brace which opens a line, indented no deeper than the broken text, or one that
        opens a record in mid-line, as in a compact array or after a line that a crash cut short.
        """
        if self._end is not None:
            self._advance(self._end)
            self._end = None
            return
        depth = min(self._column, _LOOKBACK // 2)
        start = re.compile(rf'\n[ \t\ufeff]{{0,{depth}}}(?=\{{)|(?=\{{\s*"format")')
        self._advance(min(self._at + 1, len(self._text)))
        while not (found := start.search(self._text, self._at)):
            self._advance(max(self._at, len(self._text) - _LOOKBACK))
            if not self._read_more():
                self._in_array = False  # its end was among the broken text
                break
        self._advance(found.end() if found else len(self._text))

    def _read_more(self) -> bool:
        chunk = next(self._chunks, "")
        if chunk:
            self._text, self._at = self._text[self._at :] + chunk, 0
        return bool(chunk)

    def _advance(self, end: int) -> None:
        self.line, self._column = self._place(end)
        self._at = end

    def _place(self, index: int) -> tuple[int, int]:
        """The line of ``_text[index]``, from 1, and its column, from 0."""
        last_break = self._text.rfind("\n", self._at, index)
        if last_break < 0:
            return self.line, self._column + index - self._at
        return self.line + self._text.count("\n", self._at, index), index - last_break - 1

    def _skip_gap(self) -> str:
        """Return the next character that matters, or nothing at the end of the text."""
        skipped = 0
        while True:
            gap = GAP.match(self._text, self._at)
            assert gap is not None
            skipped += gap.end() - self._at
            self._advance(gap.end())
            if skipped > MAX_RECORD_SIZE:
                raise NotationError("blank space runs past the limit of 1 MB")
            if not UNFINISHED_GAP.fullmatch(self._text, self._at):
                return self._text[self._at]
            if not self._read_more():
                return ""

    def _decode(self) -> tuple[dict[str, Any], int]:
        while True:
            try:
                fields, end = DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise NotationError(TOO_DEEP) from None
            except json.JSONDecodeError as error:
                # No JSON token spans lines, so more text cannot mend a fault on a finished line.
                if self._text.find("\n", error.pos) >= 0:
                    self._refuse(error)
                if len(self._text) - self._at > MAX_RECORD_SIZE:
                    raise NotationError(TOO_LONG) from None
                if not self._read_more():
                    self._refuse(error)
            else:
                if end - self._at > MAX_RECORD_SIZE:
                    raise NotationError(TOO_LONG)
                return fields, end

    def _refuse(self, error: json.JSONDecodeError) -> NoReturn:
        line, column = self._place(error.pos)
        found = self._text[error.pos : error.pos + 1]
        if found in ("", "\n") or error.msg.startswith("Unterminated"):
            cause = "it is cut short"
        else:
            cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        where = f"column {column + 1}" if line == self.line else f"line {line}, column {column + 1}"
        raise NotationError(f"the record is not valid JSON: {cause} (at {where})") from None
