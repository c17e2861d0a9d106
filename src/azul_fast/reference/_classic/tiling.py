"""Moving tiles from full pattern lines to the wall, and closing the round."""

from ..._base.errors import IllegalActionError
from ..._game.board import Board
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import COLOR_NAMES, EMPTY, WALL_SIZE, Variant
from .drafting import drop_to_floor
from .moves import Place
from .position import Pause, Position, full_lines, wall_column
from .scoring import add_bonuses, charge_floor, score_tile


def legal_places(position: Position, seat: int) -> list[Place]:
    board = position.boards[seat]
    row = full_lines(board)[0]
    return [Place(row, column) for column in open_columns(position.variant, board, row)]


def open_columns(variant: Variant, board: Board, row: int) -> list[int]:
    """Where the tile from this row's full line may go."""
    return [
        column for column in range(WALL_SIZE) if not _space_refusal(variant, board, row, column)
    ]


def place(position: Position, seat: int, move: Place, sheet: list[Entry]) -> Position:
    board = position.boards[seat]
    row = full_lines(board)[0]
    if move.row != row:
        raise IllegalActionError(f"line {row + 1} is the one to tile now, not line {move.row + 1}")
    if refusal := _space_refusal(position.variant, board, row, move.column):
        raise IllegalActionError(refusal)
    board = _tile(position.variant, board, row, move.column, Column(sheet, seat))
    return position._replace(boards=replaced(position.boards, seat, board))


def tile_walls(position: Position, sheet: list[Entry]) -> Position:
    """Tile until a player has a space to pick, or else to the end of the round."""
    variant = position.variant
    boards = list(position.boards)
    for seat in position.tiling_order:
        for row in full_lines(boards[seat]):
            board = boards[seat]
            if not variant.picks_spaces:
                column = variant.printed[row].index(board.lines[row][0])
                boards[seat] = _tile(variant, board, row, column, Column(sheet, seat))
            elif open_columns(variant, board, row):
                return position._replace(turn=seat, boards=tuple(boards))
            else:
                Column(sheet, seat).write("fell", 0)
                board = drop_to_floor(board, len(board.lines[row]))
                boards[seat] = board._replace(lines=replaced(board.lines, row, ""))
    charged = tuple(
        charge_floor(variant, board, Column(sheet, seat)) for seat, board in enumerate(boards)
    )
    return _close_round(position._replace(boards=charged, marker_in_center=True), sheet)


def _close_round(position: Position, sheet: list[Entry]) -> Position:
    if position.reason_to_end is None:
        return position._replace(round=position.round + 1, turn=Pause.DEAL)
    boards = tuple(
        add_bonuses(position.variant, board, Column(sheet, seat))
        for seat, board in enumerate(position.boards)
    )
    return position._replace(turn=Pause.END, boards=boards)


def _tile(variant: Variant, board: Board, row: int, column: int, sheet: Column) -> Board:
    """One tile of the line goes to the wall and scores; the rest go to the lid."""
    spaces = board.wall[row]
    spaces = spaces[:column] + board.lines[row][0] + spaces[column + 1 :]
    board = board._replace(
        wall=replaced(board.wall, row, spaces), lines=replaced(board.lines, row, "")
    )
    return score_tile(variant, board, row, column, sheet)


def _space_refusal(variant: Variant, board: Board, row: int, column: int) -> str | None:
    """Why a wall space cannot take the tile from its row's line, if it cannot."""
    color = board.lines[row][0]
    printed = variant.printed[row][column]
    if board.wall[row][column] != EMPTY:
        return f"wall row {row + 1}, column {column + 1} is taken"
    if printed not in (EMPTY, color):
        return f"wall row {row + 1}, column {column + 1} is printed {COLOR_NAMES[printed]}"
    if color in wall_column(board, column):
        return f"wall column {column + 1} already has {COLOR_NAMES[color]}"
    return None
