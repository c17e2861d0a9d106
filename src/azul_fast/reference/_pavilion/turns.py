"""Which moves belong to which step."""

from collections.abc import Sequence

from ..._base.errors import IllegalActionError
from .._common.sheet import Entry
from .drafting import draft, legal_drafts
from .moves import Bonus, Draft, Keep, Move, Pay, Place, Word
from .passing import begin_pass, finish_pass, keep_all, keep_one, legal_keeps
from .placing import legal_bonuses, legal_payments, legal_places, pay, place, take_bonus
from .position import Position

_DUE = {
    "draft": "the table still has tiles: draft from a factory or the center",
    "place": "the table is empty: place a tile or pass",
    "pay": "the placement must be paid for first, as in wild-1",
    "bonus": "a bonus tile must be taken first, as in bonus-R",
    "keep": "the seat has passed: keep tiles, as in keep-R, or say done",
}


def legal_moves(position: Position) -> Sequence[Move]:
    match position.turn.phase:
        case "draft":
            return legal_drafts(position)
        case "place":
            return [*legal_places(position), Word.PASS]
        case "pay":
            return legal_payments(position)
        case "bonus":
            return legal_bonuses(position)
        case _:
            return legal_keeps(position)


def play(position: Position, move: Move, sheet: list[Entry]) -> Position:
    phase = position.turn.phase
    if phase == "draft" and isinstance(move, Draft):
        return draft(position, move, sheet)
    if phase == "place" and isinstance(move, Place):
        return place(position, move, sheet)
    if phase == "pay" and isinstance(move, Pay):
        return pay(position, move, sheet)
    if phase == "bonus" and isinstance(move, Bonus):
        return take_bonus(position, move)
    if phase == "place" and move is Word.PASS:
        return begin_pass(position, sheet)
    if phase == "keep" and isinstance(move, Keep):
        return keep_one(position, move, sheet)
    if phase == "keep" and move is Word.KEEP_ALL:
        return keep_all(position, sheet)
    if phase == "keep" and move is Word.DONE:
        return finish_pass(position, sheet)
    raise IllegalActionError(_DUE[phase])
