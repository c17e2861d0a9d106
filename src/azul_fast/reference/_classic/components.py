"""What is in the box: the tiles and each variant's player board."""

from typing import NamedTuple

from .._common.tiles import TileSet

COLOR_NAMES = {"B": "blue", "Y": "yellow", "R": "red", "K": "black", "W": "white"}
TILES = TileSet(COLOR_NAMES, per_color=20, discards="lid")
COLORS = TILES.colors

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
