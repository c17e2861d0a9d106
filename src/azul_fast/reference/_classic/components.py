"""What is in the box: the tiles, the factories and each variant's player board."""

from collections.abc import Iterable
from typing import NamedTuple

COLORS = "BYRKW"
COLOR_NAMES = {"B": "blue", "Y": "yellow", "R": "red", "K": "black", "W": "white"}
TILES_PER_COLOR = 20

FACTORIES_FOR_PLAYERS = {2: 5, 3: 7, 4: 9}
FACTORY_SIZE = 4

WALL_SIZE = 5
FLOOR_SIZE = 7
EMPTY = "."

LAST_ROUND = 50
MAX_SCORE = 999


class Variant(NamedTuple):
    """A player board."""

    name: str
    printed: tuple[str, ...]
    """The color printed on each wall space; a dot is a gray space."""
    picks_spaces: bool = True
    printed_spaces_double: bool = False
    floor_costs: tuple[int, ...] = (1, 1, 2, 2, 2, 3, 3)
    row_bonus: int = 2
    column_bonus: int = 7
    color_bonus: int = 10


_MOSAIC_FLOOR_COSTS = (1, 0, 1, 2, 1, 2, 3)

VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("classic", ("BYRKW", "WBYRK", "KWBYR", "RKWBY", "YRKWB"), picks_spaces=False),
        Variant("gray", (".....", ".....", ".....", ".....", ".....")),
        Variant(
            "mosaic-1",
            ("...K.", "W....", "..Y..", "....B", ".R..."),
            printed_spaces_double=True,
            floor_costs=_MOSAIC_FLOOR_COSTS,
        ),
        Variant(
            "mosaic-2",
            (".....", ".B.R.", "..W..", ".K.Y.", "....."),
            floor_costs=_MOSAIC_FLOOR_COSTS,
            row_bonus=3,
            column_bonus=10,
            color_bonus=12,
        ),
    )
}


def in_order(tiles: Iterable[str]) -> str:
    return "".join(sorted(tiles, key=COLORS.index))


def count_by_color(tiles: str) -> tuple[int, ...]:
    return tuple(tiles.count(color) for color in COLORS)


def tiles_of(counts: Iterable[int]) -> str:
    """The opposite of `count_by_color`."""
    return "".join(color * count for color, count in zip(COLORS, counts, strict=True))
