"""What is printed on each variant's player board."""

from typing import NamedTuple


class PrintedBoard(NamedTuple):
    wall: tuple[str, ...]
    """Five rows: a color's letter where the space takes only that color, else a dot."""
    floor: tuple[int, ...]
    """The cost of each floor space."""
    doubles: bool = False
    """Whether a tile on a colored space scores twice."""


_FLOOR = (1, 1, 2, 2, 2, 3, 3)
_MOSAIC_FLOOR = (1, 0, 1, 2, 1, 2, 3)

PRINTED_BOARDS = {
    "classic": PrintedBoard(("BYRKW", "WBYRK", "KWBYR", "RKWBY", "YRKWB"), _FLOOR),
    "gray": PrintedBoard((".....",) * 5, _FLOOR),
    "mosaic-1": PrintedBoard(("...K.", "W....", "..Y..", "....B", ".R..."), _MOSAIC_FLOOR, True),
    "mosaic-2": PrintedBoard((".....", ".B.R.", "..W..", ".K.Y.", "....."), _MOSAIC_FLOOR),
}
