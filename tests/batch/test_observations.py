"""Observations, against an encoder that shares nothing with the core."""

import pickle
import re

import numpy as np
import pytest
from editions import late_position
from encoder import encode, fields, twin
from pavilion import AT_STEP
from seating import nearest_rules
from support import EVERY_SETUP, MIDGAME, TESTS, playout

import azul_fast as az

# Trained networks depend on these. A change needs a new version, with this one kept available.
# Each field is its name, its shape with three players, and its highest value.
VERSION_1 = {
    "classic": """center 5 20, factories 7x5 4, bag 5 20, lid 5 20, marker_in_center 1 1,
        round 1 50, to_move 3 1, next_starter 3 1, scores 3 255, floors 3 7, lines 3x5x5 5,
        walls 3x5x5 1""",
    "pavilion": """center 6 22, factories 7x6 4, bag 6 22, lid 6 22, marker_in_center 1 1,
        round 1 6, to_move 3 1, next_starter 3 1, scores 3 255, supply 6 10, wild 6 1, phase 5 1,
        owed 1 3, pending_space 7x6 1, pending_color 6 1, passed 3 1, hands 3x6 22, corners 3x6 4,
        stars 3x7x6 1, star_colors 3x6x7x6 1""",
}
SETUPS = [setup for setup in EVERY_SETUP if az.Rules(setup[0]).edition in VERSION_1]


def check_every_view(state):
    layout, reference = az.ObservationLayout(state.rules), twin(state)
    for seat in range(state.rules.players):
        seen = az.observe(state, seat)
        assert seen.dtype == np.uint8
        assert seen.tolist() == encode(reference, seat), (str(state), seat)
        assert (seen <= layout.high).all(), (str(state), seat)


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_every_seat_sees_what_the_reference_shows(variant, players):
    late = az.parse_position(late_position(variant, players, seed=players))
    for start in az.Rules(variant, players).initial_state(), late:
        states = [start, *(state for _, state in playout(start, seed=1))]
        for state in [*states[:: 1 + len(states) // 16], states[-1]]:
            check_every_view(state)


@pytest.mark.parametrize("step", AT_STEP)
def test_each_step_of_summer_pavilion(step):
    check_every_view(az.parse_position(AT_STEP[step]))


def test_a_score_stops_at_255():
    state = az.parse_position(MIDGAME.replace(" 12:", " 256:").replace(" 9:", " 254:"))
    seen = az.ObservationLayout(state.rules).split(az.observe(state, 0))
    assert seen["scores"].tolist() == [255, 254]


@pytest.mark.parametrize("variant", dict(SETUPS))
def test_the_layout_of_version_1(variant):
    rules = az.Rules(variant, 3)
    layout = az.ObservationLayout(rules)
    pinned = [field.split() for field in VERSION_1[rules.edition].split(",")]
    if rules.edition == "classic" and variant != "classic":
        pinned.append(["wall_colors", "3x5x5x5", "1"])
    assert layout.version == 1
    assert pinned == [
        [name, "x".join(map(str, layout.shapes[name])), *map(str, set(layout.high[part]))]
        for name, part in layout.slices.items()
    ]


@pytest.mark.parametrize(
    ("heading", "variant", "common"),
    [
        ("The original game", "gray", 0),
        ("Summer Pavilion", "pavilion", 0),
        ("Stained Glass of Sintra", "sintra", 9),
        ("Azul Duel", "duel", 9),
        ("Queen's Garden", "garden", 0),
    ],
)
def test_the_docs_give_the_layout(heading, variant, common):
    page = (TESTS.parent / "docs" / "environments.md").read_text("utf-8")
    section = page.split(f"### {heading}")[1].split("###")[0]
    rules = nearest_rules(variant, 3)
    layout, seats = az.ObservationLayout(rules), str(rules.players)
    assert [
        (
            name,
            tuple(map(int, re.findall(r"\d+", shape.replace("P", seats).replace("F", "7")))),
            high,
        )
        for name, shape, high in re.findall(r"^\| `(\w+)` \| (.*?) \| (\d+) ", section, re.M)
    ] == [(n, layout.shapes[n], str(layout.high[part.start])) for n, part in layout.slices.items()][
        common:
    ]


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_split_names_and_shapes_each_field(variant, players):
    state = az.parse_position(late_position(variant, players, seed=0))
    layout, expected = az.ObservationLayout(state.rules), fields(twin(state), 1)
    seen = az.observe(state, 1)
    assert {name: part.tolist() for name, part in layout.split(seen).items()} == expected
    batch = layout.split(np.tile(seen, (2, 3, 1)))
    assert {name: part[1, 2].tolist() for name, part in batch.items()} == expected


def test_the_default_view_is_the_movers_or_else_the_next_starters():
    state = az.parse_position(MIDGAME)
    assert (state.to_move, state.next_starter) == (1, 0)
    assert az.observe(state).tolist() == encode(twin(state), 1)
    waiting = az.parse_position(AT_STEP["deal"])
    assert (waiting.to_move, waiting.next_starter) == (None, 1)
    assert az.observe(waiting).tolist() == encode(twin(waiting), 1)


def test_a_layout_pickles_and_cannot_be_changed_through_its_parts():
    layout = pickle.loads(pickle.dumps(az.ObservationLayout(az.Rules("gray", 4))))
    assert layout.size == 778
    with pytest.raises(ValueError, match="read-only"):
        layout.high[0] = 0
    with pytest.raises(TypeError):
        layout.slices["center"] = slice(1)


@pytest.mark.parametrize("seat", [-1, 2, 2**64, 1.0, True, "0"])
def test_a_seat_that_does_not_exist_is_refused(seat):
    with pytest.raises(az.AzulError, match="seat must be a whole number from 0 to 1"):
        az.observe(az.parse_position(MIDGAME), seat)


def test_other_bad_arguments_are_refused():
    for state in MIDGAME, az.reference.parse_position(MIDGAME):
        with pytest.raises(az.AzulError, match="parse_position"):
            az.observe(state)
    with pytest.raises(az.AzulError, match="rules must be a Rules"):
        az.ObservationLayout("classic")
    for wrong in np.zeros((150, 2)), 5:
        with pytest.raises(az.AzulError, match="has 150 bytes, but the shape is"):
            az.ObservationLayout(az.Rules()).split(wrong)
