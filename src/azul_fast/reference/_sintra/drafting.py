"""The start of a turn: taking panes to a strip, or sending the glazier back."""

from ..._base.errors import IllegalActionError
from ..._game.board import SintraBoard
from .._common.factories import CENTER, source_name
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import COLOR_NAMES, COLORS, TILES, WINDOWS
from .moves import BREAK, Back, Draft, Move
from .position import Position
from .scoring import step_down
from .strips import leftmost_strip, strip_at, with_strip


def legal_drafts(position: Position) -> list[Move]:
    board = position.board
    targets = {color: _usable(board, color) or [BREAK] for color in set(position.on_table)}
    moves: list[Move] = [
        Draft(source, color, window)
        for source, panes in enumerate((position.center, *position.factories))
        for color in COLORS
        if color in panes
        for window in targets[color]
    ]
    if leftmost_strip(board) not in (None, board.glazier):
        moves.append(Back())
    return moves


def draft(position: Position, move: Draft, sheet: list[Entry]) -> Position:
    """Take all of a color and place what fits, unless there is a choice of spaces."""
    source, color, window = move
    panes = position.center if source == CENTER else position.factories[source - 1]
    if not panes:
        raise IllegalActionError(f"{source_name(source)} is empty")
    if color not in panes:
        raise IllegalActionError(f"{source_name(source)} has no {COLOR_NAMES[color]}")
    board = position.board
    _check_target(board, color, window)

    taken, rest = color * panes.count(color), panes.replace(color, "")
    steps = 0
    if source != CENTER:
        position = position._replace(
            factories=replaced(position.factories, source - 1, ""),
            center=TILES.in_order(position.center + rest),
        )
    elif position.marker_in_center:
        position = position._replace(
            center=rest, marker_in_center=False, next_starter=position.seat
        )
        steps = 1
    else:
        position = position._replace(center=rest)

    if window == BREAK:
        steps += len(taken)
    else:
        board, strip = board._replace(glazier=window), strip_at(board, window)
        if strip.leaves_choice(taken):
            position = position._replace(held=taken)
        else:
            placed = taken[: strip.room(color)]
            jokers = max(0, len(placed) - strip.free(color))
            board = with_strip(board, window, strip.filled(placed, jokers))
            steps += len(taken) - len(placed)
    return position.with_board(step_down(board, steps, Column(sheet, position.seat)))


def go_back(position: Position) -> Position:
    leftmost = leftmost_strip(position.board)
    if leftmost is None:
        raise IllegalActionError("the seat has no strip left for the glazier to go back to")
    if leftmost == position.board.glazier:
        raise IllegalActionError("the glazier is already at the leftmost strip")
    return position.with_board(position.board._replace(glazier=leftmost))


def _usable(board: SintraBoard, color: str) -> list[int]:
    """The windows in reach whose strips have a space for a color."""
    return [w for w in WINDOWS if w >= board.glazier and strip_at(board, w).room(color)]


def _check_target(board: SintraBoard, color: str, window: int) -> None:
    name = COLOR_NAMES[color]
    if window == BREAK:
        if usable := _usable(board, color):
            raise IllegalActionError(f"the strip over window {usable[0]} has a space for {name}")
    elif window < board.glazier:
        raise IllegalActionError(f"window {window} is left of the glazier")
    elif not board.strips[window - 1]:
        raise IllegalActionError(f"window {window} has no strip")
    elif not strip_at(board, window).room(color):
        raise IllegalActionError(f"the strip over window {window} has no space for {name}")
