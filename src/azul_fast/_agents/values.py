"""What a search found out about a position."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["win", "draw", "loss"]


@dataclass(frozen=True)
class MoveValue:
    """A move, as the seat that makes it sees it."""

    action: int
    win_chance: float
    """The expected share of the win, from 0 to 1."""
    margin: float
    """The expected final score, less the best rival's."""
    pv: tuple[int, ...]
    """The expected line of play. It starts with ``action`` and stops by the next deal."""
    proven: Outcome | None = None
    """The outcome under best play, where that is proven."""
    exact: bool = False
    """Whether ``margin`` is proven too."""
    why: str = ""
    """A sentence on what the move completes, denies or forces, from ``pv``."""


@dataclass(frozen=True)
class Analysis:
    """The result of ``analyze``."""

    moves: tuple[MoveValue, ...]
    """Best first. A move that equal factories offer appears once. Empty while a deal is awaited."""
    nodes: int
    depth: int
    seconds: float
    win_chances: tuple[float, ...] = ()
    """Each seat's share of the win: after the first of ``moves``, or over the awaited deal."""
    margins: tuple[float, ...] = ()

    @property
    def best(self) -> int | None:
        return self.moves[0].action if self.moves else None
