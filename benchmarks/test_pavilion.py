"""Whole games of Summer Pavilion, on the core and on the reference engine."""

import random

import pytest

import azul_fast as az

GAMES = {"random": 40_000, "greedy": 4_000}
REFERENCE_GAMES = 20


@pytest.mark.parametrize("policy", GAMES)
@pytest.mark.parametrize(
    ("variant", "players"), [("pavilion", 2), ("pavilion", 4), ("pavilion-gray", 2)]
)
def test_games(timed, scaled, figures, variant, players, policy):
    rules, games = az.Rules(variant, players), scaled(GAMES[policy])
    run, seconds = timed(lambda: az.simulate(rules, games, policy, seed=1, threads=1))
    assert run.rounds.tolist() == [6] * games
    target = 50_000 if (policy, players) == ("random", 2) else None
    name = f"{policy} {variant}, {players} players"
    figures.add(name, games / seconds, "games/s", at_least=target)


def test_games_on_the_reference_engine(timed, scaled, figures):
    start, games = az.reference.Rules("pavilion").initial_state(), scaled(REFERENCE_GAMES)

    def play_games():
        rng = random.Random(1)
        for _ in range(games):
            state = start
            while not state.is_over:
                if state.needs_deal:
                    state = state.deal(state.sample_deal(rng.getrandbits(64)))
                else:
                    state = state.play(rng.choice(state.legal_actions()))

    _, seconds = timed(play_games)
    core = "random pavilion, 2 players"
    figures.add(f"{core}, reference", games / seconds, "games/s")
    figures.compare(f"{core} / reference", core, f"{core}, reference", at_least=100)
