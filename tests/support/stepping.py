"""Random play in a VectorEnv, and comparisons of its results."""

import numpy as np

import azul_fast as az


def random_actions(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=1)


def run(env, step, steps, seed=0):
    """The results of so many random steps, from the position that `step` shows."""
    rng = np.random.default_rng(seed)
    return [step := env.step(random_actions(step.masks, rng)) for _ in range(steps)]


def as_bytes(*steps):
    return [array.tobytes() for step in steps for array in step]


def copied(step):
    return az.Step(*(array.copy() for array in step))
