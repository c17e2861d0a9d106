"""Position text and dicts as two spellings of one list of fields. Reading checks spelling alone."""

import re
import string
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ..._base.checks import shown
from ..._base.errors import NotationError
from .dicts import Field
from .fields import MARKER, NO_TILES, UNCOUNTED, check_field_count, read_seat, split
from .text import read_number

NAME = string.ascii_uppercase + string.digits + "-"
_MARKER_KEY = "marker_in_center"


class Key(NamedTuple):
    name: str
    spelling: Literal[
        "number", "signed", "seat", "turn", "flag", "word", "marked", "slots", "list", "counts"
    ]
    letters: str = ""
    """All that a word may have."""
    counts: int = 0


class Form(NamedTuple):
    table: Sequence[Key]
    board: Sequence[Key]

    def dict_of(self, fields: list[str]) -> dict[str, Any]:
        """From the words of position text."""
        check_field_count(fields, 1 + len(self.table))
        boards = [
            _read(self.board, split("board", text, ":", len(self.board), "fields"))
            for text in fields[1 + len(self.table) :]
        ]
        table = _read(self.table, fields[1 : 1 + len(self.table)])
        return {"variant": fields[0].lower(), **table, "boards": boards}

    def text_of(self, position: dict[str, Any]) -> str:
        boards = (":".join(_write(key, one) for key in self.board) for one in position["boards"])
        return " ".join([position["variant"], *(_write(k, position) for k in self.table), *boards])

    def checked(self, position: Field) -> dict[str, Any]:
        """The dict in plain types, with its words in upper case."""
        table = _checked(self.table, position, ("variant", "boards"))
        boards = [_checked(self.board, one, ()) for one in position.member("boards").items()]
        return {**table, "boards": boards}


def _word(name: str, text: str) -> str:
    if not text:
        raise NotationError(f"{name}: write {NO_TILES} for an empty entry")
    return "" if text == NO_TILES else text


def _read(keys: Sequence[Key], texts: list[str]) -> dict[str, Any]:
    found = {}
    for key, text in zip(keys, texts, strict=True):
        found[key.name] = _value(key, text)
        if key.spelling == "marked":
            found[_MARKER_KEY] = text.startswith(MARKER)
    return found


def _value(key: Key, text: str) -> Any:
    name = key.name
    match key.spelling:
        case "signed" if text.startswith("-"):
            return -read_number(name, text[1:])
        case "number" | "signed":
            return read_number(name, text)
        case "turn" if text in ("DEAL", "END"):
            return text.lower()
        case "seat" | "turn":
            return read_seat(name, text)
        case "flag":
            if text not in (NO_TILES, name.upper()):
                raise NotationError(f"{name}: expected {name} or -, not {shown(text)}")
            return text != NO_TILES
        case "marked":
            return "" if text == MARKER else _word(name, text.removeprefix(MARKER))
        case "slots":
            return [_word(name, part) for part in text.split("/")]
        case "list":
            return [] if text == NO_TILES else [_word(name, part) for part in text.split(",")]
        case "counts":
            return None if text == UNCOUNTED else [read_number(name, n) for n in text.split(",")]
    return _word(name, text)


def _write(key: Key, fields: dict[str, Any]) -> str:
    value = fields[key.name]
    if key.spelling in ("seat", "turn") and isinstance(value, int):
        return f"p{value + 1}"
    if key.spelling == "flag":
        value = key.name * value
    elif key.spelling == "marked":
        value = MARKER * fields[_MARKER_KEY] + value
    elif key.spelling == "slots":
        value = "/".join(part or NO_TILES for part in value)
    elif isinstance(value, list):
        value = ",".join(map(str, value))
    return str(value) or NO_TILES


def _checked(keys: Sequence[Key], given: Field, others: tuple[str, ...]) -> dict[str, Any]:
    marked = [_MARKER_KEY for key in keys if key.spelling == "marked"]
    fields = given.members([*others, *(key.name for key in keys), *marked])
    found = {key.name: _checked_value(key, fields[key.name]) for key in keys}
    return found | {name: fields[name].flag() for name in marked}


def _checked_value(key: Key, field: Field) -> Any:
    match key.spelling:
        case "number" | "seat":
            return field.number()
        case "signed":
            return field.integer()
        case "turn":
            return field.turn()
        case "flag":
            return field.flag()
        case "slots" | "list":
            return [_checked_word(key, item) for item in field.items()]
        case "counts":
            return None if field.value is None else [n.number() for n in field.items(key.counts)]
    return _checked_word(key, field)


def _checked_word(key: Key, field: Field) -> str:
    word = field.letters()
    if not re.fullmatch(f"[{re.escape(key.letters)}]*", word):
        raise NotationError(f"{field.name}: unknown character in {shown(word)}")
    return word
