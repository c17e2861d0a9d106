"""Whether the win chances of `analyze` come true, in games of `best` against itself.

It takes minutes, so it runs only when named: pytest benchmarks -k calibration
"""

import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import azul_fast as az
from azul_fast._base.checks import usable_cores

CASES = {
    "classic, 2 players": (az.Rules(), 10_000, 900),
    "gray, 2 players": (az.Rules("gray"), 5_000, 2000),
    "classic, 3 players": (az.Rules(players=3), 1_000, 600),
    "classic, 4 players": (az.Rules(players=4), 1_000, 600),
}


def forecasts(rules, nodes, seed):
    """One game: by tenth, the number of forecasts, their sum, and the sum of what came of them."""
    agent, analyst = az.make_agent("best:memory=4"), az.make_agent("best:memory=4")
    agent.reset(seed)
    analyst.reset(seed)
    limit = az.Limit(nodes=nodes)
    game = az.Game(rules, seed=seed)
    made = []
    while not game.state.is_over:
        move = az.analyze(game.state, limit, agent=analyst, top=1).moves[0]
        made.append((game.state.to_move, move.win_chance))
        game.push(agent.choose(game.state, limit))
    winners = game.state.winners
    sums = np.zeros((10, 3))
    for seat, chance in made:
        sums[min(int(10 * chance), 9)] += 1, chance, (seat in winners) / len(winners)
    return sums


@pytest.mark.parametrize("name", CASES)
def test_calibration(name, pytestconfig, figures, scaled):
    if "calibration" not in pytestconfig.getoption("keyword"):
        pytest.skip("slow: run it with -k calibration")
    rules, nodes, games = CASES[name]
    first = zlib.crc32(name.encode())
    with ThreadPoolExecutor(usable_cores()) as pool:
        seeds = range(first, first + scaled(games))
        by_game = np.array(list(pool.map(lambda seed: forecasts(rules, nodes, seed), seeds)))

    counts, promised, observed = by_game.sum(axis=0).T
    assert counts.sum() > len(by_game)
    gaps = (observed - promised) / np.maximum(counts, 1)
    # A game's forecasts share one result, so a game is one observation.
    residuals = by_game[..., 2] - by_game[..., 1] - gaps * by_game[..., 0]
    errors = np.sqrt((residuals**2).sum(axis=0)) / np.maximum(counts, 1)
    for tenth in np.flatnonzero(counts):
        figures.add(
            f"{name}: said {promised[tenth] / counts[tenth]:.1%}, won",
            100 * observed[tenth] / counts[tenth],
            f"% (±{196 * errors[tenth]:.1f})",
        )
    figures.add(f"{name}: widest gap", 100 * np.abs(gaps).max(), "points", at_most=5)
