"""The matches behind the published strength. They are slow, so each runs only when named:

    pytest benchmarks/test_strength.py -k mcts_greedy_2 -s
    pytest benchmarks/test_strength.py -k best_rival_40ms --rival COMMAND -s

Timed matches need an idle machine. Their seeds are used for no training and no tuning.
"""

import zlib
from typing import NamedTuple

import pytest

import azul_fast as az
from azul_fast._agents.levels import LEVELS
from azul_fast._cli.match_report import print_match

RIVAL = "the program given as --rival"


class Case(NamedTuple):
    first: str
    second: str
    seconds: float
    games: int
    at_least: float
    rules: az.Rules = az.Rules()


CASES = {
    "mcts_greedy_2": Case("mcts", "greedy", 0.1, 100, 0.90),
    "mcts_greedy_4": Case("mcts", "greedy", 0.1, 100, 0.60, az.Rules(players=4)),
    "alphabeta_rival": Case("alphabeta", RIVAL, 0.04, 1000, 0.55),
    "best_rival_40ms": Case("best", RIVAL, 0.04, 1000, 0.70),
    "best_rival_400ms": Case("best", RIVAL, 0.4, 200, 0.70),
    # For this one, --rival is a pretrained AlphaZero player set to 800 simulations a move.
    "best_alphazero": Case("best", RIVAL, 0.1, 200, 0.90),
    # For these, --rival is the engine command of version 0.1.0.
    "best_release_40ms": Case("best", RIVAL, 0.04, 1000, 0.60),
    "best_release_400ms": Case("best", RIVAL, 0.4, 300, 0.70),
    "best_release_gray": Case("best", RIVAL, 0.02, 200, 0.55, az.Rules("gray")),
    "best_release_three": Case("best", RIVAL, 0.02, 300, 0.38, az.Rules(players=3)),
    "best_release_four": Case("best", RIVAL, 0.1, 400, 0.33, az.Rules(players=4)),
    "best_release_pavilion": Case("best", RIVAL, 0.1, 200, 0.75, az.Rules("pavilion")),
    "best_mcts_4": Case("best", "mcts", 0.1, 200, 0.50, az.Rules(players=4)),
    "best_mcts_sintra": Case("best", "mcts", 0.1, 200, 0.75, az.Rules("sintra")),
    "best_mcts_duel": Case("best", "mcts", 0.1, 200, 0.75, az.Rules("duel")),
    "best_mcts_garden": Case("best", "mcts", 0.1, 200, 0.75, az.Rules("garden")),
    "alphabeta_gray_mcts": Case("alphabeta", "mcts", 0.01, 100, 0.50, az.Rules("gray")),
}


@pytest.fixture
def play(pytestconfig, scaled):
    def run(name, *agents, games, **options):
        if name not in pytestconfig.getoption("keyword"):
            pytest.skip(f"slow: run it with -k {name}")
        if RIVAL in agents and not pytestconfig.getoption("rival"):
            pytest.skip("needs --rival COMMAND")
        agents = [f"cmd:{pytestconfig.getoption('rival')}" if a is RIVAL else a for a in agents]
        result = az.match(*agents, games=scaled(games), seed=zlib.crc32(name.encode()), **options)
        print_match(result)
        assert not result.forfeits
        return result

    return run


@pytest.mark.parametrize("name", CASES)
def test_match(play, figures, name):
    first, second, seconds, games, at_least, rules = CASES[name]
    result = play(name, first, second, games=games, limit=az.Limit(seconds), rules=rules)
    low, high = result.score_interval
    unit = f"% ({100 * low:.1f} to {100 * high:.1f}), {result.games:,} games"
    figures.add(name, 100 * result.score, unit, at_least=100 * at_least)


# The games between neighbors, and between the two highest levels.
LADDERS = {
    "classic_2": (az.Rules(), 200, 60),
    "classic_4": (az.Rules(players=4), 200, 100),
    "pavilion_2": (az.Rules("pavilion"), 60, 20),
    "sintra_2": (az.Rules("sintra"), 60, 20),
    "duel_2": (az.Rules("duel"), 240, 20),
    "garden_2": (az.Rules("garden"), 60, 20),
}


@pytest.mark.parametrize("ladder", LADDERS)
def test_level_ratings(play, figures, ladder):
    """Each level plays the one below it, since a wider gap would say little."""
    rules, games, highest = LADDERS[ladder]
    for level in list(LEVELS)[1:]:
        pair, count = (f"level:{level}", f"level:{level - 1}"), games if level < 10 else highest
        result = play("level_ratings", *pair, games=count, limit=az.Limit(nodes=1), rules=rules)
        low, high = result.score_interval
        unit = (
            f"% ({100 * low:.1f} to {100 * high:.1f}), {result.elo:+.0f} Elo, {result.games} games"
        )
        figures.add(f"{ladder}: {pair[0]}", 100 * result.score, unit, at_least=100 / rules.players)


@pytest.mark.parametrize("rollouts", [1, 8, 128])
def test_rollouts_per_leaf(play, figures, rollouts):
    pair = f"mcts:policy=random,rollouts={rollouts}", "mcts:policy=random,rollouts=32"
    result = play("rollouts_per_leaf", *pair, games=100, limit=az.Limit(0.005))
    low, high = result.score_interval
    figures.add(pair[0], 100 * result.score, f"% ({100 * low:.1f} to {100 * high:.1f})")
