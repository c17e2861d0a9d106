"""Whether a run's samples fit in memory."""

import sys

from .. import _core
from .._base.errors import AzulError
from .._game.rules import Rules
from .history import Effort, Subject

# Positions in a game of self-play with 2, 3 and 4 players, as measured and rounded up.
_POSITIONS = {"classic": (62, 82, 100), "gray": (95, 130, 165)}
_SHARE = 0.75  # of the usable memory


def usable_bytes() -> int:
    """A container's limit, or else the machine's memory."""
    import proclimits  # slow to import

    budget = proclimits.get_memory_budget()
    return budget.limit if budget else proclimits.get_machine_memory_bytes() or sys.maxsize


def game_bytes(subject: Subject) -> int:
    starts = [Rules(name, subject.players).initial_state() for name in subject.variants]
    position = sum(array[:1].nbytes for array in _core.encode(starts).values())
    wall = "classic" if set(subject.variants) == {"classic"} else "gray"
    return position * _POSITIONS[wall][subject.players - 2]


def check_fits(subject: Subject, effort: Effort, generations: int) -> None:
    # The last window is still held while the new games are, in parts and joined.
    each = game_bytes(subject) * (min(effort.window, generations) + 2)
    limit = int(_SHARE * usable_bytes())
    if effort.games * each > limit:
        raise AzulError(
            f"{effort.games:,} games with a window of {effort.window} need about "
            f"{effort.games * each / 2**30:,.1f} GB, and the limit is {limit / 2**30:,.1f} GB, "
            f"{_SHARE:.0%} of the memory that this process may use; "
            f"lower --games to {limit // each:,} at most, or lower --window"
        )
