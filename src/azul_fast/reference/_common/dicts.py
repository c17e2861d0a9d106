"""The members that a position's dict has in every edition. Reading checks the spelling alone."""

import numbers
from collections.abc import Collection
from typing import Any, NamedTuple, NoReturn

from ..._base.checks import shown
from ..._base.errors import NotationError
from .edition import AnyPosition
from .fields import NO_TILES, read_heap
from .text import MAX_TEXT_BYTES
from .tiles import TileSet

TABLE_KEYS = ("next_starter", "factories", "center", "marker_in_center", "bag")


class Field(NamedTuple):
    """A part of a user's dict, and its name in messages."""

    value: object
    name: str = "position"

    def expected(self, what: str) -> NoReturn:
        nested = isinstance(self.value, dict | list | tuple)
        given = f"this {type(self.value).__name__}" if nested else shown(self.value)
        raise NotationError(f"{self.name}: expected {what}, not {given}")

    def member(self, key: str) -> "Field":
        if not isinstance(self.value, dict):
            self.expected("a dict")
        name = f"{self.name}.{key}".removeprefix("position.")
        if key not in self.value:
            raise NotationError(f"{name}: it is missing")
        return Field(self.value[key], name)

    def members(self, keys: Collection[str]) -> dict[str, "Field"]:
        """These must be all that it has."""
        if not isinstance(self.value, dict):
            self.expected("a dict")
        for key in self.value:
            if key not in keys:
                raise NotationError(f"{self.name}: unknown field {shown(key)}")
        return {key: self.member(key) for key in keys}

    def items(self, count: int | None = None) -> list["Field"]:
        if not isinstance(self.value, list | tuple) or count not in (None, len(self.value)):
            self.expected(f"a list of {count}" if count else "a list")
        if len(self.value) > MAX_TEXT_BYTES:
            self.expected("a short list")
        return [Field(item, f"{self.name}[{index}]") for index, item in enumerate(self.value)]

    def flag(self) -> bool:
        return self.value if isinstance(self.value, bool) else self.expected("true or false")

    def integer(self, what: str = "a whole number") -> int:
        value: Any = self.value
        whole = (
            value.is_integer() if isinstance(value, float) else isinstance(value, numbers.Integral)
        )
        if isinstance(value, bool) or not whole:
            self.expected(what)
        return int(value)

    def number(self) -> int:
        what = "a whole number from 0 up"
        return value if (value := self.integer(what)) >= 0 else self.expected(what)

    def letters(self) -> str:
        """In upper case."""
        text = self.value
        if not isinstance(text, str) or len(text) > MAX_TEXT_BYTES or not text.isascii():
            self.expected("a few letters")
        return text.upper()

    def heap(self, tiles: TileSet) -> str:
        return read_heap(tiles, self.name, self.letters() or NO_TILES)

    def turn(self) -> int | str:
        if not isinstance(self.value, str):
            return self.number()
        if self.value not in ("deal", "end"):
            self.expected("a seat's number, 'deal' or 'end'")
        return self.value


def write_table(position: AnyPosition) -> dict[str, Any]:
    return {key: _plain(getattr(position, key)) for key in TABLE_KEYS}


def write_boards(position: AnyPosition) -> list[dict[str, Any]]:
    return [
        {key: _plain(value) for key, value in board._asdict().items()} for board in position.boards
    ]


def read_table(tiles: TileSet, fields: dict[str, Field]) -> dict[str, Any]:
    """An uncounted bag reads as empty, as it does in text."""
    bag = tiles.count_by_color("")
    if fields["bag"].value is not None:
        bag = tuple(count.number() for count in fields["bag"].items(len(bag)))
    return {
        "next_starter": fields["next_starter"].number(),
        "factories": tuple(factory.heap(tiles) for factory in fields["factories"].items()),
        "center": fields["center"].heap(tiles),
        "marker_in_center": fields["marker_in_center"].flag(),
        "bag": bag,
    }


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
