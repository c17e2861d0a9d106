"""The policies that need no search, as players."""

import random
from typing import Any

from .. import _core
from .._base.checks import seed_or_random
from .._base.limit import Limit
from .._batch.policies import checked_seat
from .._game.rules import Rules
from .base import NamedAgent


class PolicyAgent(NamedAgent):
    _native: tuple[Rules, _core.Chooser] | None = None  # for the rules that it last met

    def __init__(self, policy: object) -> None:
        self._policy = policy
        self._random = random.Random()

    def prepare(self, rules: Rules) -> None:
        self._chooser(rules)

    def reset(self, seed: int) -> None:
        self._random.seed(seed_or_random(seed))

    def _choose(self, state: _core.State, limit: Limit) -> int:
        return self._chooser(state.rules).choose(state, self._random.getrandbits(64))

    def _chooser(self, rules: Rules) -> _core.Chooser:
        if self._native is None or self._native[0] != rules:
            policy = checked_seat(self._policy).native(rules)
            self._native = rules, _core.Chooser(rules.initial_state(), policy)
        return self._native[1]

    def __getstate__(self) -> dict[str, Any]:
        return {"_random": self._random}
