"""What each seat can expect of a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from .._core import State


@dataclass(frozen=True)
class Outlook:
    wins: tuple[float, ...]
    """Each seat's share of the win."""
    margins: tuple[float, ...]
    """Each seat's final score, less the best rival's."""
    line: tuple[int, ...] = ()
    """The expected play, where a seat is to move."""
    secured: int | None = None
    """The mover's margin, where the solver fixed it. With over two seats it is a worst case."""

    @classmethod
    def of_games(cls, scores: ArrayLike, won: ArrayLike) -> Self:
        """The mean of finished games. Both arrays are games by seats."""
        points, shares = np.asarray(scores), np.asarray(won)
        ordered = np.sort(points, axis=1)
        first, second = ordered[:, -1:], ordered[:, -2:-1]
        margins = points - np.where(points == first, second, first)
        wins = shares / shares.sum(axis=1, keepdims=True)
        return cls(tuple(wins.mean(axis=0).tolist()), tuple(margins.mean(axis=0).tolist()))

    @classmethod
    def of_result(cls, finished: State) -> Self:
        won = [seat in finished.winners for seat in range(len(finished.scores))]
        return cls.of_games([finished.scores], [won])

    @classmethod
    def of_duel(cls, seat: int, win: float, margin: float) -> Self:
        """Two seats' outlook, from one's."""
        order = 1 if seat == 0 else -1
        return cls((win, 1 - win)[::order], (margin, -margin)[::order])

    @classmethod
    def mean(cls, outlooks: Sequence["Outlook"]) -> Self:
        wins, margins = np.mean([(each.wins, each.margins) for each in outlooks], axis=0).tolist()
        return cls(tuple(wins), tuple(margins))
