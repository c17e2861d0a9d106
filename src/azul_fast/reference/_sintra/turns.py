"""Which moves belong to which step, and what follows a turn's last."""

from collections.abc import Sequence

from ..._base.errors import IllegalActionError
from .._common.sheet import Column, Entry
from .components import LAST_ROUND
from .drafting import draft, go_back, legal_drafts
from .glazing import keep, legal_jokers, legal_keeps, use_jokers
from .moves import Back, Draft, Joker, Keep, Move
from .position import Position
from .scoring import score_end

_DUE = {
    "draft": "a turn begins with a draft, as in 3B2, or with back",
    "joker": "the panes taken must be placed first, as in joker-1",
    "keep": "a pane of the full strip must be kept first, as in keep-Y",
}


def legal_moves(position: Position) -> Sequence[Move]:
    match position.phase:
        case "draft":
            return legal_drafts(position)
        case "joker":
            return legal_jokers(position)
        case _:
            return legal_keeps(position)


def play(position: Position, move: Move, sheet: list[Entry]) -> Position:
    phase = position.phase
    if phase == "draft" and isinstance(move, Draft):
        position = draft(position, move, sheet)
    elif phase == "draft" and isinstance(move, Back):
        position = go_back(position)
    elif phase == "joker" and isinstance(move, Joker):
        position = use_jokers(position, move)
    elif phase == "keep" and isinstance(move, Keep):
        position = keep(position, move, sheet)
    else:
        raise IllegalActionError(_DUE[phase])
    return _end_turn(position, sheet) if position.phase == "draft" else position


def _end_turn(position: Position, sheet: list[Entry]) -> Position:
    if position.on_table:
        return position._replace(turn=(position.seat + 1) % position.players)
    position = position._replace(marker_in_center=True)
    if position.round < LAST_ROUND:
        return position._replace(round=position.round + 1, turn="deal")
    boards = tuple(
        score_end(position.variant, board, Column(sheet, seat))
        for seat, board in enumerate(position.boards)
    )
    return position._replace(turn="end", boards=boards)
