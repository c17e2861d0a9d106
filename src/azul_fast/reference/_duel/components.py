"""What is in the box, and the numbers that are printed on it."""

from typing import NamedTuple

from .._common.tiles import TileSet

COLOR_NAMES = {"B": "blue", "Y": "yellow", "R": "red", "K": "black", "T": "turquoise"}
TILES = TileSet(COLOR_NAMES, per_color=13, discards="tower")
COLORS = TILES.colors

SEATS = (0, 1)
LAST_ROUND = 5
START_SCORE = 5
MAX_SCORE = 999

LARGE, MOONS = 0, 5  # sources, with the small factories between them
SMALL = range(1, 5)
LARGE_SIZE = 5
SMALL_SIZE = 4

SIDE = range(6)  # lines, rows and columns count from 0
FLOOR = 6
FLOOR_COSTS = (1, 2, 3, 4)
MARKER_COST = 2
EMPTY = "."

UNKNOWN = "X"  # a chip that lies face down, or a plate of which not even the back is dealt
SPECIAL, WILD = BACKS = ("S", "W")
PLATES = (
    *("STYK", "SRTK", "SKBR", "SKYB", "SBTR", "SRKY", "SBKT", "STBY", "SYRB"),
    *("WBKT", "WBTR", "WRKY", "WTYK", "WYRB", "WRTK", "WYRT", "WTBY", "WKBR"),
)
PLATES_PER_BACK = 9
PLATES_PER_ROUND = 2
DISPLAY_SIZE = 3
SLOTS = range(9)
CORNERS = ((0, 0), (0, 1), (1, 1), (1, 0))  # of a plate, clockwise

CHIPS = ("B", "Y", "R", "K", "T", "BR", "BK", "YK", "YT", "RT")
CHIP_COPIES = 2
CHIPS_PER_ROUND = 2
CHIPS_PER_GAP = 3

TABLETS = (
    ("rows", "colors"),
    ("columns", "border"),
    ("diagonals", "corners"),
    ("wilds", "specials"),
)
FACES = tuple(face for tablet in TABLETS for face in tablet)


class Variant(NamedTuple):
    name: str


def tablets_fault(faces: tuple[str, ...]) -> str | None:
    if len(faces) not in (3, 4):
        return f"a game has 3 or 4 tablets, not {len(faces)}"
    for one, other in TABLETS:
        if faces.count(one) + faces.count(other) > 1:
            return f"the tablet of {one} and {other} shows one face only"
    return None
