"""What is in the box: the tiles, and the two sides of the player board."""

from typing import NamedTuple

from .._common.tiles import TileSet

COLOR_NAMES = {"P": "purple", "G": "green", "O": "orange", "Y": "yellow", "B": "blue", "R": "red"}
TILES = TileSet(COLOR_NAMES, per_color=22, discards="tower")
COLORS = TILES.colors

WILD_IN_ROUND = {1: "P", 2: "G", 3: "O", 4: "Y", 5: "B", 6: "R"}
LAST_ROUND = 6
SUPPLY_SIZE = 10
CORNERS = 4

START_SCORE = 5
MIN_SCORE = 1
MAX_SCORE = 999

# Stars and their spaces count from 1, as on the board. The outer stars run clockwise.
ORANGE, RED, BLUE, YELLOW, GREEN, PURPLE, CENTER_STAR = STARS = range(1, 8)
SPACES = range(1, 7)
EMPTY = "."

ONE_COLOR_STAR_BONUS = {"R": 14, "B": 15, "Y": 16, "O": 17, "G": 18, "P": 20}
MIXED_STAR_BONUS = 12
COST_BONUS = {1: 4, 2: 8, 3: 12, 4: 16}


class Variant(NamedTuple):
    """A side of the player board."""

    name: str
    printed: str
    """The outer stars' colors, or nothing on the uncolored side."""
    outer_costs: tuple[int, ...]
    center_costs: tuple[int, ...]

    def cost(self, star: int, space: int) -> int:
        return (self.center_costs if star == CENTER_STAR else self.outer_costs)[space - 1]


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("pavilion", "ORBYGP", (1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 5, 6)),
        Variant("pavilion-gray", "", (3, 2, 1, 4, 5, 6), (3, 3, 3, 3, 3, 3)),
    )
}

# The spaces around each decoration, by star. Both sides have them in the same places.
PILLARS = (
    {ORANGE: (2, 3), CENTER_STAR: (6, 1)},
    {RED: (2, 3), CENTER_STAR: (1, 2)},
    {BLUE: (2, 3), CENTER_STAR: (2, 3)},
    {YELLOW: (2, 3), CENTER_STAR: (3, 4)},
    {GREEN: (2, 3), CENTER_STAR: (4, 5)},
    {PURPLE: (2, 3), CENTER_STAR: (5, 6)},
)
STATUES = (
    {ORANGE: (1, 2), RED: (3, 4)},
    {RED: (1, 2), BLUE: (3, 4)},
    {BLUE: (1, 2), YELLOW: (3, 4)},
    {YELLOW: (1, 2), GREEN: (3, 4)},
    {GREEN: (1, 2), PURPLE: (3, 4)},
    {PURPLE: (1, 2), ORANGE: (3, 4)},
)
WINDOWS = tuple({star: (5, 6)} for star in (ORANGE, RED, BLUE, YELLOW, GREEN, PURPLE))
DECORATIONS_BY_REWARD = {1: PILLARS, 2: STATUES, 3: WINDOWS}
MOST_BONUS_TILES = 3
