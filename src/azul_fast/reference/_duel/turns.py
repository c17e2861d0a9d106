"""Which moves belong to which step, and whose turn follows."""

from collections.abc import Callable

from ..._base.errors import IllegalActionError
from .._common.sheet import Entry
from . import drafting, plates, tiling
from .components import MOONS
from .moves import MOVES, Move
from .position import Position

# Each step's kinds of move, and what it says to any other.
_STEPS = {
    "set-up": (("plate",), "the set-up takes a plate from the display"),
    "draft": (("draft", "chip", "plate", "draw"), "take tiles, a chip or a plate"),
    "stack": (("stack",), "the tiles left must be stacked first, as in stack-R"),
    "draw": (("draw", "stop"), "plates are being drawn: draw or stop"),
    "keep": (("plate",), "keep one of the plates drawn, as in plate-STYK"),
    "set": (("set",), "the plate must be set first, as in set-34"),
    "under": (("under",), "the other plates must be returned first, as in under-STYK"),
    "tile": (("tile", "spend", "skip"), "drafting is over: tile the line"),
}
_MOVES_AT = {step: [m for m in MOVES if m.kind in kinds] for step, (kinds, _) in _STEPS.items()}

_REFUSALS: dict[str, Callable[[Position, Move], str | None]] = {
    "draft": drafting.draft_refusal,
    "stack": drafting.stack_refusal,
    "chip": drafting.chip_refusal,
    "plate": plates.plate_refusal,
    "draw": plates.draw_refusal,
    "stop": lambda *_: None,
    "set": plates.set_refusal,
    "under": plates.plate_refusal,
    "tile": tiling.tile_refusal,
    "spend": tiling.spend_refusal,
    "skip": tiling.skip_refusal,
}


def legal_moves(position: Position) -> list[Move]:
    offers = [drafting.offered(position, source) for source in range(MOONS + 1)]
    return [
        move
        for move in _MOVES_AT[_step(position)]
        if move.kind != "draft" or move.piece in offers[move.place[0]]  # only to save time
        if not _REFUSALS[move.kind](position, move)
    ]


def play(position: Position, move: Move, sheet: list[Entry]) -> Position:
    kinds, due = _STEPS[_step(position)]
    if cause := _REFUSALS[move.kind](position, move) if move.kind in kinds else due:
        raise IllegalActionError(cause)
    after = _made(position, move, sheet)
    if after.phase != "draft":
        return after
    if position.is_setting_up:  # seat 1 follows seat 2, and then starts round 1
        return plates.show_returned(after.with_step("draft", 0))
    for seat in (1 - position.seat, position.seat):
        if after.can_take(seat):
            return after.with_step("draft", seat)
    return tiling.begin_tiling(after, sheet)


def _step(position: Position) -> str:
    return "set-up" if position.phase == "draft" and position.is_setting_up else position.phase


def _made(position: Position, move: Move, sheet: list[Entry]) -> Position:
    """A move that finishes a turn of drafting leaves the phase at "draft"."""
    match move.kind:
        case "draft":
            return drafting.draft(position, move)
        case "stack":
            return drafting.stack_tile(position, move)
        case "chip":
            return drafting.take_chip(position, move)
        case "plate":
            return plates.take_plate(position, move)
        case "draw":
            return plates.draw_plate(position, sheet)
        case "stop":
            return plates.stop(position)
        case "set":
            return plates.set_plate(position, move)
        case "under":
            return plates.put_under(position, move)
        case "tile":
            return tiling.tile(position, move, sheet)
        case "spend":
            return tiling.spend(position, move)
        case _:
            return tiling.leave_line(position, sheet)
