"""Proving how a round ends the game."""

import math
import numbers
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeAlias, cast

from . import _core, reference
from ._checks import one_of, shown, thread_count
from ._errors import AzulError, IllegalActionError
from ._limit import Limit
from ._moves import distinct_actions, move_identity
from ._rules import require_variant

Goal: TypeAlias = Literal["margin", "outcome"]
Outcome: TypeAlias = Literal["win", "draw", "loss", "unknown"]

ACTIONS_PER_SOURCE = 30
GOALS = ("margin", "outcome")
DEFAULT_MEMORY_MB = 256
MIN_MEMORY_MB = 0.01
MAX_MEMORY_MB = 2**20

# A draw is at least secured, while an unknown outcome may yet be a loss.
_OUTCOME_RANKS = {"loss": 0, "unknown": 1, "draw": 2, "win": 3}


@dataclass(frozen=True)
class Solution:
    """What was proved of the margin: the mover's final score less the best rival's.

    Rivals act together, so with three or four players only a win is a proof about the real game.
    """

    lower: int | None
    """The margin that the mover can secure, assuming the worst of any later round."""
    upper: int | None
    """The margin that the mover cannot exceed, assuming the best of any later round."""
    outcome: Outcome
    """For the mover, tie-break included."""
    best: int
    """An action that is no proven loss, if there is one. Short of that, it secures ``lower``."""
    pv: tuple[int, ...]
    """A line of best play that starts with ``best``."""
    nodes: int
    seconds: float
    complete: bool
    """False if a limit cut the solve short. The bounds still hold, but may be loose."""

    @property
    def exact(self) -> bool:
        """Whether both bounds are the same number."""
        return self.lower is not None and self.lower == self.upper


Solution.__module__ = "azul_fast"


def solve(
    state: _core.State,
    limit: Limit | None = None,
    *,
    goal: str = "margin",
    threads: int = 1,
    memory_mb: float = DEFAULT_MEMORY_MB,
    progress: Callable[[Solution], object] | None = None,
) -> Solution:
    """Search to the end of the round, and bound the mover's final margin under best play.

    ``goal="outcome"`` stops once win, draw or loss is decided. During a long solve, ``progress``
    is called some 20 times a second with what has been proved so far.
    """
    search = _Search(state, limit, goal, threads, memory_mb, progress)
    return search.prove(None, 1, progress)


def solve_moves(
    state: _core.State,
    limit: Limit | None = None,
    *,
    goal: str = "margin",
    threads: int = 1,
    memory_mb: float = DEFAULT_MEMORY_MB,
    progress: Callable[[list[Solution]], object] | None = None,
) -> list[Solution]:
    """Solve every legal move, and return the best first. A solution's ``best`` is its move.

    The moves share ``limit`` evenly, and what one leaves unused goes to those still unsolved.
    """
    search = _Search(state, limit, goal, threads, memory_mb, progress)
    found = {action: unsolved(action) for action in distinct_actions(state)}
    firsts = {move_identity(state, action): action for action in found}
    twins = {action: firsts[move_identity(state, action)] for action in state.legal_actions()}

    def ranked() -> list[Solution]:
        solutions = (_for_twin(found[first], action) for action, first in twins.items())
        return sorted(solutions, key=partial(_merit, search.goal), reverse=True)

    def note(before: Solution, latest: Solution) -> None:
        found[before.best] = _continued(before, latest)
        if progress is not None:
            progress(ranked())

    pending = list(found)
    while True:
        for index, action in enumerate(pending):
            update = partial(note, found[action])
            update(search.prove(action, len(pending) - index, None if progress is None else update))
        left = [action for action in pending if not found[action].complete]
        if len(left) in (0, len(pending)) or search.is_spent():
            return ranked()
        pending = left


def unsolved(action: int) -> Solution:
    """What is known before any search."""
    return Solution(None, None, "unknown", action, (action,), 0, 0.0, complete=False)


def solvable(state: object) -> _core.State:
    """Return ``state`` if it is a position with a seat to move."""
    if isinstance(state, reference.State):
        raise AzulError(
            "solve runs on the core, not on the reference engine; "
            "pass azul_fast.parse_position(str(state))"
        )
    if not isinstance(state, _core.State):
        raise AzulError(f"solve takes a State, such as parse_position returns, not {shown(state)}")
    require_variant(state.rules, _core.SOLVED_VARIANTS, "the solver")
    if state.is_over:
        scores = "-".join(map(str, state.scores))
        raise IllegalActionError(f"the game is over, at {scores}, so there is nothing to solve")
    if state.needs_deal:
        raise IllegalActionError("a deal is awaited, and a round can be solved only once dealt")
    return state


