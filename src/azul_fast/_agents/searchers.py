"""``mcts`` and ``alphabeta``: the core's searches as players."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._checks import seed_or_random
from .._errors import AzulError
from .._limit import Limit
from .._moves import require_mover
from .._policies import checked_policy
from .._rules import Rules, require_variant
from .._weights import load_evaluation, shipped_evaluation
from .base import NamedAgent, checked_limit
from .budget import Budget
from .values import Analysis, MoveValue

DEFAULT_LIMIT = Limit(seconds=1)
MEGABYTE = 1 << 20
TABLE_MEGABYTES = 16
TREE_MEGABYTES = 256
ROLLOUTS_PER_LEAF = {"greedy": 1, "random": 32}


@dataclass(frozen=True)
class SearchOptions:
    """The options of every searcher. ``limit``, if given, replaces the caller's."""

    limit: Limit | None = None
    threads: int = 1
    megabytes: int | None = None
    weights: str | None = None


class Searcher(NamedAgent):
    """An agent that can rank moves. A subclass says which native search suits the rules."""

    def __init__(self, options: SearchOptions) -> None:
        self.threads = options.threads
        self._options = options
        self._seed = seed_or_random(None)
        self._rules: Rules | None = None
        self._native: _core.AlphaBeta | _core.TreeSearch | None = None

    @abstractmethod
    def _build(self, rules: Rules) -> "_core.AlphaBeta | _core.TreeSearch": ...

    def prepare(self, rules: Rules) -> None:
        if rules != self._rules:
            self._native = self._build(rules)
            self._native.reset(self._seed)
            self._rules = rules

    def reset(self, seed: int) -> None:
        self._seed = seed_or_random(seed)
        if self._native is not None:
            self._native.reset(self._seed)

    def analyze(self, state: _core.State, limit: Limit | None, top: int) -> Analysis:
        budget = self._start(require_mover(state), checked_limit(limit))
        moves, depth = self._rank(state, budget, top)
        return Analysis(tuple(moves[:top]), budget.nodes_spent, depth, budget.seconds_spent)

    def _choose(self, state: _core.State, limit: Limit) -> int:
        budget = self._start(state, limit)
        actions = state.legal_actions()
        return actions[0] if len(actions) == 1 else self._decide(state, budget)

    def _start(self, state: _core.State, limit: Limit) -> Budget:
        limit = self._options.limit or limit
        budget = Budget(DEFAULT_LIMIT if limit.seconds is None and limit.nodes is None else limit)
        self.prepare(state.rules)
        return budget

    def _decide(self, state: _core.State, budget: Budget) -> int:
        assert self._native is not None
        return self._native.search(state, *budget.left(), 1)["moves"][0]["action"]

    def _rank(self, state: _core.State, budget: Budget, top: int) -> tuple[list[MoveValue], int]:
        return self._search(state, budget, top)

    def _search(
        self, state: _core.State, budget: Budget, top: int, share: float = 1.0
    ) -> tuple[list[MoveValue], int]:
        """The best moves by the native search alone, and its depth."""
        assert self._native is not None
        report = self._native.search(state, *budget.left(share), top)
        budget.nodes_spent += report["nodes"]
        # Alpha-beta prunes, and trusts a table of hashes, so its verdicts are not proofs.
        proves = isinstance(self._native, _core.TreeSearch)
        moves = [
            MoveValue(
                move["action"],
                move["win_chance"],
                move["margin"],
                tuple(move["pv"]),
                move["proven"] if proves else None,
            )
            for move in report["moves"]
        ]
        return moves, report["depth"]

    def _evaluation(self, rules: Rules, kind: str) -> "_core.Evaluation":
        require_variant(rules, _core.EVALUATED_VARIANTS, "a search with an evaluation")
        if self._options.weights is not None:
            return load_evaluation(self._options.weights, rules)
        return shipped_evaluation(rules, kind)

    def _alpha_beta(self, rules: Rules, kind: str) -> "_core.AlphaBeta":
        memory = (self._options.megabytes or TABLE_MEGABYTES) * MEGABYTE
        return _core.AlphaBeta(self._evaluation(rules, kind), self.threads, memory)

    def _tree(
        self, rules: Rules, policy: str, rollouts: int | None, exploration: float | None
    ) -> "_core.TreeSearch":
        memory = (self._options.megabytes or TREE_MEGABYTES) * MEGABYTE
        if policy == "network":
            evaluation = self._evaluation(rules, policy)
            return _core.TreeSearch(evaluation, exploration, self.threads, memory)
        return _core.TreeSearch(
            rules.initial_state(),
            checked_policy(policy).native,
            rollouts or ROLLOUTS_PER_LEAF.get(policy, 1),
            exploration,
            self.threads,
            memory,
        )

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_rules": None, "_native": None}


class AlphaBetaAgent(Searcher):
    def __init__(self, options: SearchOptions, evaluation: str) -> None:
        super().__init__(options)
        self._kind = evaluation

    def _build(self, rules: Rules) -> "_core.AlphaBeta":
        if rules.players != 2:
            raise AzulError(
                f"alphabeta plays two-player games only, not {rules.players}; use best or mcts"
            )
        return self._alpha_beta(rules, self._kind)


class TreeAgent(Searcher):
    def __init__(
        self, options: SearchOptions, policy: str, rollouts: int | None, exploration: float | None
    ) -> None:
        super().__init__(options)
        self._settings = policy, rollouts, exploration

    def _build(self, rules: Rules) -> "_core.TreeSearch":
        return self._tree(rules, *self._settings)
