"""Which moves belong to which step."""

from collections.abc import Callable

from ..._base.errors import IllegalActionError
from .._common.sheet import Entry
from . import passing, placing, taking
from .moves import MOVES, Move
from .position import Position

_VERBS = {
    "act": ("take", "place", "buy", "pass"),
    "from": ("from",),
    "at": ("at",),
    "pay": ("pay",),
    "discard": ("discard", "done"),
}
_MOVES = {phase: [move for move in MOVES if move.verb in verbs] for phase, verbs in _VERBS.items()}
_REFUSALS: dict[str, Callable[[Position, Move], str | None]] = {
    "take": taking.refusal,
    "from": taking.refusal,
    "place": placing.place_refusal,
    "at": placing.at_refusal,
    "pay": placing.pay_refusal,
    "buy": placing.buy_refusal,
    "pass": lambda position, move: None,
    "discard": passing.discard_refusal,
    "done": lambda position, move: None,
}


def legal_moves(position: Position) -> list[Move]:
    return [move for move in _MOVES[position.phase] if not _REFUSALS[move.verb](position, move)]


def refusal(position: Position, move: Move) -> str | None:
    """Why the seat to move cannot make this move."""
    if move.verb not in (verbs := _VERBS[position.phase]):
        return f"the step that is due is {' or '.join(verbs)}, not {move}"
    return _REFUSALS[move.verb](position, move)


def play(position: Position, move: Move, sheet: list[Entry]) -> Position:
    if cause := refusal(position, move):
        raise IllegalActionError(cause)
    match move.verb:
        case "take" | "from":
            return taking.take(position, move)
        case "place" | "at" | "pay":
            return placing.place(position, move)
        case "buy":
            return placing.buy(position, move, sheet)
        case _:
            return passing.pass_step(position, move, sheet)
