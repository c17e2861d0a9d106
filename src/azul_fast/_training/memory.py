"""Whether a run's samples fit in memory."""

import math
import statistics
import sys

from .._base.errors import AzulError
from .._batch.simulation import simulate
from .._game.rules import Rules
from . import games
from .history import Effort, Subject

_LONGER = 1.1  # a game of self-play, against one of `greedy`
_SHARE = 0.75  # of the usable memory


def usable_bytes() -> int:
    """A container's limit, or else the machine's memory."""
    import proclimits  # slow to import

    budget = proclimits.get_memory_budget()
    return budget.limit if budget else proclimits.get_machine_memory_bytes() or sys.maxsize


def game_bytes(subject: Subject) -> int:
    arrays = games.empty(subject.players)
    step = sum(
        arrays[name].itemsize * math.prod(arrays[name].shape[1:])
        for name in ("played", "best", "targets")
    )
    samples = (simulate(Rules(name, subject.players), 8, "greedy", 1) for name in subject.variants)
    steps = max(statistics.fmean(len(game.events) for game in run.records()) for run in samples)
    return step * math.ceil(_LONGER * steps)


def check_fits(subject: Subject, effort: Effort, generations: int) -> None:
    # The window is held in parts and joined.
    each = game_bytes(subject) * 2 * min(effort.window, generations)
    limit = int(_SHARE * usable_bytes())
    if effort.games * each > limit:
        raise AzulError(
            f"{effort.games:,} games with a window of {effort.window} need about "
            f"{effort.games * each / 2**30:,.1f} GB, and the limit is {limit / 2**30:,.1f} GB, "
            f"{_SHARE:.0%} of the memory that this process may use; "
            f"lower --games to {limit // each:,} at most, or lower --window"
        )
