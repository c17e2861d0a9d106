"""Teach sb3-contrib's MaskablePPO to beat the random player.

Needs: pip install ".[gymnasium]" sb3-contrib
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

from azul_fast.env.gymnasium import AzulEnv

TABLES = 64


class RewardEachPoint(gymnasium.Wrapper):
    """Pays each change in the learner's lead at once, which teaches faster than a win does."""

    def reset(self, **options: Any) -> tuple:
        self.lead = 0
        return self.env.reset(**options)

    def step(self, action: int) -> tuple:
        observation, _, terminated, truncated, info = self.env.step(action)
        lead = info["scores"][info["seat"]] - info["scores"][1 - info["seat"]]
        reward, self.lead = lead - self.lead, lead
        return observation, reward, terminated, truncated, info


def against_random(seed: int, wrapper: type[gymnasium.Wrapper] | None = None) -> VecNormalize:
    tables = make_vec_env(lambda: AzulEnv("random"), TABLES, seed, wrapper_class=wrapper)
    return VecNormalize(tables, gamma=0.9)


def score(model: MaskablePPO, games: int, *, sampled: bool) -> float:
    """The share of the points in games that training never sees. A draw counts half."""
    tables = against_random(seed=model.seed + TABLES)
    tables.obs_rms, tables.training = model.get_env().obs_rms, False
    rewards, _ = evaluate_policy(
        model, tables, games, deterministic=not sampled, return_episode_rewards=True
    )
    return (np.mean(rewards) + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=400_000, help="moves to learn from")
    parser.add_argument("--games", type=int, default=2000, help="games for each score")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)  # slow checks
    model = MaskablePPO(
        "MlpPolicy",
        against_random(options.seed, RewardEachPoint),
        learning_rate=lambda remaining: 3e-3 * remaining,
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        gamma=0.9,
        policy_kwargs={"net_arch": [128], "activation_fn": torch.nn.ReLU},
        seed=options.seed,
    )
    print(f"before: {score(model, options.games, sampled=True):.1%} against random", flush=True)
    model.learn(options.steps)
    print(f"after: {score(model, options.games, sampled=False):.1%} against random")
    print(f"{model.num_timesteps:,} steps, {time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
