"""``best``: the strongest search for the rules, and the solver where the game may end."""

from types import MappingProxyType

from .. import _core
from .._moves import distinct_actions
from .._rules import Rules
from .budget import Budget
from .proofs import is_decisive, ranked_with_proofs
from .searchers import MEGABYTE, Searcher, SearchOptions
from .values import MoveValue

# The solver's table is sized to the limit, because making a large one takes time.
_SOLVER_BYTES_PER_NODE = 8
_SOLVER_NODES_PER_SECOND = 10_000_000
_SOLVER_MIN_BYTES = MEGABYTE // 4
_SOLVER_MEGABYTES = 256


def plays_out(rules: Rules) -> bool:
    """Whether ``best`` has no evaluation for these rules, and values positions by rollouts."""
    return rules.variant not in _core.EVALUATED_VARIANTS


class Best(Searcher):
    # Of the limit, before any search, by players. Against a coalition a win is rarely provable.
    SOLVER_SHARES = MappingProxyType({2: 0.4, 3: 0.15, 4: 0.15})
    # An analysis whose solve finished gives the search this share of the rest, and then solves
    # each move. Once the best move is proven, the search only has to order the others.
    SEARCH_SHARE = 0.6
    ORDERING_SHARE = 0.1

    def __init__(self, options: SearchOptions, *, solves: bool = True) -> None:
        super().__init__(options)
        self._solves = solves

    def _build(self, rules: Rules) -> "_core.AlphaBeta | _core.TreeSearch":
        if plays_out(rules) and self._options.weights is None:
            return self._tree(rules, "greedy", None, None)
        if rules.players == 2:
            return self._alpha_beta(rules, "network")
        return self._tree(rules, "network", None, None)

    def _decide(self, state: _core.State, budget: Budget) -> int:
        if self._solves and _core.may_end(state):
            share = self.SOLVER_SHARES[len(state.scores)]
            proof = _solve(self._solver(state, budget), budget, share)
            if is_decisive(proof, state):
                return proof["best"]
        return super()._decide(state, budget)

    def _rank(self, state: _core.State, budget: Budget, top: int) -> tuple[list[MoveValue], int]:
        if not (self._solves and _core.may_end(state)):
            return self._search(state, budget, top)
        solver = self._solver(state, budget)
        root = _solve(solver, budget, self.SOLVER_SHARES[len(state.scores)])
        if not root["complete"]:
            del solver  # freeing its table takes time, which must fall inside the limit
            estimates, depth = self._search(state, budget, top)
            return ranked_with_proofs(state, estimates, root, []), depth

        if is_decisive(root, state):
            every = len(distinct_actions(state))
            estimates, depth = self._search(state, budget, every, self.ORDERING_SHARE)
        else:
            estimates, depth = self._search(state, budget, top, self.SEARCH_SHARE)
        proofs = []
        for move in estimates:
            if not budget.exhausted:
                proofs.append(_solve(solver, budget, action=move.action))
        return ranked_with_proofs(state, estimates, root, proofs), depth

    def _solver(self, state: _core.State, budget: Budget) -> "_core.Solver":
        sizes = [(self._options.megabytes or _SOLVER_MEGABYTES) * MEGABYTE]
        if budget.limit.nodes is not None:
            sizes.append(budget.limit.nodes * _SOLVER_BYTES_PER_NODE)
        if budget.limit.seconds is not None:
            nodes = int(budget.limit.seconds * _SOLVER_NODES_PER_SECOND)
            sizes.append(nodes * _SOLVER_BYTES_PER_NODE)
        return _core.Solver(state, self.threads, max(min(sizes), _SOLVER_MIN_BYTES))


def _solve(
    solver: "_core.Solver", budget: Budget, share: float = 1.0, action: int | None = None
) -> "_core.Proof":
    proof = solver.solve(*budget.left(share), "margin", action)
    budget.nodes_spent += proof["nodes"]
    return proof
