"""How long a search may run."""

import math
import numbers
from dataclasses import dataclass

from .checks import real_number, shown, whole_number
from .errors import AzulError

MAX_SECONDS = 10**7
MAX_NODES = 2**62


@dataclass(frozen=True)
class Limit:
    """A search stops at whichever of the two it reaches first. ``None`` sets no limit.

    A search that is limited by nodes alone, on one thread, repeats exactly from its seed.
    """

    seconds: float | None = None
    nodes: int | None = None

    def __post_init__(self) -> None:
        if isinstance(self.seconds, numbers.Real) and self.seconds == math.inf:
            object.__setattr__(self, "seconds", None)
        if self.seconds is not None:
            seconds = real_number("seconds", self.seconds, 0, MAX_SECONDS)
            object.__setattr__(self, "seconds", seconds)
        if self.nodes is not None:
            object.__setattr__(self, "nodes", whole_number("nodes", self.nodes, 0, MAX_NODES))


def checked_limit(limit: object) -> Limit:
    if limit is None:
        return Limit()
    if not isinstance(limit, Limit):
        raise AzulError(f"limit must be a Limit, such as Limit(seconds=1), not {shown(limit)}")
    return limit
