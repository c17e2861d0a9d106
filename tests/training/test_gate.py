"""The match that new weights must win."""

from dataclasses import replace

import numpy as np
import pytest

import azul_fast as az
from azul_fast._agents.searchers import Searcher
from azul_fast._storage.weights import shipped_weights
from azul_fast._training import gate


def challenge(players, deals, threads, advance):
    weights = shipped_weights(az.Rules(players=players), "network")
    return gate.challenge(weights, weights, deals, 0, 1, threads, advance)


@pytest.fixture
def moves(monkeypatch):
    """The searcher and the position of each move that this process makes."""
    choose, made = Searcher.choose, []

    def recording(self, state, limit):
        made.append((self, state))
        return choose(self, state, limit)

    monkeypatch.setattr(Searcher, "choose", recording)
    return made


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3])
def test_every_deal_is_played_from_every_seat_on_any_threads(players):
    steps = []
    assert challenge(players, 6, 1, steps.append) == challenge(players, 6, 2, lambda _: None)
    assert sum(steps) == 6 * players


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_two_seats_share_a_search(moves, players):
    challenge(players, 1, 1, lambda _: None)
    first_turns = {(search, state.to_move) for search, state in moves[: 2 * players]}
    assert len(first_turns) == len({search for search, _ in first_turns}) == players


@pytest.mark.parametrize(("deals", "variants"), [(1, {"classic"}), (5, {"classic", "gray"})])
def test_the_better_weights_win_over_all_their_variants(moves, deals, variants):
    good = replace(shipped_weights(az.Rules(), "linear"), variants=("classic", "gray"))
    bad = replace(good, arrays=good.arrays | {"features": np.negative(good.arrays["features"])})
    steps = []
    assert gate.challenge(good, bad, deals, 0, 1, 1, steps.append) > 0.5
    assert ({state.rules.variant for _, state in moves}, sum(steps)) == (variants, 2 * deals)


@pytest.mark.slow
def test_an_interrupted_match_abandons_its_games_under_way():
    psutil = pytest.importorskip("psutil")
    before = psutil.Process().children()

    def press_ctrl_c(_):
        assert psutil.Process().children() != before
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        challenge(2, 400, 2, press_ctrl_c)
    assert psutil.Process().children() == before
