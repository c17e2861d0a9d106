"""Action D: passing and discarding, and the round's end that the last pass brings."""

from .._common.sheet import Column, Entry
from .components import LAST_ROUND, ORDER, items_in, value_of, without
from .dealing import unless_out_of_tiles
from .moves import DONE, PASS, Move
from .position import IN_STACK, Position
from .scoring import add, final_points, round_points


def discard_refusal(position: Position, move: Move) -> str | None:
    last = position.steps[-1]
    if move.what not in items_in(position.board.storage):
        return f"the storage has no {move.what}"
    if last != PASS and ORDER[move.what] < ORDER[last.what]:
        return f"items are discarded in order, and {move.what} comes before {last.what}"
    return None


def pass_step(position: Position, move: Move, sheet: list[Entry]) -> Position:
    """A `pass`, a `discard` or `done`."""
    board, column = position.board._replace(passed=True), Column(sheet, position.seat)
    if position.marker_in_center:
        board = add(board, [("marker", -1)], column)
        position = position._replace(next_starter=position.seat)
    if move.verb == "discard":
        board = add(board, [("discard", -value_of(move.what))], column)
        board = board._replace(storage=without(board.storage, [move.what]))
    position = position.with_board(board)

    if board.storage and move != DONE:
        return position._replace(steps=(move,))
    if all(board.passed for board in position.boards):
        return _end_round(position._replace(steps=()), sheet)
    return position.with_next_turn()


def _end_round(position: Position, sheet: list[Entry]) -> Position:
    """What is cleared off the display is then nowhere else: in the tower, or in the supply."""
    boards = tuple(
        add(board._replace(passed=False), round_points(board, position.round), Column(sheet, seat))
        for seat, board in enumerate(position.boards)
    )
    places = len(position.display)
    if position.round == LAST_ROUND:
        boards = tuple(
            add(b, final_points(b), Column(sheet, seat)) for seat, b in enumerate(boards)
        )
        return position._replace(turn="end", display=("",) * places, boards=boards)
    position = position._replace(round=position.round + 1, turn="deal", boards=boards)
    return unless_out_of_tiles(position._replace(display=(IN_STACK,) * places))
