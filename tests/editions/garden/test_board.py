"""The garden's shape and the wheel, as the rules' board data give them."""

import pytest
from garden import HEXAGONS, NEIGHBORS, POINTS, around, board, legal, play, position

SPACES = list(POINTS)[1:]
STATUES_AND_BENCHES = [(2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2)]
WHEEL = ["G1 11 B1", "21 P1 32", "M1 42 Y1", "53 L1 63"]


def test_each_space_has_its_neighbors(engine):
    for space in SPACES:
        state = engine.parse_position(position(board("B1", f"{space}Y2", bought="123456")))
        free = set(legal(state.play("place-B1"), "at"))
        assert set(POINTS) - free == {"00", space, *NEIGHBORS[space]}


def test_a_tile_needs_an_expansion_and_an_expansion_an_empty_slot(engine):
    state = engine.parse_position(position(board("B1B1X", "13B2X", bought="4")))
    assert legal(state.play("place-B1"), "at") == [
        space for space in SPACES if space[0] in "014" and space not in ("10", "13")
    ]
    on_rings = [space for space in SPACES if space[0] in "2356" and space[1] != "0"]
    assert legal(state.play("place-B1X"), "at") == on_rings
    assert play(state, "place-B1X at-25").boards[0].garden[2] == "*....B1X."


@pytest.mark.parametrize(
    ("point", "jokers"),
    [
        ((0, 0), 1),
        *((point, 2) for point in STATUES_AND_BENCHES),
        *((POINTS[f"{slot}0"], 3) for slot in range(1, 7)),
    ],
)
def test_enclosing_a_feature_earns_jokers(engine, point, jokers):
    last, *others = around(point)
    laid = [f"{space}B{value}" for value, space in enumerate(others, 2)]
    laid[0] += "X" * (jokers == 3)
    for count, earned in (5, jokers), (4, 0):
        start = position(board("B1", " ".join(laid[:count]), bought="123456"))
        assert play(engine.parse_position(start), f"place-B1 at-{last}").boards[0].jokers == earned


def test_a_bought_expansion_has_no_pavilion(engine):
    start = engine.parse_position(position(board("B1", "12B2 13B3 14B4 15B5 16B6")))
    assert play(start, "place-B1 at-11").boards[0].jokers == 0


@pytest.mark.parametrize("round", [1, 2, 3, 4])
def test_the_wheel(engine, round):
    for hexagon in HEXAGONS:
        start = position(board(laid=f"01{hexagon}"), board(passed=True), round=round)
        entries = engine.parse_position(start).explain("pass")
        expected = [int(points) for trait, points in WHEEL[round - 1].split() if trait in hexagon]
        assert [(e.reason, e.points) for e in entries] == [("wheel", n) for n in expected]
