"""A dome's spaces, as its plates lay them out."""

import functools

from ..._game.board import DuelBoard
from .components import CORNERS, EMPTY, SIDE, SPECIAL, WILD

Space = tuple[int, int]
SPACES = [(row, column) for row in SIDE for column in SIDE]


def slot_of(row: int, column: int) -> int:
    return row // 2 * 3 + column // 2


def spaces_of(slot: int) -> list[Space]:
    """Clockwise from the top left."""
    return [(slot // 3 * 2 + down, slot % 3 * 2 + right) for down, right in CORNERS]


@functools.lru_cache(maxsize=256)
def printed(plates: tuple[str, ...]) -> dict[Space, str]:
    """What each space of a plate shows."""
    shown = {}
    for slot, plate in enumerate(plates):
        for turn, letter in enumerate(plate[:4]):
            shown[spaces_of(slot)[(int(plate[4]) - 1 + turn) % 4]] = letter
    return shown


def is_tiled(board: DuelBoard, space: Space) -> bool:
    return board.dome[space[0]][space[1]] != EMPTY


def free_columns(board: DuelBoard, row: int, color: str) -> list[int]:
    """Where a row can take a tile of this color."""
    shown = printed(board.plates)
    fitting = (column for column in SIDE if shown.get((row, column)) in (color, WILD))
    return [column for column in fitting if not is_tiled(board, (row, column))]


def earned_special(board: DuelBoard, slot: int) -> Space | None:
    """The slot's special space, if its three colored ones are tiled."""
    if not board.plates[slot].startswith(SPECIAL):
        return None
    colored = spaces_of(slot)
    special = colored.pop(int(board.plates[slot][4]) - 1)
    return special if all(is_tiled(board, space) for space in colored) else None
