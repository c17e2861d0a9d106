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


@dataclass(frozen=True)
class Analysis:
    """The result of ``analyze``."""

    moves: tuple[MoveValue, ...]
    """Best first. A move that equal factories offer appears once."""
    nodes: int
    depth: int
    seconds: float

    @property
    def best(self) -> int:
        return self.moves[0].action
