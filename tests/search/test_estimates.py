"""``evaluate``."""

import numpy as np
import pytest
from support import EVERY_SETUP, TESTS, cases, playout

import azul_fast as az

START = az.Rules().initial_state()


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_every_position_of_a_game_gets_a_row(variant, players):
    states = [state for _, state in playout(az.Rules(variant, players).initial_state(), 1)]
    found = az.evaluate(iter(states))
    assert found.win_chances.shape == found.margins.shape == (len(states), players)
    assert any(state.needs_deal for state in states)
    np.testing.assert_allclose(found.win_chances.sum(1), 1, atol=1e-5)
    assert players > 2 or not found.margins.sum(1).any()
    assert tuple(np.flatnonzero(found.win_chances[-1])) == states[-1].winners


@pytest.mark.parametrize("variant", ["classic", "gray", "pavilion"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_lead_counts_for_its_own_seat(variant, players):
    fields = az.Game(az.Rules(variant, players), seed=1).state.to_dict()
    fields["boards"][-1]["score"] += 30
    wins, margins = az.evaluate(az.position_from_dict(fields))
    assert wins[0, -1] > 0.7
    assert margins[0, -1] > 10 > -10 > margins[0, 0]


def test_the_network_sees_through_the_last_deal():
    """Always saying 50% would be off by 35 points."""
    listed = cases("last-deal")
    states = [az.parse_position(case["position"]) for case in listed]
    wins = az.evaluate(s.play(c["move"]) for s, c in zip(states, listed, strict=True)).win_chances
    errors = [w[s.to_move] - c["win"] for w, s, c in zip(wins, states, listed, strict=True)]
    assert np.sqrt(np.mean(np.square(errors))) < 0.15


def test_other_weights_give_other_estimates():
    mine = az.evaluate([START], weights=TESTS / "samples" / "weights-1" / "network-2.npz")
    assert mine.margins[0, 0] != az.evaluate([START]).margins[0, 0]


@pytest.mark.parametrize(
    ("states", "message"),
    [
        ([], "states is empty"),
        (str(START), "State of the core"),
        ([START, None], "State of the core"),
        ([START, az.Rules("gray").initial_state()], r"states\[1\] is for .*gray"),
        ([START, az.Rules(players=3).initial_state()], r"states\[1\] is for .*players=3"),
        ([START, az.Rules("pavilion").initial_state()], r"states\[1\] is for .*pavilion"),
    ],
    ids=range(6),
)
def test_bad_positions_are_refused(states, message):
    with pytest.raises(az.AzulError, match=message):
        az.evaluate(states)
