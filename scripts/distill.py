"""Fit the weights of `skilled`, and store them with the shipped weights.

    python scripts/distill.py classic 2 --positions 120000

Run it for every shipped table of an edition whose terms have changed.

The loss is mostly the points that `skilled` would give away, by the network's margin after each
move: so few weights cannot learn every move, and should learn those that matter. The rest is the
cross-entropy of the move of `best`. The first lessons come from games of `network`, and the later
ones from its own. Where the terms cannot express the network's plans, half of a plan is worse than
`greedy`'s whole one, and --caution keeps the weights near that.
"""

import argparse
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import numpy as np

import azul_fast as az
from azul_fast import _core
from azul_fast._batch.policies import checked_seat
from azul_fast._storage.weights import skilled_key

BATCH = 256
PASSES = 4
IMITATION = 0.1  # of the loss
DECAY = 1e-5  # on the squares of the weights,
PRIOR_DECAY = 2e-3  # or of their changes, where the edition has a prior
CENTERING = 2e-3  # on the square of the best ratings, which must stay well within a byte
GAMES_A_TIME = 8


class Lesson(NamedTuple):
    terms: np.ndarray  # by move
    losses: np.ndarray  # by move, in points
    best: int


def positions(rules: az.Rules, policy: object, seed: int) -> Iterator[az.State]:
    """Of games in which a seat now and then is `greedy`, so that weak play is met too."""
    seats = ["greedy" if (seed + seat) % 5 == 0 else policy for seat in range(rules.players)]
    batch = _core.simulate(rules.initial_state(), GAMES_A_TIME, seats, seed, 0, 1, True)
    for log in batch["events"]:
        states = az.Record(rules.variant, rules.players, log.splitlines()).states()
        yield from (state for state in states if state.to_move is not None)


def lessons(
    tables: list[az.Rules], policy: object, count: int, options: argparse.Namespace, seed: int
) -> list[Lesson]:
    found: list[Lesson] = []
    teachers = {rules: az.make_agent("best:memory=1") for rules in tables}
    greedy = az.make_agent("greedy")
    greedy.reset(seed)
    while len(found) < count:
        rules = tables[(seed := seed + 1) % len(tables)]
        teachers[rules].reset(seed)
        listed = [(s, *_core.skilled_terms(s)) for s in positions(rules, policy, seed)]
        listed = [each for each in listed if len(each[1]) > 1]
        afters = [state.play(action) for state, actions, _ in listed for action in actions]
        ends = np.cumsum([len(actions) for _, actions, _ in listed])
        margins = np.split(az.evaluate(afters).margins, ends[:-1])
        for (state, actions, terms), by_move in zip(listed, margins, strict=True):
            best = actions.index(teachers[rules].choose(state, az.Limit(nodes=options.nodes)))
            own = by_move[:, state.to_move]
            if options.caution:
                usual = actions.index(state._first_twin(greedy.choose(state)))
                own[usual] += options.caution
                best = best if own[best] > own[usual] else usual
            found.append(Lesson(terms, own.max() - own, best))
    return found


def slope(weights: np.ndarray, batch: list[Lesson]) -> np.ndarray:
    terms = np.concatenate([lesson.terms for lesson in batch])
    losses = np.concatenate([lesson.losses for lesson in batch])
    sizes = np.array([len(lesson.losses) for lesson in batch])
    firsts = np.cumsum(sizes) - sizes
    chances = np.exp(weights[terms].sum(axis=1))
    totals = np.add.reduceat(chances, firsts).repeat(sizes)
    chances /= totals
    expected = np.add.reduceat(chances * losses, firsts).repeat(sizes)
    by_move = chances * (
        IMITATION + (1 - IMITATION) * (losses - expected) + CENTERING * np.log(totals)
    )
    by_move[firsts + [lesson.best for lesson in batch]] -= IMITATION
    matter = np.abs(by_move) > 1e-3
    sums = np.bincount(terms[matter].ravel(), by_move[matter].repeat(terms.shape[1]), len(weights))
    sums[0] = 0  # padding
    return sums / len(batch)


def fitted(prior: np.ndarray, taught: list[Lesson]) -> np.ndarray:
    """By Adam, at a falling rate, and as the core takes them."""
    weights, (mean, square) = prior.copy(), np.zeros((2, len(prior)))
    decay = PRIOR_DECAY if prior.any() else DECAY
    random, steps = np.random.default_rng(1), PASSES * len(taught) // BATCH
    for step in range(steps):
        slopes = slope(weights, [taught[n] for n in random.integers(len(taught), size=BATCH)])
        slopes += 2 * decay * (weights - prior)
        mean += 0.1 * (slopes - mean)
        square += 0.01 * (slopes**2 - square)
        rate = 0.1 * min((step + 1) / 20, 1 - step / steps)
        weights -= rate * mean / (np.sqrt(square) + 1e-4)
    return np.round(weights * _core.SKILLED_PER_LOGIT).clip(-127, 127).astype(np.int8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wall", choices=sorted({each.weights for each in _core.VARIANTS.values()}))
    parser.add_argument("players", type=int)
    parser.add_argument("--positions", type=int, default=40_000)
    parser.add_argument("--nodes", type=int, default=100, help="of best, for each position")
    parser.add_argument("--caution", type=float, default=0, help="points for greedy's move")
    parser.add_argument("--out", default=resources.files("azul_fast") / "weights" / "skilled.npz")
    options = parser.parse_args()

    served = [name for name, each in _core.VARIANTS.items() if each.weights == options.wall]
    tables = [az.Rules(name, options.players) for name in served]
    prior = np.array(_core.skilled_prior(tables[0].initial_state())) / _core.SKILLED_PER_LOGIT
    network, first = checked_seat("network").native(tables[0]), options.positions // 4
    taught = lessons(tables, network, first, options, seed=0)
    pupil = ("skilled", fitted(prior, taught).tobytes(), 0, 0)
    taught += lessons(tables, pupil, options.positions - first, options, seed=1 << 32)

    path = Path(str(options.out))
    stored = dict(np.load(path)) if path.exists() else {}
    stored[skilled_key(tables[0])] = fitted(prior, taught)
    np.savez_compressed(path, **dict(sorted(stored.items())))


if __name__ == "__main__":
    main()
