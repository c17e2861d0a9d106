"""Steps a second through the PettingZoo and Gymnasium layers, observations and masks included.

The player's choice is part of the time, so it is a cheap one.
"""

import random

import pytest
from support import needs_extra

STEPS = 20_000
VARIANTS = ["classic", "pavilion"]


def any_legal(mask, rng):
    return rng.choice(mask.nonzero()[0].tolist())


@pytest.mark.parametrize("variant", VARIANTS)
def test_pettingzoo(variant, figures, scaled, timed):
    needs_extra("pettingzoo", "pettingzoo")
    from azul_fast.env import pettingzoo

    env, steps = pettingzoo.env(variant=variant), scaled(STEPS)

    def run():
        rng = random.Random(1)
        env.reset(seed=1)
        for _ in range(steps):
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
                observation, *_ = env.last()
            env.step(any_legal(observation["action_mask"], rng))

    _, seconds = timed(run)
    figures.add(f"PettingZoo, {variant}", steps / seconds, "steps/s")


@pytest.mark.parametrize("opponent", ["random", "greedy"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_gymnasium(variant, opponent, figures, scaled, timed):
    needs_extra("gymnasium", "gymnasium")
    from azul_fast.env import gymnasium

    env, steps = gymnasium.AzulEnv(opponent, variant=variant), scaled(STEPS)

    def run():
        rng = random.Random(1)
        _, info = env.reset(seed=1)
        for _ in range(steps):
            _, _, terminated, truncated, info = env.step(any_legal(info["action_mask"], rng))
            if terminated or truncated:
                _, info = env.reset()

    _, seconds = timed(run)
    figures.add(f"Gymnasium, {variant}, against {opponent}", steps / seconds, "steps/s")
