"""Files that hold one position or many."""

import json
import re
from collections.abc import Callable

from .. import _core
from .._base.errors import AzulError, NotationError, located
from .._base.jsonstream import JsonObjects
from .._game.rules import bag_remark

MAX_FILE_SIZE = 16 << 20  # characters
MAX_LINE_SIZE = 1 << 16

# The byte order marks of joined files, and DOS's end mark.
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\x1a")
_ARRAY_OR_INDENTED = re.compile(r"\s*+(?:\[\s*+\{|\{ *\n)")
_JSON = ("{", "[")
# Between colons, a variant's name is a board's field, such as a set of strips.
_VARIANT = re.compile(f"(?:{'|'.join(_core.VARIANTS)})(?!:)", re.IGNORECASE)


def parse_positions(
    text: str,
    name: str,
    check: Callable[[_core.State], _core.State],
    remark: Callable[[_core.State, str], object] = lambda *_: None,
) -> list[tuple[int, _core.State]]:
    """Read a position a line, as text or JSON; indented JSON; or one position over several lines.

    Each state is passed to ``check``, so that a fault is found before any work is spent on the
    lines above it. ``remark`` is told of each doubtful bag.
    """
    text = text.translate(_INVISIBLE)
    lines = _objects(text, name) if _ARRAY_OR_INDENTED.match(text) else _lines(text)
    if not lines:
        raise NotationError(f"{name} holds no positions")
    if _is_one_wrapped_position([content for _, content in lines]):
        lines = [(lines[0][0], " ".join(content for _, content in lines))]

    entries = []
    for number, line in lines:
        try:
            written = _from_json(line) if line.startswith(_JSON) else line
            state = _core.parse_position(written)
            if doubt := bag_remark(written, state):
                remark(state, f"{name}, line {number}: {doubt}")
            entries.append((number, check(state)))
        except AzulError as error:
            raise located(error, f"{name}, line {number}") from None
    return entries


def _lines(text: str) -> list[tuple[int, str]]:
    contents = (_without_comment(line.strip()) for line in text.split("\n"))
    return [(number, content) for number, content in enumerate(contents, 1) if content]


def _objects(text: str, name: str) -> list[tuple[int, str]]:
    objects = JsonObjects([text])
    try:
        return [(objects.line, json.dumps(fields)) for fields in objects]
    except AzulError as error:
        raise located(error, f"{name}, line {objects.line}") from None


def _without_comment(line: str) -> str:
    if line.startswith(("//", "```")):  # as pasted from code or from Markdown
        return ""
    return line if line.startswith(_JSON) else line.partition("#")[0].strip()


def _is_one_wrapped_position(lines: list[str]) -> bool:
    """True if no line reads alone, and none after the first names a variant."""
    if sum(map(len, lines)) > _core.MAX_POSITION_BYTES:
        return False
    if any(line.startswith(_JSON) for line in lines):
        return False
    if any(map(_VARIANT.search, lines[1:])):
        return False
    try:
        _core.parse_position(lines[0])
    except AzulError:
        return True
    return False


def _from_json(line: str) -> str:
    if len(line) > MAX_LINE_SIZE:
        raise NotationError(f"the line is over the limit of {MAX_LINE_SIZE:,} characters")
    expected = 'expected one JSON object a line, with the position\'s text under "position"'
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise NotationError(f"{expected}; the JSON breaks off at column {error.colno}") from None
    except (ValueError, RecursionError):
        raise NotationError("the JSON has a huge number or is nested too deep") from None
    match fields:
        case {"position": str(position)}:
            return position
        case {"events": _}:
            raise NotationError("this is a game record; 'azul-fast replay' reads it")
    raise NotationError(expected)
