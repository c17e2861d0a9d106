"""``best``, ``mcts`` and ``alphabeta``: the core's player as an agent."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._base.checks import seed_or_random
from .._base.errors import AzulError
from .._base.limit import Limit, checked_limit
from .._batch.policies import checked_seat
from .._game.rules import Rules
from .._storage.weights import Weights, load_evaluation, shipped_evaluation
from .base import NamedAgent
from .values import Analysis, MoveValue

DEFAULT_LIMIT = Limit(seconds=1)
_NO_LIMIT = Limit()
_EVALUATIONS = ("linear", "network")


@dataclass(frozen=True)
class SearchOptions:
    """A searcher's kind, and the options in its name. Their limit replaces the caller's."""

    engine: str = "best"
    policy: str | None = None
    eval: str | None = None
    seconds: float | None = None
    nodes: int | None = None
    threads: int = 1
    memory: int | None = None  # in megabytes
    rollouts: int | None = None
    exploration: float | None = None
    level: int = 0
    weights: str | None = None
    pinned: bytes | None = None
    """What ``weights`` once held, to be played with wherever and whenever the search runs."""

    def __post_init__(self) -> None:
        if self.weights and self.eval:
            raise AzulError("give alphabeta either eval or weights: a file holds its own kind")
        if self.weights and self.policy not in (None, "network"):
            raise AzulError(f"mcts uses weights with policy=network, not with policy={self.policy}")

    def player(self, rules: Rules) -> _core.Player:
        return _core.Player(
            rules.initial_state(),
            self.engine,
            self._leaves(rules),
            self.rollouts,
            self.exploration,
            self.threads,
            self.memory and self.memory << 20,
            self.level,
        )

    def _leaves(self, rules: Rules) -> object:
        usual = "greedy"
        if self.weights or self.engine == "best":
            usual = "network"
        kind = self.policy or self.eval or ("linear" if self.engine == "alphabeta" else usual)
        if kind not in _EVALUATIONS:
            return checked_seat(kind).native(rules)
        if self.pinned is not None:
            return Weights.from_bytes(self.pinned).evaluation()
        if self.weights is not None:
            return load_evaluation(self.weights, rules)
        has_kind = rules.players == 2 and (self.eval or kind in _core.VARIANTS[rules.variant].kinds)
        return shipped_evaluation(rules, kind if has_kind else "network")


class NativeAgent(NamedAgent):
    """Keeps a native player for the rules that it last met."""

    def __init__(self, options: SearchOptions) -> None:
        self.threads = options.threads
        self.options = options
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
            self._native, self._rules = self.options.player(rules), rules
            self._native.reset(self._seed)
        return self._native

    def __getstate__(self) -> dict[str, Any]:
        return {"_seed": self._seed}


class Searcher(NativeAgent):
    """An agent that can rank moves."""

    def analyze(
        self,
        state: _core.State,
        limit: Limit | None,
        top: int,
        only: Sequence[int] = (),
        progress: Callable[[Analysis], object] | None = None,
    ) -> Analysis:
        began = time.perf_counter()

        def analysis(found: "_core.Report") -> Analysis:
            return Analysis(
                tuple(MoveValue(**move) for move in found["moves"][:top]),
                found["nodes"],
                found["depth"],
                time.perf_counter() - began,
                found["win_chances"],
                found["margins"],
            )

        player = self._player(state.rules)
        left = self._left(checked_limit(limit), began)
        report = None if progress is None else lambda found: progress(analysis(found))
        return analysis(player.analyze(state, *left, top, only, report))

    def _choose(self, state: _core.State, limit: Limit) -> int:
        began = time.perf_counter()
        return self._player(state.rules).choose(state, *self._left(limit, began))

    def _left(self, limit: Limit, began: float) -> tuple[float | None, int | None]:
        """The limit, less any time that went on loading weights."""
        own = Limit(self.options.seconds, self.options.nodes)
        limit = next(one for one in (own, limit, DEFAULT_LIMIT) if one != _NO_LIMIT)
        return limit.seconds and limit.seconds - (time.perf_counter() - began), limit.nodes
