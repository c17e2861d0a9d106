"""Running totals of a simulation, in constant memory."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from .. import _core
from .._game.rules import Rules
from .simulation import TOTALS

_Z_95 = 1.959964


class Tally:
    """Sums the counts that come with each batch, which from a cluster may have no rows."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self.games = rules, 0
        self._sums: dict[str, Any] = defaultdict(int)

    def add(self, batch: "_core.Batch") -> int:
        """Return how many games the batch has."""
        for name in TOTALS:
            self._sums[name] += batch[name]
        self.games += (games := int(batch["end_counts"].sum()))
        return games

    def statistics(self) -> dict[str, object]:
        """As JSON. ``score_counts`` starts at ``lowest_score``, which is left out if it is 0."""
        sums, lowest = self._sums, _core.VARIANTS[self._rules.variant].lowest_score
        counts = sums["score_counts"]
        means = (counts @ (lowest + np.arange(counts.shape[1])) / self.games).tolist()
        shares = [self._wins(seat) / self.games for seat in range(self._rules.players)]
        return {
            "mean_score": sum(means) / len(means),
            "mean_rounds": sums["total_rounds"] / self.games,
            "mean_moves": sums["total_moves"] / self.games,
            "mean_scores": means,
            "win_shares": shares,
            "win_intervals": [wilson_interval(share, self.games) for share in shares],
            "end_reasons": dict(zip(_core.END_REASONS, sums["end_counts"].tolist(), strict=True)),
            "score_counts": np.trim_zeros(counts.sum(axis=0), "b").tolist(),
        } | ({"lowest_score": lowest} if lowest else {})

    def _wins(self, seat: int) -> float:
        """A shared win is split evenly."""
        counts = enumerate(self._sums["winner_counts"].tolist())
        return sum(games / winners.bit_count() for winners, games in counts if winners >> seat & 1)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Split wins only lower the variance, so it errs on the wide side."""
    weight = _Z_95**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
