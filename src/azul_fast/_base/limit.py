"""How long a search may run."""

import math
import numbers
from dataclasses import dataclass

from .checks import shown, whole_number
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
        if self.seconds is not None:
            object.__setattr__(self, "seconds", _checked_seconds(self.seconds))
        if self.nodes is not None:
            object.__setattr__(self, "nodes", whole_number("nodes", self.nodes, 0, MAX_NODES))


def checked_limit(limit: object) -> Limit:
    if limit is None:
        return Limit()
    if not isinstance(limit, Limit):
        raise AzulError(f"limit must be a Limit, such as Limit(seconds=1), not {shown(limit)}")
    return limit


def _checked_seconds(value: object) -> float | None:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        if value == math.inf:
            return None
        if value <= MAX_SECONDS and not value < 0:
            return float(value)
    raise AzulError(f"seconds must be a number from 0 to {MAX_SECONDS:,}, not {shown(value)}")
