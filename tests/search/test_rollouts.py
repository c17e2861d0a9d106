"""Comparing moves by playing them out."""

import math
import statistics

import pytest
from support import MIDGAME, playout

import azul_fast as az

STATE = az.parse_position(MIDGAME)


def mean_and_error(values):
    return statistics.fmean(values), statistics.stdev(values) / math.sqrt(len(values))


def outcomes(state, action, games):
    run = az.simulate(state.play(action), games, "greedy", seed=1)
    seat = state.to_move
    shares = [won[seat] / sum(won) for won in run.won.tolist()]
    margins = [row[seat] - max(row[:seat] + row[seat + 1 :]) for row in run.scores.tolist()]
    return shares, margins


@pytest.mark.parametrize(
    "state", [STATE, az.Game(az.Rules("gray", 3), seed=1).state], ids=["2", "3"]
)
def test_the_figures_are_those_of_simulate_with_one_seed(state, monkeypatch):
    monkeypatch.setattr("azul_fast._search.rollouts._BATCH", 32)
    results = az.rollouts(state, state.legal_actions()[:4], games=100, seed=1, threads=2)
    assert [one.win_share for one in results] == sorted(
        (one.win_share for one in results), reverse=True
    )
    leader = outcomes(state, results[0].action, 100)
    for one in results:
        own = outcomes(state, one.action, 100)
        losses = [
            [a - b for a, b in zip(*pair, strict=True)] for pair in zip(leader, own, strict=True)
        ]
        assert [
            (one.win_share, one.win_share_error),
            (one.margin, one.margin_error),
            (one.win_share_loss, one.win_share_loss_error),
            (one.margin_loss, one.margin_loss_error),
        ] == [pytest.approx(mean_and_error(values)) for values in (*own, *losses)]


def test_throwing_tiles_away_is_clearly_worse():
    best, worse = az.rollouts(STATE, ["1 blue floor", "1B4", "1b4"], games=500, seed=1)
    assert STATE.format_action(best.action) == "1B4"
    assert worse.margin_loss > 3 * worse.margin_loss_error > 0


def test_every_distinct_move_is_the_default():
    state = az.Rules().initial_state().deal("BBBB/BBBB/YYYY/BBBB/YYYY")
    moves = {state.format_action(one.action)[:2] for one in az.rollouts(state, games=2)}
    assert moves == {"1B", "3Y"}


def test_a_move_that_ends_the_game_has_no_error():
    *_, (_, before), (action, end) = playout(az.Rules().initial_state(), 1)
    [result] = az.rollouts(before, [action], games=10)
    seat = before.to_move
    assert result.margin == end.scores[seat] - end.scores[1 - seat]
    assert result.win_share == (seat in end.winners) / len(end.winners)
    assert (result.margin_error, result.win_share_error) == (0, 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"moves": ["2B1"]}, "empty"),
        ({"moves": "3K3"}, "list of moves"),
        ({"moves": []}, "moves is empty"),
        ({"games": 1}, "from 2"),
        ({"games": 10**9}, "games must be"),
        ({"policy": "clever"}, "random, greedy"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(az.AzulError, match=message):
        az.rollouts(STATE, **options)
