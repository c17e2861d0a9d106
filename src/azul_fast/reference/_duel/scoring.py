"""Points for a tile, the penalties, the tablets and the winner."""

from collections.abc import Callable, Iterable

from ..._game.board import DuelBoard
from .._common.sheet import Column
from .components import COLORS, EMPTY, FLOOR_COSTS, MARKER_COST, MAX_SCORE, SIDE, SPECIAL, WILD
from .dome import SPACES, Space, is_tiled, printed, spaces_of
from .position import Position


def add(board: DuelBoard, items: list[tuple[str, int]], sheet: Column) -> DuelBoard:
    return board._replace(score=sheet.add(board.score, items, (0, MAX_SCORE)))


def tile_points(board: DuelBoard, row: int, column: int) -> int:
    across = _run(board.dome[row], column)
    down = _run("".join(spaces[column] for spaces in board.dome), row)
    return sum(run for run in (across, down) if run > 1) or 1


def pay_penalties(board: DuelBoard, has_marker: bool, sheet: Column) -> DuelBoard:
    items = [("floor", -sum(FLOOR_COSTS[: board.floor])), ("marker", -MARKER_COST * has_marker)]
    return add(board, items, sheet)._replace(floor=0)


def score_tablets(board: DuelBoard, faces: tuple[str, ...], sheet: Column) -> DuelBoard:
    return add(board, [(face, _POINTS[face](board)) for face in faces], sheet)


def winners(position: Position) -> tuple[int, ...]:
    """A tie goes to the last marker's taker."""
    first, second = (board.score for board in position.boards)
    return (position.next_starter if first == second else int(second > first),)


def _run(spaces: str, index: int) -> int:
    return len(spaces[:index].split(EMPTY)[-1] + spaces[index:].split(EMPTY)[0])


def _full(board: DuelBoard, groups: Iterable[Iterable[Space]]) -> int:
    return sum(all(is_tiled(board, space) for space in group) for group in groups)


def _showing(board: DuelBoard, letter: str) -> list[Space]:
    return [space for space, shown in printed(board.plates).items() if shown == letter]


_ROWS = [[(row, column) for column in SIDE] for row in SIDE]
_COLUMNS = [[(row, column) for row in SIDE] for column in SIDE]
_DIAGONALS = [[(n, n) for n in SIDE], [(n, 5 - n) for n in SIDE]]
_BORDER = [space for space in SPACES if 0 in space or 5 in space]
_TOP_CORNERS, _BOTTOM_CORNERS = [spaces_of(0), spaces_of(2)], [spaces_of(6), spaces_of(8)]

_POINTS: dict[str, Callable[[DuelBoard], int]] = {
    "rows": lambda board: 3 * _full(board, _ROWS),
    "colors": lambda board: 4 * sum(set(COLORS) <= set(row) for row in board.dome),
    "columns": lambda board: 7 * _full(board, _COLUMNS),
    "border": lambda board: sum(is_tiled(board, space) for space in _BORDER),
    "diagonals": lambda board: 10 * _full(board, _DIAGONALS),
    "corners": lambda board: 3 * _full(board, _TOP_CORNERS) + 8 * _full(board, _BOTTOM_CORNERS),
    "wilds": lambda board: 2 * len(_showing(board, WILD)) * _full(board, [_showing(board, WILD)]),
    "specials": lambda board: -3 * sum(not is_tiled(board, s) for s in _showing(board, SPECIAL)),
}
