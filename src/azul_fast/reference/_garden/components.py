"""What is in the box. A hexagon or a tile is text such as "B3", and an expansion is "B3X"."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

COLOR_NAMES = {"B": "blue", "Y": "yellow", "L": "lime", "G": "green", "M": "mauve", "P": "purple"}
PATTERN_NAMES = {
    "1": "tree",
    "2": "bird",
    "3": "butterflies",
    "4": "flower",
    "5": "sprig",
    "6": "bells",
}
TRAIT_NAMES = COLOR_NAMES | PATTERN_NAMES
"""A hexagon has a trait if its text has that character."""

EXPANSION = "X"
HEXAGONS = tuple(color + pattern for color in COLOR_NAMES for pattern in PATTERN_NAMES)
ITEMS = tuple(hexagon + kind for hexagon in HEXAGONS for kind in ("", EXPANSION))
ORDER = {item: index for index, item in enumerate(ITEMS)}
COPIES = 3

LAST_ROUND = 4
STACK_FOR_PLAYERS = {2: 5, 3: 7, 4: 8}
TILES_ON_PLACE = 4
TILE_ROOM = 12
EXPANSION_ROOM = 2

START_SCORE = 15
START_JOKERS = 3
MAX_SCORE = 999
PRICE = 6
SMALLEST_GROUP = 3
FULL_GROUP = 6
FULL_GROUP_BONUS = 6
WHEEL = {
    1: {"G": 1, "1": 1, "B": 1},
    2: {"2": 1, "P": 1, "3": 2},
    3: {"M": 1, "4": 2, "Y": 1},
    4: {"5": 3, "L": 1, "6": 3},
}


class Variant(NamedTuple):
    """Only the standard side of the scoring board is known."""

    name: str


VARIANTS = {"garden": Variant("garden")}


def hexagon_of(item: str) -> str:
    return item[:2]


def value_of(item: str) -> int:
    return int(item[1])


def is_expansion(item: str) -> bool:
    return item.endswith(EXPANSION)


@functools.lru_cache(maxsize=4096)
def items_in(text: str) -> tuple[str, ...]:
    """Any marks between them are skipped."""
    return tuple(re.findall("[BYLGMP][1-6]X?", text))


def tiles_in(text: str) -> list[str]:
    return [item for item in items_in(text) if not is_expansion(item)]


def heap_of(items: Iterable[str]) -> str:
    return "".join(sorted(items, key=ORDER.__getitem__))


def without(heap: str, items: Iterable[str]) -> str:
    rest = list(items_in(heap))
    for item in items:
        rest.remove(item)
    return "".join(rest)
