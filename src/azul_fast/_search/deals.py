"""The odds before the deal of a round that may end the game."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._base.checks import require_function, seed_or_random, thread_count
from .._base.errors import AzulError, IllegalActionError
from .._base.limit import Limit, checked_limit
from .._game.moves import require_state
from .._storage.weights import shipped_evaluation
from .solve import DEFAULT_MEMORY_MB, memory_bytes


@dataclass(frozen=True)
class DealOdds:
    """The result of ``solve_deals``. Tuples go by seat, and hold shares of the win."""

    win_chances: tuple[float, ...]
    """The mean over deals. One that could not be proven counts with a search's estimate."""
    errors: tuple[float, ...]
    """Standard errors, of the sampling alone."""
    lower: tuple[float, ...]
    """Proven over every possible deal, so those not tried count as lost."""
    upper: tuple[float, ...]
    deals: int
    """How many were tried."""
    proven: int
    """How many of those have a proven result."""
    distinct: int | None
    """How many different deals there are, whatever the factories' order, if they were counted."""
    nodes: int
    seconds: float

    @property
    def exhaustive(self) -> bool:
        """Whether every possible deal was tried."""
        return self.deals == self.distinct

    @property
    def exact(self) -> bool:
        """Whether every possible deal was proven."""
        return self.proven == self.distinct


def solve_deals(
    state: _core.State,
    limit: Limit | None = None,
    *,
    seed: int | None = None,
    threads: int = 1,
    memory_mb: float = DEFAULT_MEMORY_MB,
    progress: Callable[[DealOdds], object] | None = None,
) -> DealOdds:
    """Solve deal after deal of the round that a position awaits, for each seat's odds.

    Without a limit it tries every distinct deal, or 1,000 where they are too many to list.
    ``progress`` is called some 20 times a second with the odds so far.
    """
    began = time.perf_counter()

    def odds(fields: dict[str, Any]) -> DealOdds:
        return DealOdds(**fields, seconds=time.perf_counter() - began)

    position, limit = awaiting_last_deal(state), checked_limit(limit)
    require_function("progress", progress, optional=True)
    options = seed_or_random(seed), thread_count(threads), memory_bytes(memory_mb)
    evaluation = shipped_evaluation(position.rules, "network")
    seconds = limit.seconds and limit.seconds - (time.perf_counter() - began)
    report = None if progress is None else lambda fields: progress(odds(fields))
    try:
        return odds(_core.solve_deals(position, seconds, limit.nodes, evaluation, *options, report))
    except MemoryError:
        raise AzulError("not enough memory for the solver's table; allow it less") from None


def awaiting_last_deal(given: object) -> _core.State:
    """Return a position that awaits the deal of a round that may end the game."""
    state = require_state(given)
    if not state.needs_deal:
        why = "the game is over" if state.is_over else "a seat is to move, so use solve"
        raise IllegalActionError(f"no deal is awaited: {why}")
    _core.check_may_end(state)
    return state
