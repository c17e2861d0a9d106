"""Self-play with guided_search: the training data of one AlphaZero generation."""

import argparse

import numpy as np

import azul_fast as az

RULES = az.Rules("classic", players=2)
LAYOUT = az.ObservationLayout(RULES)


def evaluate(observations: np.ndarray, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Your network goes here. This one has even priors, and counts points and tiles."""
    seen = LAYOUT.split(observations.astype(np.float32))
    worth = seen["scores"] + seen["lines"].sum(axis=(2, 3)) / 2 - 1.5 * seen["floors"]
    return masks, np.tanh((worth[:, 0] - worth[:, 1]) / 10)


def self_play(games: int, simulations: int, seed: int) -> dict[str, np.ndarray]:
    """A row for each move: what the mover saw, the search's policy, and the mover's result."""
    rng = np.random.default_rng(seed)
    env = az.VectorEnv(RULES, games, seed)
    step = env.reset()
    unfinished, samples = [[] for _ in range(games)], []
    while games > 0:  # a slot restarts by itself, so every batch is full
        search = az.guided_search(
            env.states(), evaluate, simulations, noise=0.25, seed=rng.integers(2**63)
        )
        policies = search.visits / simulations
        for index, moves in enumerate(unfinished):
            moves.append((step.observations[index], policies[index], step.to_move[index]))
        step = env.step([rng.choice(len(policy), p=policy) for policy in policies])
        for index in np.flatnonzero(step.terminated | step.truncated):
            rewards, moves = step.rewards[index], unfinished[index]
            samples += [(seen, policy, rewards[seat]) for seen, policy, seat in moves]
            unfinished[index], games = [], games - 1
    columns = map(np.array, zip(*samples, strict=True))
    return dict(zip(("observations", "policies", "values"), columns, strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=256)
    parser.add_argument("--simulations", type=int, default=100)
    parser.add_argument("--out", default="self_play.npz")
    options = parser.parse_args()
    data = self_play(options.games, options.simulations, seed=1)
    np.savez_compressed(options.out, **data)
    print(f"Wrote {len(data['values']):,} positions to {options.out}")
