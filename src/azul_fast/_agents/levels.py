"""``level:1`` to ``level:10``: ``best`` with a node limit, and with a taste for lesser moves."""

import math
import random
from typing import NamedTuple

from .._checks import seed_or_random
from .._core import State
from .._limit import Limit
from .._rules import Rules
from .base import NamedAgent
from .best import Best, plays_out
from .searchers import SearchOptions


class Strength(NamedTuple):
    nodes: int
    candidates: int  # how many of the best moves it picks among
    temperature: float  # a move this many points of margin worse is e times less likely
    solves: bool


LEVELS = {
    1: Strength(100, 12, 6.0, solves=False),
    2: Strength(100, 8, 3.5, solves=False),
    3: Strength(200, 6, 2.2, solves=False),
    4: Strength(400, 5, 1.4, solves=False),
    5: Strength(1_000, 4, 0.9, solves=False),
    6: Strength(3_000, 3, 0.5, solves=False),
    7: Strength(8_000, 2, 0.25, solves=False),
    8: Strength(25_000, 1, 0.0, solves=True),
    9: Strength(100_000, 1, 0.0, solves=True),
    10: Strength(400_000, 1, 0.0, solves=True),
}


# Where a search plays whole games out, it gets one for so many nodes.
NODES_PER_ROLLOUT = 20


class Level(NamedAgent):
    """It ignores the caller's limit, so that it plays alike on any machine."""

    def __init__(self, strength: Strength) -> None:
        self._strength = strength
        self._best = Best(SearchOptions(), solves=strength.solves)
        self._random = random.Random()

    def prepare(self, rules: Rules) -> None:
        self._best.prepare(rules)

    def reset(self, seed: int) -> None:
        seed = seed_or_random(seed)
        self._best.reset(seed)
        self._random.seed(seed)

    def _choose(self, state: State, limit: Limit) -> int:
        nodes, candidates, temperature, _ = self._strength
        limit = Limit(nodes=nodes // NODES_PER_ROLLOUT if plays_out(state.rules) else nodes)
        if candidates == 1 or temperature == 0 or len(state.legal_actions()) == 1:
            return self._best.choose(state, limit)
        moves = self._best.analyze(state, limit, candidates).moves
        highest = max(move.margin for move in moves)
        weights = [math.exp((move.margin - highest) / temperature) for move in moves]
        return self._random.choices(moves, weights)[0].action
