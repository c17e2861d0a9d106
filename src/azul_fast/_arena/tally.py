"""The sums that a match's result is made from. Their size does not grow with the games."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .games import PlayedGame
from .schedule import Schedule

_Array = NDArray[np.float64]


@dataclass(frozen=True)
class Tally:
    """Sums over whole deals. It is replaced, never changed, so Ctrl-C cannot leave half a deal."""

    deals: int
    scores: tuple[Counter[float], ...]
    """By agent: how many deals it ended with each score."""
    points: _Array
    """``[table, agent]``: what the agent won there."""
    products: _Array
    """``[agent, agent]``: the sum of the products of their points in a deal."""
    shared: _Array
    """``[agent, rival]``: what the agent won in their games together."""
    margins: _Array
    """``[agent]``: the count, sum and sum of squares of its mean margins in unforfeited deals."""
    seconds: _Array
    """``[agent]``: the count and sum of its games' mean times for a move."""
    seated: _Array
    """``[agent, seat]``: the count and sum of its points there."""
    seat_scores: tuple[Counter[float], ...]
    """As ``scores``, by seat."""

    @classmethod
    def empty(cls, schedule: Schedule) -> Self:
        agents = len(schedule.names)
        shapes = (len(schedule.tables), agents), *((agents, n) for n in (agents, agents, 3, 2))
        players = schedule.rules.players
        points, products, shared, margins, seconds = map(np.zeros, shapes)
        return cls(
            0,
            tuple(Counter() for _ in range(agents)),
            *(points, products, shared, margins, seconds),
            np.zeros((agents, players, 2)),
            tuple(Counter() for _ in range(players)),
        )

    def plus(self, deal: Sequence[PlayedGame]) -> "Tally":
        points = np.zeros_like(self.points)
        shared, margins, seconds = self.shared.copy(), self.margins.copy(), self.seconds.copy()
        own: list[list[PlayedGame]] = [[] for _ in self.scores]
        for place, game in enumerate(deal):
            for agent, won in game.points.items():
                own[agent].append(game)
                points[place * len(points) // len(deal), agent] += won
                for rival in game.points:
                    shared[agent, rival] += won
            for agent, time in game.move_seconds.items():
                seconds[agent] += 1, time

        scores = tuple(map(Counter.copy, self.scores))
        for agent, games in enumerate(own):
            scores[agent][statistics.fmean([game.points[agent] for game in games])] += 1
            if not any(game.forfeit for game in games):
                margin = statistics.fmean([game.margins[agent] for game in games])
                margins[agent] += 1, margin, margin**2
        totals = points.sum(axis=0)
        products = self.products + np.outer(totals, totals)
        sums = self.points + points, products, shared, margins, seconds
        return Tally(self.deals + 1, scores, *sums, *self._by_seat(deal))

    def _by_seat(self, deal: Sequence[PlayedGame]) -> tuple[_Array, tuple[Counter[float], ...]]:
        seated, scores = self.seated.copy(), tuple(map(Counter.copy, self.seat_scores))
        for seat, counts in enumerate(scores):
            results = [game.seats[seat] for game in deal]
            counts[statistics.fmean(won for _, won in results)] += 1
            for agent, won in results:
                seated[agent, seat] += 1, won
        return seated, scores
