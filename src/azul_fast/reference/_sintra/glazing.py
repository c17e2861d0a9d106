"""The steps that may follow a draft: choosing joker spaces, and finishing a strip."""

from ..._base.errors import IllegalActionError
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import COLOR_NAMES, COLORS, FRAMES, REVERSE
from .moves import Joker, Keep
from .position import Position
from .scoring import score_strip
from .strips import Strip, with_strip


def legal_jokers(position: Position) -> list[Joker]:
    return [Joker(len(position.held) - 1), Joker(len(position.held))]


def use_jokers(position: Position, move: Joker) -> Position:
    if move not in legal_jokers(position):
        held = len(position.held)
        raise IllegalActionError(f"{held - 1} or {held} of the panes go on joker spaces")
    board, strip = position.board, position.strip.filled(position.held, move.panes)
    return position.with_board(with_strip(board, board.glazier, strip))._replace(held="")


def legal_keeps(position: Position) -> list[Keep]:
    return [Keep(color) for color in COLORS if color in position.strip.panes]


def keep(position: Position, move: Keep, sheet: list[Entry]) -> Position:
    """Score the strip, put one pane in its window, and turn the strip over or take it away."""
    strip, here = position.strip, position.board.glazier
    if move.color not in strip.panes:
        raise IllegalActionError(f"the strip has no {COLOR_NAMES[move.color]}")
    bonus_color = position.bonus[position.round - 1]
    board = score_strip(position.board, bonus_color, Column(sheet, position.seat))
    glazed = board.windows[here - 1] + move.color
    face = "" if len(glazed) == FRAMES else REVERSE[board.set][strip.face]
    board = board._replace(windows=replaced(board.windows, here - 1, glazed))
    return position.with_board(with_strip(board, here, Strip(face)))
