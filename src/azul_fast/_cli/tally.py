"""Running totals of a simulation, in constant memory."""

import math
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from .._core import END_REASONS

if TYPE_CHECKING:
    from .._core import Batch

_Z_95 = 1.959964


class Tally:
    """Sums the counts that come with each batch. It never looks at single games."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.games = 0
        self.rounds = 0
        self.moves = 0
        self.score_counts: NDArray[np.int64] = np.zeros((players, 1000), np.int64)
        self._winner_counts = [0] * (1 << players)  # by set of winners; bit n is seat n
        self.end_counts = dict.fromkeys(END_REASONS, 0)

    def add(self, batch: "Batch") -> None:
        self.games += games_in(batch)
        self.rounds += batch["total_rounds"]
        self.moves += batch["total_moves"]
        self.score_counts += batch["score_counts"]
        for winners in range(len(self._winner_counts)):
            self._winner_counts[winners] += int(batch["winner_counts"][winners])
        for reason, games in zip(END_REASONS, batch["end_counts"].tolist(), strict=True):
            self.end_counts[reason] += games

    def mean_scores(self) -> list[float]:
        points = self.score_counts @ np.arange(self.score_counts.shape[1])
        return [total / self.games for total in points.tolist()]

    def win_shares(self) -> list[float]:
        """Each seat's share of the wins. A shared win is split evenly."""
        return [
            sum(
                games / winners.bit_count()
                for winners, games in enumerate(self._winner_counts)
                if winners >> seat & 1
            )
            / self.games
            for seat in range(self.players)
        ]

    def win_intervals(self) -> list[tuple[float, float]]:
        return [wilson_interval(share, self.games) for share in self.win_shares()]


def games_in(batch: "Batch") -> int:
    """A batch from a cluster may have no rows, only counts."""
    return int(batch["end_counts"].sum())


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Split wins only lower the variance, so it errs on the wide side."""
    weight = _Z_95**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
