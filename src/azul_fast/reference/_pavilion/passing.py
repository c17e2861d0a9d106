"""Passing and keeping tiles; and phase 3, once everybody has passed."""

from ..._base.errors import IllegalActionError
from .._common.sheet import Column, Entry
from .components import COLOR_NAMES, COLORS, CORNERS, LAST_ROUND, TILES
from .moves import Keep, Word
from .position import Position, Turn, without
from .scoring import add_bonuses, lose


def legal_keeps(position: Position) -> list[Keep | Word]:
    hand, corners = position.board.hand, position.board.corners
    keeps: list[Keep | Word] = [Keep(color) for color in COLORS if color in hand]
    if len(corners + hand) <= CORNERS:
        keeps.append(Word.KEEP_ALL)
    return [*keeps, Word.DONE]


def begin_pass(position: Position, sheet: list[Entry]) -> Position:
    """In the last round there is nothing to keep tiles for."""
    if position.board.hand and position.round < LAST_ROUND:
        return position._replace(turn=Turn("keep", position.turn.seat))
    return finish_pass(position, sheet)


def keep_one(position: Position, move: Keep, sheet: list[Entry]) -> Position:
    if move.color not in position.board.hand:
        raise IllegalActionError(f"the hand has no {COLOR_NAMES[move.color]}")
    return _keep(position, move.color, sheet)


def keep_all(position: Position, sheet: list[Entry]) -> Position:
    hand, free = position.board.hand, CORNERS - len(position.board.corners)
    if len(hand) > free:
        raise IllegalActionError(
            f"the hand has {len(hand)} tiles, and the corners have room for {free}"
        )
    return _keep(position, hand, sheet)


def finish_pass(position: Position, sheet: list[Entry]) -> Position:
    """What is left in the hand goes to the tower, and costs a point a tile."""
    board = lose(
        position.board, "discard", len(position.board.hand), Column(sheet, position.turn.seat)
    )
    position = position.with_board(board._replace(hand="", passed=True))
    if all(board.passed for board in position.boards):
        return _close_round(position._replace(marker_in_center=True), sheet)
    return position.with_turn_of(position.next_placer())


def _keep(position: Position, tiles: str, sheet: list[Entry]) -> Position:
    board = position.board
    hand, corners = without(board.hand, tiles), TILES.in_order(board.corners + tiles)
    position = position.with_board(board._replace(hand=hand, corners=corners))
    return position if hand and len(corners) < CORNERS else finish_pass(position, sheet)


def _close_round(position: Position, sheet: list[Entry]) -> Position:
    if position.round == LAST_ROUND:
        boards = tuple(
            add_bonuses(position.variant, board, Column(sheet, seat))
            for seat, board in enumerate(position.boards)
        )
        return position._replace(turn=Turn("end"), boards=boards)
    boards = tuple(
        board._replace(hand=board.corners, corners="", passed=False) for board in position.boards
    )
    return position._replace(round=position.round + 1, turn=Turn("deal"), boards=boards)