def memory_bytes(megabytes: object) -> int:
    if (
        isinstance(megabytes, numbers.Real)
        and not isinstance(megabytes, bool)
        and megabytes <= MAX_MEMORY_MB
        and not megabytes < MIN_MEMORY_MB
    ):
        return int(float(megabytes) * 2**20)
    raise AzulError(
        f"memory must be from {MIN_MEMORY_MB} to {MAX_MEMORY_MB:,} MB, not {shown(megabytes)}"
    )


def remainder(limit: Limit, seconds: float, nodes: int, shares: int = 1) -> Limit:
    """One of ``shares`` equal parts of what is left of a limit after this much work."""
    return Limit(
        None if limit.seconds is None else max(limit.seconds - seconds, 0) / shares,
        None if limit.nodes is None else max(limit.nodes - nodes, 0) // shares,
    )


class _Search:
    """Checked arguments, a native solver with its table, and the work done against the limit."""

    def __init__(
        self,
        state: object,
        limit: object,
        goal: object,
        threads: object,
        memory_mb: object,
        progress: object,
    ) -> None:
        position = solvable(state)
        if not isinstance(limit, Limit | None):
            raise AzulError(f"limit must be a Limit, such as Limit(seconds=5), not {shown(limit)}")
        if progress is not None and not callable(progress):
            raise AzulError(f"progress must be a function or None, not {shown(progress)}")
        self.goal = cast(Goal, one_of("goal", goal, GOALS))
        self._limit = limit or Limit()
        self._nodes = 0
        self._began = time.perf_counter()
        team, size = thread_count(threads), memory_bytes(memory_mb)
        with _enough_memory():
            self._solver = _core.Solver(position, team, size)

    def prove(
        self, action: int | None, shares: int, progress: Callable[[Solution], object] | None
    ) -> Solution:
        """Solve the position, or one move, within one of ``shares`` parts of the limit's rest."""
        began = time.perf_counter()
        limit = remainder(self._limit, began - self._began, self._nodes, shares)

        def solution(proof: "_core.Proof") -> Solution:
            return Solution(
                proof["lower"],
                proof["upper"],
                proof["outcome"],
                proof["best"],
                tuple(proof["pv"]),
                proof["nodes"],
                time.perf_counter() - began,
                proof["complete"],
            )

        report = None if progress is None else lambda proof: progress(solution(proof))
        with _enough_memory():
            proof = self._solver.solve(limit.seconds, limit.nodes, self.goal, action, report)
        self._nodes += proof["nodes"]
        return solution(proof)

    def is_spent(self) -> bool:
        left = remainder(self._limit, time.perf_counter() - self._began, self._nodes)
        return 0 in (left.seconds, left.nodes)


@contextmanager
def _enough_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise AzulError("not enough memory for the solver's table; allow it less") from None


def _for_twin(solution: Solution, action: int) -> Solution:
    """A move's solution for an equal factory: the two factories swap roles along the line."""
    if action == solution.best:
        return solution
    step = action - solution.best
    shifts = {solution.best // ACTIONS_PER_SOURCE: step, action // ACTIONS_PER_SOURCE: -step}
    line = tuple(move + shifts.get(move // ACTIONS_PER_SOURCE, 0) for move in solution.pv)
    return replace(solution, best=action, pv=line, nodes=0, seconds=0.0)


def _continued(before: Solution, latest: Solution) -> Solution:
    """Join two attempts at one move. A small table may have forgotten what the first proved."""
    joined = replace(
        latest, nodes=before.nodes + latest.nodes, seconds=before.seconds + latest.seconds
    )
    if latest.complete:
        return joined
    if _lowest(before) > _lowest(latest):
        joined = replace(joined, lower=before.lower, pv=before.pv)
    if _highest(before) < _highest(latest):
        joined = replace(joined, upper=before.upper)
    return replace(joined, outcome=before.outcome) if latest.outcome == "unknown" else joined


def _merit(goal: Goal, solution: Solution) -> tuple[float, ...]:
    rank = _OUTCOME_RANKS[solution.outcome]
    if goal == "outcome":
        return rank, _lowest(solution), _highest(solution)
    return solution.outcome != "loss", _lowest(solution), rank, _highest(solution)


def _lowest(solution: Solution) -> float:
    return -math.inf if solution.lower is None else solution.lower


def _highest(solution: Solution) -> float:
    return math.inf if solution.upper is None else solution.upper
