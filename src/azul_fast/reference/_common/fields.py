"""The fields that position text and deal text have in every edition."""

import re

from ..._base.checks import shown
from ..._base.errors import NotationError
from .edition import AnyPosition
from .factories import short_factories
from .text import clean, read_number
from .tiles import TileSet

NO_TILES = "-"
MARKER = "*"
UNCOUNTED = "?"


def write_heaps(heaps: tuple[str, ...]) -> str:
    return "/".join(tiles or NO_TILES for tiles in heaps)


def write_center(position: AnyPosition) -> str:
    return MARKER * position.marker_in_center + position.center or NO_TILES


def write_bag(position: AnyPosition) -> str:
    return ",".join(map(str, position.bag))


def position_fields(text: object) -> list[str]:
    return re.sub(" ?([/:,]) ?", r"\1", clean("position", text)).split(" ")


def check_field_count(fields: list[str], before_boards: int) -> None:
    if len(fields) <= before_boards:
        raise NotationError(
            f"a position has {before_boards} fields and then a board for each seat; "
            f"this has {len(fields)} in all"
        )


def deal_entries(text: object) -> list[str]:
    plain = clean("deal", text).removeprefix("DEAL ")
    entries = re.split(" ?/ ?", plain) if "/" in plain else re.findall("[^ ,]+", plain)
    if not entries:
        raise NotationError("the deal is empty")
    return entries


def split(field: str, text: str, separator: str, count: int, noun: str) -> list[str]:
    parts = text.split(separator)
    if len(parts) != count:
        raise NotationError(
            f"{field}: expected {count} {noun} separated by '{separator}', not {len(parts)}"
        )
    return parts


def read_seat(field: str, text: str) -> int:
    if not re.fullmatch("P[0-9]+", text):
        raise NotationError(f"{field}: {shown(text)} is not a seat such as p1")
    return int(text[1:]) - 1


def check_colors(tiles: TileSet, field: str, text: str) -> None:
    for letter in text:
        if letter not in tiles.colors:
            raise NotationError(
                f"{field}: unknown color {shown(letter)}; the colors are {tiles.colors}"
            )


def read_heap(tiles: TileSet, field: str, text: str) -> str:
    if not text:
        raise NotationError(f"{field}: write {NO_TILES} for no tiles")
    if text == NO_TILES:
        return ""
    check_colors(tiles, field, text)
    return tiles.in_order(text)


def read_factories(tiles: TileSet, heaps: list[str]) -> tuple[str, ...]:
    return tuple(read_heap(tiles, f"factory {n}", heap) for n, heap in enumerate(heaps, 1))


def read_center(tiles: TileSet, text: str) -> str:
    return read_heap(tiles, "center", text.removeprefix(MARKER) or NO_TILES)


def read_bag(tiles: TileSet, text: str) -> tuple[int, ...]:
    """An uncounted bag reads as empty, until `uncounted_bag` fills it."""
    if text == UNCOUNTED:
        return tiles.count_by_color("")
    counts = split("bag", text, ",", len(tiles.colors), "counts")
    return tuple(read_number("bag", count) for count in counts)


def uncounted_bag(position: AnyPosition) -> tuple[int, ...]:
    """Every unseen tile, unless a short factory shows that the bag ran dry."""
    if short_factories(position.factories):
        return position.bag
    return tuple(max(0, count) for count in position.lid)
