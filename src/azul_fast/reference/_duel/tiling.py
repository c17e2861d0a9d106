"""Phase 2: dead lines, paying with chips, tiling the dome, and the round's end."""

from ..._game.board import DuelBoard
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import CHIPS, CHIPS_PER_GAP, COLOR_NAMES, LAST_ROUND, SIDE, SMALL, SPECIAL, UNKNOWN
from .dome import Space, earned_special, free_columns, slot_of
from .drafting import drop
from .moves import Move
from .plates import show_returned
from .position import Position, in_order, without
from .scoring import add, pay_penalties, score_tablets, tile_points


def price(board: DuelBoard, row: int) -> int:
    """Of a line's gaps, in chips of any color."""
    return CHIPS_PER_GAP * (row + 1 - len(board.lines[row]))


def pays_for(board: DuelBoard, row: int, chips: tuple[str, ...]) -> bool:
    """Two chips of the line's color count as three."""
    pairs = sum(board.lines[row][0] in chip for chip in chips) // 2
    return len(chips) + pairs >= price(board, row)


def is_step(board: DuelBoard, row: int, chips: tuple[str, ...]) -> bool:
    line = board.lines[row]
    return bool(line and free_columns(board, row, line[0])) and pays_for(board, row, chips)


def begin_tiling(position: Position, sheet: list[Entry]) -> Position:
    boards = (_drop_dead_lines(b, Column(sheet, seat)) for seat, b in enumerate(position.boards))
    return _next_line(position._replace(boards=tuple(boards)), position.next_starter, 0, sheet)


def tile_refusal(position: Position, move: Move) -> str | None:
    board, (row, column) = position.board, move.place
    if row != position.at:
        return f"line {position.at + 1} is being tiled"
    if column not in free_columns(board, row, board.lines[row][0]):
        return f"that is no free space for {COLOR_NAMES[board.lines[row][0]]}"
    return None if pays_for(board, row, position.spent) else "the line's gaps need more chips"


def tile(position: Position, move: Move, sheet: list[Entry]) -> Position:
    board, (row, column) = position.board, move.place
    board = _put(board, move.place, board.lines[row][0])
    board = board._replace(lines=replaced(board.lines, row, ""))
    items = [("dome", tile_points(board, row, column))]
    if special := earned_special(board, slot_of(row, column)):
        board = _put(board, special, SPECIAL)
        items.append(("special", special[0] + 1))
    position = position.with_board(add(board, items, Column(sheet, position.seat)))
    return leave_line(position._replace(spent=()), sheet)


def spend_refusal(position: Position, move: Move) -> str | None:
    if len(position.spent) >= price(position.board, position.at):
        return "the line has no gap left to pay for"
    return None if move.piece in position.board.chips else f"the seat has no chip {move.piece}"


def spend(position: Position, move: Move) -> Position:
    board = position.board
    position = position.with_board(board._replace(chips=without(board.chips, move.piece)))
    return position._replace(spent=in_order(CHIPS, (*position.spent, move.piece)))


def skip_refusal(position: Position, _: Move) -> str | None:
    if not price(position.board, position.at):
        return "a full line must be tiled"
    return "chips are spent, so the line must be tiled" if position.spent else None


def leave_line(position: Position, sheet: list[Entry]) -> Position:
    return _next_line(position, position.seat, position.at + 1, sheet)


def _put(board: DuelBoard, space: Space, letter: str) -> DuelBoard:
    row, column = space
    spaces = board.dome[row][:column] + letter + board.dome[row][column + 1 :]
    return board._replace(dome=replaced(board.dome, row, spaces))


def _drop_dead_lines(board: DuelBoard, sheet: Column) -> DuelBoard:
    for row, line in enumerate(board.lines):
        is_covered = all(board.plates[slot_of(row, column)] for column in SIDE)
        if line and is_covered and not free_columns(board, row, line[0]):
            sheet.write("fell", 0)
            board = drop(board._replace(lines=replaced(board.lines, row, "")), len(line))
    return board


def _next_line(position: Position, seat: int, first: int, sheet: list[Entry]) -> Position:
    """The marker's taker goes down its lines, and then the other seat."""
    board = position.boards[seat]
    for row in SIDE[first:]:
        if is_step(board, row, board.chips):
            return position.with_step("tile", seat, row)
    if seat == position.next_starter:
        return _next_line(position, 1 - seat, 0, sheet)
    return _end_round(position, sheet)


def _end_round(position: Position, sheet: list[Entry]) -> Position:
    payer = None if position.marker_in_center else position.next_starter
    position = position._replace(marker_in_center=True)
    boards = [pay_penalties(b, n == payer, Column(sheet, n)) for n, b in enumerate(position.boards)]
    if position.round == LAST_ROUND:
        boards = [
            score_tablets(b, position.tablets, Column(sheet, n)) for n, b in enumerate(boards)
        ]
        return position._replace(boards=tuple(boards)).with_step("end")
    position = position._replace(
        round=position.round + 1,
        chips=(UNKNOWN,) * len(SMALL),
        boards=tuple(board._replace(chips_taken=0) for board in boards),
    )
    return show_returned(position.with_step("deal"))
