"""Whether win chances come true: by round in games of `best`, and against solved deals.

They take minutes, so they run only when named: pytest benchmarks -k calibration
"""

import zlib

import numpy as np
import pytest
from support import cases

import azul_fast as az

CASES = {
    "classic_2": (az.Rules(), 2_000, 600),
    "gray_2": (az.Rules("gray"), 1_000, 300),
    "classic_3": (az.Rules(players=3), 300, 300),
    "classic_4": (az.Rules(players=4), 300, 300),
    "pavilion_2": (az.Rules("pavilion"), 500, 300),
}
ROUNDS = 6  # the last stands for any later ones too


@pytest.fixture(autouse=True)
def by_name(pytestconfig):
    if "calibration" not in pytestconfig.getoption("keyword"):
        pytest.skip("slow: run it with -k calibration")


def forecasts(agent, rules, nodes, seed):
    """One game. By round: the forecasts, and the sums of the favorite's chance and result."""
    agent.reset(seed)
    limit, game, made = az.Limit(nodes=nodes), az.Game(rules, seed=seed), []
    while not game.state.is_over:
        chances = az.analyze(game.state, limit, agent=agent, top=1).win_chances
        made.append((min(game.state.round, ROUNDS) - 1, np.argmax(chances), max(chances)))
        game.push(agent.choose(game.state, limit))
    winners = game.state.winners
    sums = np.zeros((ROUNDS, 3))
    for index, seat, chance in made:
        sums[index] += 1, chance, (seat in winners) / len(winners)
    return sums


@pytest.mark.parametrize("name", CASES)
def test_calibration_by_round(name, figures, scaled):
    rules, nodes, games = CASES[name]
    agent, first = (
        az.make_agent("best:memory=1" if rules.players == 2 else "best"),
        zlib.crc32(name.encode()),
    )
    by_game = np.array([forecasts(agent, rules, nodes, first + n) for n in range(scaled(games))])

    counts, promised, observed = by_game.sum(axis=0).T
    assert counts.sum() > len(by_game)
    gaps = (observed - promised) / np.maximum(counts, 1)
    # A game's forecasts share one result, so a game is one observation.
    residuals = by_game[..., 2] - by_game[..., 1] - gaps * by_game[..., 0]
    errors = np.sqrt((residuals**2).sum(axis=0)) / np.maximum(counts, 1)
    for index in np.flatnonzero(counts):
        figures.add(
            f"{name}, round {index + 1}: said {promised[index] / counts[index]:.1%}, won",
            100 * observed[index] / counts[index],
            f"% (±{196 * errors[index]:.1f})",
        )


def by_network(state, move):
    return az.evaluate(state.play(move)).win_chances[0, state.to_move]


def by_analysis(state, move):
    moves = az.analyze(state, az.Limit(seconds=1), seed=1, top=100).moves
    return next(each.win_chance for each in moves if each.action == state.parse_action(move))


def alone(state, move):
    return az.analyze(state, az.Limit(nodes=20_000_000), seed=1, moves=[move]).moves[0].win_chance


@pytest.mark.parametrize(("chance", "at_most"), [(by_network, 15), (by_analysis, 11), (alone, 7)])
def test_calibration_before_the_last_deal(chance, at_most, figures, scaled):
    listed = cases("last-deal")
    errors = [
        chance(az.parse_position(case["position"]), case["move"]) - case["win"]
        for case in listed[: scaled(len(listed))]
    ]
    assert np.abs(errors).max() <= 1
    error = 100 * np.sqrt(np.mean(np.square(errors)))
    figures.add(f"last deal, {chance.__name__}", error, "points, RMS", at_most=at_most)
