"""Simulation policies as players: ``random``, ``greedy``, or a compiled one."""

import random

from .. import _core
from .._base.checks import seed_or_random
from .._base.limit import Limit
from .base import NamedAgent


class PolicyAgent(NamedAgent):
    def __init__(self, policy: object) -> None:
        self._policy = policy
        self._random = random.Random()

    def reset(self, seed: int) -> None:
        self._random.seed(seed_or_random(seed))

    def _choose(self, state: _core.State, limit: Limit) -> int:
        return _core.policy_action(state, self._policy, self._random.getrandbits(64))
