"""Whole games of the other editions on both engines, and Sintra's solver."""

import random
import statistics

import pytest

import azul_fast as az

GAMES = {"random": 20_000, "greedy": 2_000}
REFERENCE_GAMES = 10
# Of uniform two-player games: a second, and as a multiple of the reference engine's.
TARGETS = {
    "pavilion": (50_000, 100),
    "sintra": (150_000, 300),
    "duel": (50_000, 300),
    "garden": (15_000, 300),
}
OTHER_RULES = [("pavilion", 4), ("pavilion-gray", 2), ("sintra", 4), ("garden", 4)]


@pytest.mark.parametrize("policy", GAMES)
@pytest.mark.parametrize(("variant", "players"), [*((name, 2) for name in TARGETS), *OTHER_RULES])
def test_games(timed, scaled, figures, variant, players, policy):
    rules, games = az.Rules(variant, players), scaled(GAMES[policy])
    run, seconds = timed(lambda: az.simulate(rules, games, policy, seed=1, threads=1))
    assert set(run.end_reasons) == {az.END_REASONS.index("last-round")}
    applies = (policy, players) == ("random", 2) and variant in TARGETS
    name = f"{policy} {variant}, {players} players"
    figures.add(name, games / seconds, "games/s", at_least=TARGETS[variant][0] if applies else None)


@pytest.mark.parametrize("variant", TARGETS)
def test_games_on_the_reference_engine(timed, scaled, figures, variant):
    start, games = az.reference.Rules(variant).initial_state(), scaled(REFERENCE_GAMES)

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
    core = f"random {variant}, 2 players"
    figures.add(f"{core}, reference", games / seconds, "games/s")
    figures.compare(f"{core} / reference", core, f"{core}, reference", at_least=TARGETS[variant][1])


@pytest.mark.parametrize("goal", ["outcome", "margin"])
def test_sintras_last_round(scaled, figures, goal):
    """From its first move, in two-player games of `greedy`. It stops at a minute."""
    solutions = [
        az.solve(first, az.Limit(seconds=60), goal=goal)
        for record in az.simulate(az.Rules("sintra"), scaled(20), "greedy", seed=18).records()
        for first in [next(s for s in record.states() if s.round == 6 and not s.needs_deal)]
    ]
    times = [solution.seconds for solution in solutions]
    name = f"Sintra's last round, {goal}"
    figures.add(f"{name}, median", statistics.median(times), "s")
    figures.add(f"{name}, longest", max(times), "s")
    figures.add(f"{name}, unsolved", sum(not solution.complete for solution in solutions), "rounds")
