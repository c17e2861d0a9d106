"""Points for a wall tile, the floor's cost, the end bonuses and the winner."""

from ..._game.board import Board
from .._common.sheet import Column
from .components import COLORS, EMPTY, MAX_SCORE, WALL_SIZE, Variant
from .position import complete_rows, wall_column


def score_tile(variant: Variant, board: Board, row: int, column: int, sheet: Column) -> Board:
    """Add the points for the tile that was just put on this wall space."""
    across = _run_through(board.wall[row], column)
    down = _run_through(wall_column(board, column), row)
    points = across + down if across > 1 and down > 1 else max(across, down)
    if variant.printed_spaces_double and variant.printed[row][column] != EMPTY:
        points *= 2
    return _add(board, [("wall", points)], sheet)


def charge_floor(variant: Variant, board: Board, sheet: Column) -> Board:
    cost = sum(variant.floor_costs[: board.floor])
    return _add(board, [("floor", -cost)], sheet)._replace(floor=0)


def add_bonuses(variant: Variant, board: Board, sheet: Column) -> Board:
    columns = sum(EMPTY not in wall_column(board, column) for column in range(WALL_SIZE))
    colors = sum(all(color in row for row in board.wall) for color in COLORS)
    bonuses = [
        ("rows", complete_rows(board) * variant.row_bonus),
        ("columns", columns * variant.column_bonus),
        ("colors", colors * variant.color_bonus),
    ]
    return _add(board, bonuses, sheet)


def winners(boards: tuple[Board, ...]) -> tuple[int, ...]:
    """The highest score wins, then the most complete rows; else the win is shared."""
    standings = [(board.score, complete_rows(board)) for board in boards]
    return tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))


def _run_through(spaces: str, index: int) -> int:
    """The length of the unbroken run of tiles that includes ``spaces[index]``."""
    before = spaces[:index].split(EMPTY)[-1]
    onward = spaces[index:].split(EMPTY)[0]
    return len(before) + len(onward)


def _add(board: Board, items: list[tuple[str, int]], sheet: Column) -> Board:
    return board._replace(score=sheet.add(board.score, items, (0, MAX_SCORE)))
