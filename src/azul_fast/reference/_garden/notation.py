"""A position as a dict, and so as text. Reading leaves the rules to `validate`."""

from typing import Any

from ..._base.checks import shown
from ..._game.board import GardenBoard
from .._common.dicts import Field, write_boards
from .._common.form import NAME, Form, Key
from .._common.validation import refuse
from .components import EXPANSION, HEXAGONS, TRAIT_NAMES, Variant, heap_of, items_in
from .garden import FEATURE, FREE
from .moves import MOVES, Move
from .position import IN_STACK, TO_TURN_UP, Position

_TRAITS = "".join(TRAIT_NAMES)
_FORM = Form(
    table=(
        Key("round", "number"),
        Key("turn", "turn"),
        Key("next_starter", "seat"),
        Key("steps", "list", NAME),
        Key("display", "slots", _TRAITS + EXPANSION + IN_STACK + TO_TURN_UP),
        Key("bag", "counts", counts=len(HEXAGONS)),
        Key("faces", "word", _TRAITS),
    ),
    board=(
        Key("score", "number"),
        Key("jokers", "number"),
        Key("storage", "word", _TRAITS + EXPANSION),
        Key("garden", "slots", _TRAITS + EXPANSION + FEATURE + FREE),
        Key("passed", "flag"),
    ),
)
_STEPS = {str(move).upper(): move for move in MOVES}


def write_dict(position: Position) -> dict[str, Any]:
    return {
        "variant": position.variant.name,
        "round": position.round,
        "turn": position.turn,
        "next_starter": position.next_starter,
        "steps": list(map(str, position.steps)),
        "display": list(position.display),
        "bag": list(position.bag),
        "faces": position.faces,
        "boards": write_boards(position),
    }


def write_position(position: Position) -> str:
    return _FORM.text_of(write_dict(position))


def read_position(variant: Variant, fields: list[str]) -> Position:
    return read_dict(variant, Field(_FORM.dict_of(fields)))


def read_dict(variant: Variant, whole: Field) -> Position:
    fields = _FORM.checked(whole)
    position = Position(
        variant,
        round=fields["round"],
        turn=fields["turn"],
        next_starter=fields["next_starter"],
        steps=tuple(map(_read_step, fields["steps"])),
        display=tuple(_read_place(n, text) for n, text in enumerate(fields["display"])),
        bag=tuple(fields["bag"] or ()),
        faces=_read_heap("faces", fields["faces"]),
        boards=tuple(_read_board(seat, board) for seat, board in enumerate(fields["boards"])),
    )
    if fields["bag"] is None:
        return position._replace(bag=tuple(max(0, count) for count in position.unseen))
    return position


def _read_step(text: str) -> Move:
    return _STEPS.get(text) or refuse("steps", f"{shown(text)} is not a move's own text")


def _read_place(index: int, text: str) -> str:
    if text == TO_TURN_UP:
        return text
    heap = _read_heap(f"display[{index}]", text.removeprefix(IN_STACK))
    return IN_STACK * text.startswith(IN_STACK) + heap


def _read_board(seat: int, fields: dict[str, Any]) -> GardenBoard:
    storage = _read_heap(f"boards[{seat}].storage", fields["storage"])
    return GardenBoard(**fields)._replace(storage=storage, garden=tuple(fields["garden"]))


def _read_heap(field: str, text: str) -> str:
    if "".join(items_in(text)) != text:
        refuse(field, f"{shown(text)} has letters that make no item")
    return heap_of(items_in(text))
