"""Proving how a round ends the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from .. import _core
from .._base.checks import one_of, real_number, require_function, thread_count
from .._base.errors import AzulError, IllegalActionError
from .._base.limit import Limit, checked_limit
from .._game.moves import require_state

Outcome: TypeAlias = Literal["win", "draw", "loss", "unknown"]

GOALS = ("margin", "outcome")
DEFAULT_MEMORY_MB = 256
MIN_MEMORY_MB = 0.01
MAX_MEMORY_MB = 2**20


@dataclass(frozen=True)
class Solution:
    """What was proved of the margin: the mover's final score less the best rival's.

    Rivals act together, so with three or four players only a win is a proof about the real game.
    """

    lower: int | None
    """The margin that the mover can secure, assuming the worst of what follows a deal."""
    upper: int | None
    """The margin that the mover cannot exceed, assuming the best of what follows a deal."""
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
    report = progress if not callable(progress) else lambda found: progress(found[0])
    return _solutions(state, limit, goal, threads, memory_mb, report, every_move=False)[0]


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
    return _solutions(state, limit, goal, threads, memory_mb, progress, every_move=True)


def unsolved(action: int) -> Solution:
    """What is known before any search."""
    return Solution(None, None, "unknown", action, (action,), 0, 0.0, complete=False)


def solvable(given: object) -> _core.State:
    """Return a position with a seat to move."""
    state = require_state(given)
    if state.is_over:
        scores = "-".join(map(str, state.scores))
        raise IllegalActionError(f"the game is over, at {scores}, so there is nothing to solve")
    if state.needs_deal:
        raise IllegalActionError("a deal is awaited; solve_deals gives the odds over the deals")
    return state


def memory_bytes(megabytes: object) -> int:
    return int(real_number("memory", megabytes, MIN_MEMORY_MB, MAX_MEMORY_MB, " MB") * 2**20)


def remainder(limit: Limit, seconds: float, nodes: int) -> Limit:
    """What is left of a limit after this much work."""
    return Limit(
        None if limit.seconds is None else max(limit.seconds - seconds, 0),
        None if limit.nodes is None else max(limit.nodes - nodes, 0),
    )


def _solutions(
    state: object,
    limit: object,
    goal: object,
    threads: object,
    memory_mb: object,
    progress: Callable[[list[Solution]], object] | None,
    *,
    every_move: bool,
) -> list[Solution]:
    def solutions(proofs: list[dict[str, Any]]) -> list[Solution]:
        return [Solution(**proof) for proof in proofs]

    position, limit = solvable(state), checked_limit(limit)
    require_function("progress", progress, optional=True)
    try:
        proofs = _core.solve(
            position,
            limit.seconds,
            limit.nodes,
            one_of("goal", goal, GOALS),
            every_move,
            thread_count(threads),
            memory_bytes(memory_mb),
            None if progress is None else lambda proofs: progress(solutions(proofs)),
        )
    except MemoryError:
        raise AzulError("not enough memory for the solver's table; allow it less") from None
    return solutions(proofs)
