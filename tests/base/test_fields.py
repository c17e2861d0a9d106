"""The one check of JSON objects' fields."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

import azul_fast as az
from azul_fast._base.fields import read_fields, refuse_newer


class Move(Struct):
    action: Annotated[int, Meta(ge=0, le=5)]
    kind: Literal["take", "place"] = "take"


class Moves(Struct):
    moves: list[Move]


def test_whole_floats_and_unknown_keys_pass():
    (move,) = read_fields({"moves": [{"action": 2.0}], "note": 1}, Moves).moves
    assert repr(move) == "Move(action=2, kind='take')"


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (3, r"^moves\[0\]: expected object, got int$"),
        ({}, r'^moves\[0\]: there is no "action"$'),
        ({"action": True}, r"^moves\[0\].action: expected int, got bool$"),
        ({"action": "2"}, "got str"),
        ({"action": 10**50}, "expected int <= 5"),
        ({"action": 1, "kind": "x" * 9999}, r"^moves\[0\].kind: .{,200}$"),
        ({"action": 1, "kind": "\ud800"}, "not valid text"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_fault_names_its_field_and_cause(move, message):
    with pytest.raises(az.NotationError, match=message):
        read_fields({"moves": [move]}, Moves)


def test_only_a_later_version_of_the_same_format_asks_for_an_upgrade():
    for found in ("log/1", "log/2", "other/3", "log/x", None, 3):
        refuse_newer(found, "log/2")
    with pytest.raises(az.NotationError, match=r"'log/10' is newer .* upgrade"):
        refuse_newer("log/10", "log/2")
