"""The vector environment, a compiled policy and guided search, on one thread."""

import importlib

import numpy as np
import pytest
from building import EXAMPLES, example
from stepping import random_actions
from support import needs_extra

import azul_fast as az

GAMES = 1024
TARGET = 5_000_000


@pytest.mark.parametrize(
    ("variant", "players", "buffers"),
    [
        ("classic", 2, "new arrays"),
        ("classic", 2, "out="),
        ("classic", 4, "new arrays"),
        ("gray", 2, "new arrays"),
        ("pavilion", 2, "new arrays"),
    ],
)
def test_vector_env(timed, scaled, figures, variant, players, buffers):
    """Random games are recorded first, so that only the environment is timed."""
    env, rng = az.VectorEnv(az.Rules(variant, players), GAMES, seed=1), np.random.default_rng(1)
    last, moves = env.reset(), []
    for _ in range(scaled(500)):
        moves.append(random_actions(last.masks, rng))
        last = env.step(moves[-1])
    out = env.reset() if buffers == "out=" else None

    def replay():
        step = env.reset(1)
        for actions in moves:
            step = env.step(actions, out=out)
        return step

    step, seconds = timed(replay)
    assert np.array_equal(step.observations, last.observations)
    figures.add(
        f"VectorEnv, {variant}, {players} players, {buffers}",
        GAMES * len(moves) / seconds,
        "steps/s",
        at_least=TARGET if (variant, players) == ("classic", 2) else None,
    )


def test_the_example_policy_compiled(timed, scaled, figures, tmp_path):
    needs_extra("Cython", "examples")
    example("compiled_policy")["build"](EXAMPLES / "tidy.pyx", tmp_path)
    policy = importlib.import_module("tidy").policy
    run, seconds = timed(lambda: az.simulate(az.Rules(), scaled(20_000), policy, seed=1))
    assert run.scores.mean() > 20
    figures.add("tidy, compiled", run.moves.sum() / seconds, "moves/s")


def test_the_example_policy_in_python(timed, scaled, figures):
    tidy, limit = example("first_bot")["tidy"], az.Limit()

    def play():
        moves = 0
        for seed in range(scaled(200)):
            state = az.Rules().initial_state()
            while not state.is_over:
                if state.needs_deal:
                    state = state.deal(state.sample_deal(seed))
                state, moves = state.play(tidy(state, limit)), moves + 1
        return moves

    moves, seconds = timed(play)
    figures.add("tidy, in Python", moves / seconds, "moves/s")
    figures.compare("tidy, compiled / in Python", "tidy, compiled", "tidy, in Python", 20)


@pytest.mark.parametrize(("positions", "simulations"), [(1, 2000), (256, 200)])
def test_guided_search(timed, scaled, figures, positions, simulations):
    """The evaluator's answers are ready, so this is the search's own cost."""
    states, rng = [az.Game(seed=seed).state for seed in range(positions)], np.random.default_rng(1)
    priors = rng.random((positions, az.Rules().num_actions), np.float32)
    values = np.zeros(positions, np.float32)

    def evaluate(observations, masks):
        return priors[: len(masks)], values[: len(masks)]

    search, seconds = timed(lambda: az.guided_search(states, evaluate, scaled(simulations), seed=1))
    name = f"guided_search, batches of {positions}"
    figures.add(name, search.visits.sum() / seconds, "simulations/s")
