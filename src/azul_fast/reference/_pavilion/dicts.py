"""A position as a dict. Reading leaves the rules to `validate`."""

from typing import Any

from ..._game.board import PavilionBoard
from .._common.dicts import TABLE_KEYS, Field, read_table, write_boards, write_table
from .._common.fields import uncounted_bag
from .._common.validation import refuse
from .components import STARS, TILES, Variant
from .move_text import write_move
from .notation import read_placement, read_star
from .position import Phase, Position, Turn

_STEPS: tuple[Phase, ...] = ("pay", "bonus", "keep", "refill")
_TURN_KEYS = ("turn", "step", "pending", "owed")


def write_dict(position: Position) -> dict[str, Any]:
    turn = position.turn
    return {
        "variant": position.variant.name,
        "round": position.round,
        "turn": turn.phase if turn.phase in ("deal", "end") else turn.seat,
        "step": turn.phase if turn.phase in _STEPS else None,
        "pending": write_move(turn.placement) if turn.placement else None,
        "owed": turn.owed,
        **write_table(position),
        "supply": position.supply,
        "boards": write_boards(position),
    }


def read_dict(variant: Variant, whole: Field) -> Position:
    fields = whole.members(("variant", "round", *_TURN_KEYS, *TABLE_KEYS, "supply", "boards"))
    position = Position(
        variant,
        round=fields["round"].number(),
        turn=_read_turn(variant, *(fields[key] for key in _TURN_KEYS)),
        supply=fields["supply"].heap(TILES),
        boards=tuple(_read_board(variant, board) for board in fields["boards"].items()),
        **read_table(TILES, fields),
    )
    if position.turn.phase == "place":  # a plain seat, which drafts if the table has tiles
        position = position.with_turn_of(position.turn.seat)
    counted = fields["bag"].value is not None
    return position if counted else position._replace(bag=uncounted_bag(position))


def _read_turn(variant: Variant, whose: Field, step: Field, pending: Field, owed: Field) -> Turn:
    seat = whose.turn()
    turn = (
        Turn("place", seat) if isinstance(seat, int) else Turn("end" if seat == "end" else "deal")
    )
    if step.value is not None:
        if not isinstance(step.value, str) or step.value not in _STEPS:
            step.expected(f"one of {', '.join(_STEPS)} or null")
        if turn.phase != "place":
            refuse("step", f"there is none at '{seat}'")
        turn = turn._replace(phase=_STEPS[_STEPS.index(step.value)])
    if turn.phase == "pay":
        placement = read_placement(variant, pending.letters())
        turn = turn._replace(placement=placement or pending.expected("a placement such as S36B"))
    elif pending.value is not None:
        refuse("pending", "only a pay step has a placement")
    if owed.number() and turn.phase != "bonus":
        refuse("owed", "only a bonus step owes tiles")
    return turn._replace(owed=owed.number())


def _read_board(variant: Variant, board: Field) -> PavilionBoard:
    fields = board.members(PavilionBoard._fields)
    stars = enumerate(fields["stars"].items(len(STARS)), 1)
    read = PavilionBoard(
        score=fields["score"].number(),
        stars=tuple(read_star(star.name, variant, n, star.letters()) for n, star in stars),
        hand=fields["hand"].heap(TILES),
        corners=fields["corners"].heap(TILES),
        passed=fields["passed"].flag(),
    )
    if read.passed and read.hand:
        refuse(fields["hand"].name, "a seat that has passed has no hand")
    return read
