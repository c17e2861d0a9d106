"""A dataset's rows for a range of games. A cluster's workers run this too."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import _core
from .._base.extras import require
from .._base.limit import Limit
from .._batch.simulation import Plan
from .._game.events import apply_deal, is_deal
from .._search.estimates import evaluate
from .._search.solve import Solution, solve

_SOLVER_MEGABYTES = 16  # for each thread


def arrow(module: str = "pyarrow") -> Any:
    return require(module, extra="dataset")


@dataclass(frozen=True)
class Rows:
    plan: Plan
    observations: bool
    masks: bool
    solve_nodes: int | None

    def table(self, games: range) -> Any:
        """A row for each move of these games, which count from the plan's first."""
        pa, batch = arrow(), self.plan.play(games.start, len(games), events=True)
        states, moves, actions = _replayed(self.plan.start, batch["events"])
        lengths, rows = batch["moves"].astype(np.int64), np.arange(len(states))
        game = np.repeat(np.arange(len(games)), lengths)
        movers = np.array([state.to_move for state in states], np.int8)
        shares = batch["won"] / batch["won"].sum(axis=1, keepdims=True)
        estimates = evaluate(states)
        columns = {
            "game": game + (self.plan.first_game + games.start),
            "turn": (rows - (np.cumsum(lengths) - lengths)[game]).astype(np.int16),
            "round": np.array([state.round for state in states], np.int8),
            "position": pa.array(list(map(str, states)), pa.string()),
            "to_move": movers,
            "move": pa.array(moves, pa.string()),
            "action": np.array(actions, np.int16),
            "final_scores": _lists(batch["scores"][game]),
            "result": shares[game, movers].astype(np.float32),
            "win_chance": estimates.win_chances[rows, movers],
            "margin": estimates.margins[rows, movers],
        }
        if self.observations:
            seen = np.array(list(map(_core.observe, states, movers.tolist())))
            columns["observation"] = _lists(seen)
        if self.masks:
            legal = np.zeros((len(states), self.plan.start.rules.num_actions), np.bool_)
            for mask, state in zip(legal, states, strict=True):
                mask[state.legal_actions()] = True
            columns["mask"] = _lists(legal)
        if self.solve_nodes is not None:
            columns |= self._solved(states)
        return pa.table(columns)

    def _solved(self, states: list[_core.State]) -> dict[str, Any]:
        def attempt(state: _core.State) -> Solution | None:
            if not _core.may_end(state):
                return None
            return solve(state, Limit(nodes=self.solve_nodes), memory_mb=_SOLVER_MEGABYTES)

        if self.plan.threads == 1:  # Ctrl-C reaches only this thread
            found = list(map(attempt, states))
        else:
            with ThreadPoolExecutor(self.plan.threads) as pool:
                found = list(pool.map(attempt, states))
        pa = arrow()
        outcomes = [one.outcome if one and one.outcome != "unknown" else None for one in found]
        return {
            "solved_lower": pa.array([one and one.lower for one in found], pa.int16()),
            "solved_upper": pa.array([one and one.upper for one in found], pa.int16()),
            "solved_outcome": pa.array(outcomes, pa.string()),
        }


def _replayed(
    start: _core.State, logs: list[str]
) -> tuple[list[_core.State], list[str], list[int]]:
    """The position before each move, and the move as text and as a number."""
    states, moves, actions = [], [], []
    for log in logs:
        state = start
        for event in log.splitlines():
            if is_deal(event):
                state, _ = apply_deal(state, event)
                continue
            states.append(state)
            moves.append(event)
            actions.append(action := state.parse_action(event))
            state = state.play(action)
    return states, moves, actions


def _lists(array: np.typing.NDArray[Any]) -> Any:
    return arrow().FixedSizeListArray.from_arrays(array.ravel(), array.shape[1])
