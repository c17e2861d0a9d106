"""``best``, ``mcts`` and ``alphabeta``: the core's player as an agent."""

import time
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._base.checks import seed_or_random
from .._base.limit import Limit, checked_limit
from .._batch.policies import checked_policy
from .._game.moves import require_mover
from .._game.rules import Rules, require_ability
from .._storage.weights import load_evaluation, shipped_evaluation
from .base import NamedAgent
from .values import Analysis, MoveValue

DEFAULT_LIMIT = Limit(seconds=1)
_EVALUATIONS = ("linear", "network")


@dataclass(frozen=True)
class SearchOptions:
    engine: str = "best"
    leaves: str | None = None
    """A kind of evaluation, or a policy for rollouts. By default, the best that the rules have."""
    limit: Limit | None = None
    """If given, it replaces the caller's."""
    threads: int = 1
    megabytes: int | None = None
    weights: str | None = None
    rollouts: int | None = None
    exploration: float | None = None

    def player(self, rules: Rules) -> _core.Player:
        return _core.Player(
            rules.initial_state(),
            self.engine,
            self._leaves(rules),
            self.rollouts,
            self.exploration,
            self.threads,
            self.megabytes and self.megabytes << 20,
        )

    def _leaves(self, rules: Rules) -> object:
        has_network = self.weights or _core.VARIANTS[rules.variant].weights
        kind = self.leaves or ("network" if has_network else "greedy")
        if kind not in _EVALUATIONS:
            return checked_policy(kind).native
        require_ability(rules, "weights", "a search with an evaluation")
        if self.weights is not None:
            return load_evaluation(self.weights, rules)
        return shipped_evaluation(rules, kind if rules.players == 2 else "network")


class NativeAgent(NamedAgent):
    """Keeps a native player for the rules that it last met."""

    def __init__(self, options: SearchOptions) -> None:
        self.threads = options.threads
        self._options = options
        self._seed = seed_or_random(None)
        self._rules: Rules | None = None
        self._native: _core.Player | None = None

    def prepare(self, rules: Rules) -> None:
        self._player(rules)

    def reset(self, seed: int) -> None:
        self._seed = seed_or_random(seed)
        if self._native is not None:
            self._native.reset(self._seed)

    def _player(self, rules: Rules) -> _core.Player:
        if self._native is None or rules != self._rules:
            self._native, self._rules = self._options.player(rules), rules
            self._native.reset(self._seed)
        return self._native

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_rules": None, "_native": None}


class Searcher(NativeAgent):
    """An agent that can rank moves."""

    def analyze(self, state: _core.State, limit: Limit | None, top: int) -> Analysis:
        began = time.perf_counter()
        player = self._player(require_mover(state).rules)
        found = player.analyze(state, *self._left(checked_limit(limit), began), top)
        moves = tuple(MoveValue(**move) for move in found["moves"][:top])
        return Analysis(moves, found["nodes"], found["depth"], time.perf_counter() - began)

    def _choose(self, state: _core.State, limit: Limit) -> int:
        began = time.perf_counter()
        return self._player(state.rules).choose(state, *self._left(limit, began))

    def _left(self, limit: Limit, began: float) -> tuple[float | None, int | None]:
        """The limit, less any time that went on loading weights."""
        limit = self._options.limit or limit
        if limit.seconds is None and limit.nodes is None:
            limit = DEFAULT_LIMIT
        return limit.seconds and limit.seconds - (time.perf_counter() - began), limit.nodes
