"""A position as a dict and as text. Reading checks the names, and leaves the rest to `validate`."""

from collections.abc import Collection
from typing import Any

from ..._base.checks import shown
from ..._game.board import DuelBoard
from .._common.dicts import Field, write_boards
from .._common.form import NAME, Form, Key
from .._common.validation import refuse
from .components import BACKS, CHIPS, COLORS, FACES, PLATES, SIDE, SMALL, TILES, UNKNOWN, Variant
from .position import Position, in_order

_PLATE = COLORS + "SW"
_FORM = Form(
    table=[
        Key("round", "number"),
        Key("turn", "turn"),
        Key("step", "word", NAME),
        Key("next_starter", "seat"),
        Key("factories", "slots", COLORS),
        Key("center", "marked", COLORS),
        Key("moons", "slots", COLORS),
        Key("chips", "slots", COLORS + UNKNOWN),
        Key("bag", "counts", counts=len(COLORS)),
        Key("unturned", "list", COLORS),
        Key("tablets", "list", NAME),
        Key("display", "list", _PLATE),
        Key("stack", "list", _PLATE + "12" + UNKNOWN),
        Key("hand", "list", _PLATE + "12"),
        Key("spent", "list", COLORS),
    ],
    board=[
        Key("score", "number"),
        Key("plates", "slots", _PLATE + "1234"),
        Key("dome", "slots", COLORS + "S."),
        Key("lines", "slots", COLORS),
        Key("floor", "number"),
        Key("chips", "list", COLORS),
        Key("chips_taken", "number"),
    ],
)

_STEPS = {
    "": ("draft", 0),
    **{phase: (phase, 0) for phase in ("draw", "keep", "set", "under")},
    **{f"stack-{number}": ("stack", number) for number in SMALL},
    **{f"tile-{row + 1}": ("tile", row) for row in SIDE},
}
_STEP_NAMES = {step: name for name, step in _STEPS.items()}
_HIDDEN = {UNKNOWN, *BACKS, *(face + seats for face in PLATES for seats in ("1", "2", "12"))}
_IN_SLOT = {"", *(face + corner for face in PLATES for corner in "1234")}


def write_position(position: Position) -> str:
    return _FORM.text_of(write_dict(position))


def read_position(variant: Variant, fields: list[str]) -> Position:
    return read_dict(variant, Field(_FORM.dict_of(fields)))


def write_dict(position: Position) -> dict[str, Any]:
    names = Position._fields
    table = {name: getattr(position, name) for name in names[names.index("next_starter") : -1]}
    return {
        "variant": position.variant.name,
        "round": position.round,
        "turn": position.phase if position.phase in ("deal", "end") else position.seat,
        "step": _STEP_NAMES.get((position.phase, position.at), ""),
        **{name: list(v) if isinstance(v, tuple) else v for name, v in table.items()},
        "boards": write_boards(position),
    }


def read_dict(variant: Variant, whole: Field) -> Position:
    fields = _FORM.checked(whole)
    position = Position(
        variant,
        fields["round"],
        *_read_turn(fields["turn"], fields["step"].lower()),
        next_starter=fields["next_starter"],
        factories=tuple(map(TILES.in_order, fields["factories"])),
        center=TILES.in_order(fields["center"]),
        marker_in_center=fields["marker_in_center"],
        moons=tuple(fields["moons"]),
        chips=_names("chips", fields["chips"], ("", UNKNOWN, *CHIPS)),
        bag=tuple(fields["bag"] or TILES.count_by_color("")),
        unturned=_set_of("unturned", fields["unturned"], CHIPS),
        tablets=_set_of("tablets", [face.lower() for face in fields["tablets"]], FACES),
        display=_set_of("display", fields["display"], PLATES),
        stack=_names("stack", fields["stack"], _HIDDEN),
        hand=_names("hand", fields["hand"], _HIDDEN),
        spent=_set_of("spent", fields["spent"], CHIPS),
        boards=tuple(_read_board(f"boards[{n}]", one) for n, one in enumerate(fields["boards"])),
    )
    if fields["bag"] is None:
        return position._replace(bag=tuple(max(0, count) for count in position.lid))
    return position


def _read_turn(turn: int | str, step: str) -> tuple[str, int, int]:
    _names("step", [step], _STEPS)
    if isinstance(turn, str):
        if step:
            refuse("step", f"there is none at '{turn}'")
        return turn, 0, 0
    phase, at = _STEPS[step]
    return phase, turn, at


def _read_board(name: str, fields: dict[str, Any]) -> DuelBoard:
    return DuelBoard(
        score=fields["score"],
        plates=_names(f"{name}.plates", fields["plates"], _IN_SLOT),
        dome=tuple(fields["dome"]),
        lines=tuple(fields["lines"]),
        floor=fields["floor"],
        chips=_set_of(f"{name}.chips", fields["chips"], CHIPS),
        chips_taken=fields["chips_taken"],
    )


def _names(field: str, words: list[str], known: Collection[str]) -> tuple[str, ...]:
    for word in words:
        if word not in known:
            refuse(field, f"unknown name {shown(word)}")
    return tuple(words)


def _set_of(field: str, words: list[str], known: tuple[str, ...]) -> tuple[str, ...]:
    return in_order(known, _names(field, words, known))
