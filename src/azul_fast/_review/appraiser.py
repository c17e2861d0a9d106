"""Values positions for every seat, with the search and the solver that ``best`` uses."""

import random
import time
from dataclasses import replace

from .. import _core
from .._agents.best import Best
from .._agents.budget import Budget
from .._agents.searchers import SearchOptions
from .._limit import MAX_NODES, Limit
from .._rules import Rules
from .._simulation import simulate
from .._solve import remainder
from .outlook import Outlook

# The default nodes a move, by the kind of search. Each makes a review take several seconds.
ALPHA_BETA_NODES = 300_000
NETWORK_TREE_NODES = 30_000
ROLLOUT_TREE_NODES = 2_000
# The solver's nodes are the cheapest, so it gets this many for each of a search's.
SOLVER_NODES_PER_NODE = 10
SAMPLED_DEALS = 16
_ROLLOUT_BATCH = 64
_WIN_CHANCES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Appraiser(Best):
    """Every search starts afresh from one seed with one limit, so that their values compare.

    ``limit`` is a move's. A move takes two searches, after it and after the best one; or, without
    a network, one search and two sets of games.
    """

    def __init__(self, rules: Rules, limit: Limit, seed: int, threads: int) -> None:
        super().__init__(SearchOptions(threads=threads))
        self._model: _core.Evaluation | None = None  # None where the search plays games out
        self.reset(seed)
        self.prepare(rules)
        if limit.seconds is None and limit.nodes is None:
            limit = Limit(nodes=self._default_nodes())
        self._limit = remainder(limit, 0, 0, 2 if self._model else 3)

    def outlook(self, state: _core.State) -> Outlook:
        if state.to_move is None or not _core.may_end(state):
            return self._estimate(state)
        return self._with_proof(state, state.to_move, self._prove(state, None))

    def after_move(self, state: _core.State, action: int) -> Outlook:
        """The values that ``outlook`` gives after a move, perhaps without a line."""
        after = state.play(action)
        return self.outlook(after) if self._model else self._unsearched(after)

    def secured_by(self, state: _core.State, action: int) -> int | None:
        """The mover's margin after a move, if the solver can fix it."""
        return _fixed_margin(self._prove(state, action))

    def after_any_deal(self, state: _core.State) -> Outlook:
        """The mean of ``outlook`` over the deals that might come."""
        if self._model is None:  # each game that is played out draws its own deal
            return self._played_out(state)
        seeds = random.Random(self._seed)
        deals = (state.sample_deal(seeds.getrandbits(64)) for _ in range(SAMPLED_DEALS))
        return Outlook.mean([self.outlook(state.deal(deal)) for deal in deals])

    def _evaluation(self, rules: Rules, kind: str) -> "_core.Evaluation":
        self._model = super()._evaluation(rules, kind)
        return self._model

    def _default_nodes(self) -> int:
        if isinstance(self._native, _core.AlphaBeta):
            return ALPHA_BETA_NODES
        return NETWORK_TREE_NODES if self._model else ROLLOUT_TREE_NODES

    def _estimate(self, state: _core.State) -> Outlook:
        if state.to_move is None:
            return self._unsearched(state)
        self.reset(self._seed)
        (move,), _ = self._search(state, Budget(self._limit), 1)
        if self._model is None:
            found = self._played_out(state)
        elif len(state.scores) == 2:
            found = Outlook.of_duel(state.to_move, move.win_chance, move.margin)
        else:
            # A search reports the mover's value alone. The positions along its line give all.
            along = []
            for action in move.pv:
                state = state.play(action)
                along.append(self._unsearched(state))
            found = along[-1] if move.proven else Outlook.mean(along)
        return replace(found, line=move.pv)

    def _unsearched(self, state: _core.State) -> Outlook:
        if state.is_over:
            return Outlook.of_result(state)
        if self._model is None:
            return self._played_out(state)
        return Outlook(*self._model.estimate(state))

    def _played_out(self, state: _core.State) -> Outlook:
        """The mean of greedy games. They share seeds, so most luck cancels between positions."""
        limit, began, batches = self._limit, time.perf_counter(), list[Outlook]()
        size = _ROLLOUT_BATCH if limit.nodes is None else min(max(limit.nodes, 1), _ROLLOUT_BATCH)
        while True:
            first = len(batches) * size
            run = simulate(
                state,
                size,
                policy="greedy",
                seed=self._seed,
                threads=self.threads,
                first_game=first,
            )
            batches.append(Outlook.of_games(run.scores, run.won))
            left = remainder(limit, time.perf_counter() - began, first + size)
            if 0 in (left.seconds, left.nodes):
                return Outlook.mean(batches)

    def _prove(self, state: _core.State, action: int | None) -> "_core.Proof":
        seconds, nodes = self._limit.seconds, self._limit.nodes
        if nodes is not None:
            nodes = min(nodes * SOLVER_NODES_PER_NODE, MAX_NODES)
        solver = self._solver(state, Budget(Limit(seconds, nodes)))
        return solver.solve(seconds, nodes, "margin", action)

    def _with_proof(self, state: _core.State, seat: int, proof: "_core.Proof") -> Outlook:
        """An estimate, corrected by whatever the solver proved about the real game."""
        secured, outcome, lower = _fixed_margin(proof), proof["outcome"], proof["lower"]
        line, players = tuple(proof["pv"]), len(state.scores)
        if players == 2 and secured is not None:
            found = Outlook.of_duel(seat, _WIN_CHANCES[outcome], secured)
            return replace(found, line=line, secured=secured)

        found = self._estimate(state)
        if secured is None and outcome != "win":
            line = found.line
        if players == 2:
            margin = found.margins[seat] if lower is None else max(found.margins[seat], lower)
            margin = margin if proof["upper"] is None else min(margin, proof["upper"])
            found = Outlook.of_duel(seat, _WIN_CHANCES.get(outcome, found.wins[seat]), margin)
        elif outcome == "win":
            found = replace(found, wins=tuple(float(each == seat) for each in range(players)))
        return replace(found, line=line, secured=secured)


def _fixed_margin(proof: "_core.Proof") -> int | None:
    settled = proof["lower"] == proof["upper"] and proof["outcome"] != "unknown"
    return proof["lower"] if settled else None
