"""Why a score changed."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class ScoreEntry:
    """One change of one seat's score, as ``State.explain`` gives it."""

    seat: int
    points: int
    reason: str
    """A word such as ``"wall"`` or ``"floor"``."""
    text: str
    """A sentence for a player."""
    heading: str
    """Its column on a score sheet."""
    details: dict[str, Any] = field(hash=False)
