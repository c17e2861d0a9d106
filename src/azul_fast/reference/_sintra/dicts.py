"""A position as a dict, and through it as text. Reading leaves the rules to `validate`."""

from typing import Any

from ..._game.board import SintraBoard
from .._common.dicts import Field, write_boards, write_table
from .._common.fields import uncounted_bag
from .._common.form import NAME, Form, Key
from .components import COLORS, JOKER, TILES, Variant, as_printed
from .position import Position
from .strips import PLUS, in_order

_FORM = Form(
    table=(
        Key("round", "number"),
        Key("turn", "turn"),
        Key("next_starter", "seat"),
        Key("factories", "slots", COLORS),
        Key("center", "marked", COLORS),
        Key("bag", "counts", counts=len(COLORS)),
        Key("bonus", "word", COLORS),
        Key("held", "word", COLORS),
    ),
    board=(
        Key("score", "signed"),
        Key("glass", "number"),
        Key("glazier", "number"),
        Key("set", "word", NAME),
        Key("strips", "slots", COLORS + JOKER),
        Key("panes", "slots", COLORS + PLUS),
        Key("windows", "slots", COLORS),
    ),
)


def write_position(position: Position) -> str:
    return _FORM.text_of(write_dict(position))


def read_position(variant: Variant, words: list[str]) -> Position:
    return read_dict(variant, Field(_FORM.dict_of(words)))


def write_dict(position: Position) -> dict[str, Any]:
    return {
        "variant": position.variant.name,
        "round": position.round,
        "turn": position.turn,
        **write_table(position),
        "bonus": position.bonus,
        "held": position.held,
        "boards": write_boards(position),
    }


def read_dict(variant: Variant, whole: Field) -> Position:
    fields = _FORM.checked(whole)
    position = Position(
        variant,
        round=fields["round"],
        turn=fields["turn"],
        next_starter=fields["next_starter"],
        factories=tuple(map(TILES.in_order, fields["factories"])),
        center=TILES.in_order(fields["center"]),
        marker_in_center=fields["marker_in_center"],
        bag=tuple(fields["bag"] or TILES.count_by_color("")),
        bonus=fields["bonus"],
        held=fields["held"],
        boards=tuple(map(_read_board, fields["boards"])),
    )
    return position if fields["bag"] else position._replace(bag=uncounted_bag(position))


def _read_board(fields: dict[str, Any]) -> SintraBoard:
    return SintraBoard(**fields)._replace(
        set=fields["set"].lower(),
        strips=tuple(map(as_printed, fields["strips"])),
        panes=tuple(map(in_order, fields["panes"])),
        windows=tuple(fields["windows"]),
    )
