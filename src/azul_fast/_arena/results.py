"""What a match showed."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from .._limit import Limit
from .._records import Record
from .._rules import Rules
from .games import Forfeit, PlayedGame
from .ratings import fit_ratings
from .schedule import Schedule
from .statistics import (
    Interval,
    Sprt,
    Verdict,
    elo_of,
    log_likelihood_ratio,
    mean_interval,
    mean_score,
    score_interval,
    verdict_of,
)


@dataclass(frozen=True)
class Standing:
    """One agent's results. Intervals are at 95%."""

    name: str
    games: int
    score: float
    """Its share of the points. A game is worth one point, which its winners share."""
    score_interval: Interval
    elo: float
    """Above the other agent, or in a round robin above the field's mean."""
    elo_interval: Interval
    mean_margin: float | None
    """Its final score less the best rival's, over the deals without a forfeit."""
    margin_interval: Interval
    forfeits: int
    move_seconds: float | None
    """The mean time that it took for a move, in a timed match."""


@dataclass(frozen=True)
class MatchResult:
    """The result of ``match``. ``score``, ``elo`` and the like are the first agent's."""

    rules: Rules
    limit: Limit
    seed: int
    games: int
    standings: tuple[Standing, ...]
    """In the order in which the agents were given."""
    crosstable: tuple[tuple[float | None, ...], ...] = field(repr=False)
    """The row's share of the points that the row and the column won in their games together."""
    forfeits: tuple[Forfeit, ...] = field(repr=False)
    sprt: Sprt | None
    llr: float | None
    """The sequential test's log-likelihood ratio."""
    verdict: Verdict | None
    """The hypothesis that the sequential test accepted, if it has."""
    _lines: tuple[str, ...] = field(repr=False)

    @property
    def score(self) -> float:
        return self.standings[0].score

    @property
    def score_interval(self) -> Interval:
        return self.standings[0].score_interval

    @property
    def elo(self) -> float:
        return self.standings[0].elo

    @property
    def elo_interval(self) -> Interval:
        return self.standings[0].elo_interval

    @property
    def mean_margin(self) -> float | None:
        return self.standings[0].mean_margin

    @property
    def margin_interval(self) -> Interval:
        return self.standings[0].margin_interval

    @property
    def even_score(self) -> float:
        """What the first agent would score if all were equally strong."""
        agents = len(self.standings)
        return 1 / (self.rules.players if agents == 2 else min(agents, self.rules.players))

    def records(self) -> Iterator[Record]:
        """Yield the games that count, in the order of their numbers."""
        return map(Record.from_json, self._lines)


Standing.__module__ = MatchResult.__module__ = "azul_fast"


class Scoreboard:
    """Takes games in any order, but counts only whole deals, in the order of their numbers.

    So neither a result nor the point where a test stops depends on which games finished first.
    """

    def __init__(self, schedule: Schedule, deals: int, sprt: Sprt | None) -> None:
        self.schedule = schedule
        self.total = deals * schedule.games_per_deal
        self.llr = None if sprt is None else 0.0
        self.verdict: Verdict | None = None
        self.scores: Counter[float] = Counter()  # the first agent's, by deal
        self._sprt = sprt
        self._games: dict[int, PlayedGame] = {}
        self._deals: list[list[PlayedGame]] = []

    @property
    def played(self) -> int:
        return len(self._games)

    @property
    def counted(self) -> int:
        return len(self._deals) * self.schedule.games_per_deal

    @property
    def finished(self) -> bool:
        return self.verdict is not None or self.counted == self.total

    def unplayed(self) -> Iterator[int]:
        return (game for game in range(self.total) if game not in self._games)

    def add(self, game: PlayedGame) -> None:
        if game.number < self.total:
            self._games.setdefault(game.number, game)
        while not self.finished:
            numbers = range(self.counted, self.counted + self.schedule.games_per_deal)
            if not all(number in self._games for number in numbers):
                return
            deal = [self._games[number] for number in numbers]
            self._deals.append(deal)
            self.scores[_deal_score(deal, 0)] += 1
            if self._sprt is not None:
                self.llr = log_likelihood_ratio(
                    self._sprt, self.scores, self.schedule.rules.players
                )
                self.verdict = verdict_of(self._sprt, self.llr)

    def result(self) -> MatchResult:
        """The result so far. At least one deal must have been counted."""
        schedule, agents = self.schedule, range(len(self.schedule.names))
        games = [game for deal in self._deals for game in deal]
        scores = [Counter(_deal_score(deal, agent) for deal in self._deals) for agent in agents]
        ratings = self._duel_ratings(scores[0]) if len(agents) == 2 else self._field_ratings()
        return MatchResult(
            schedule.rules,
            schedule.limit,
            schedule.seed,
            len(games),
            tuple(self._standing(agent, games, scores[agent], ratings[agent]) for agent in agents),
            tuple(tuple(_head_to_head(games, row, column) for column in agents) for row in agents),
            tuple(game.forfeit for game in games if game.forfeit),
            self._sprt,
            self.llr,
            self.verdict,
            tuple(game.line for game in games),
        )

    def _duel_ratings(self, scores: Counter[float]) -> list[tuple[float, Interval]]:
        elo, low, high = (
            elo_of(score, self.schedule.rules.players)
            for score in (mean_score(scores), *score_interval(scores))
        )
        return [(elo, (low, high)), (0 - elo, (-high, -low))]

    def _field_ratings(self) -> list[tuple[float, Interval]]:
        schedule = self.schedule
        points = np.zeros((len(self._deals), len(schedule.tables), len(schedule.names)))
        for index, deal in enumerate(self._deals):
            for place, game in enumerate(deal):
                for agent, won in game.points.items():
                    points[index, place // schedule.rules.players, agent] += won
        elos, reaches = (array.tolist() for array in fit_ratings(schedule.tables, points))
        return [(elo, (elo - by, elo + by)) for elo, by in zip(elos, reaches, strict=True)]

    def _standing(
        self,
        agent: int,
        games: Sequence[PlayedGame],
        scores: Counter[float],
        rating: tuple[float, Interval],
    ) -> Standing:
        name = self.schedule.names[agent]
        own_deals = ([game for game in deal if agent in game.points] for deal in self._deals)
        margins = [
            statistics.fmean([game.margins[agent] for game in deal])
            for deal in own_deals
            if not any(game.forfeit for game in deal)
        ]
        times = [game.move_seconds[agent] for game in games if agent in game.move_seconds]
        return Standing(
            name,
            sum(agent in game.points for game in games),
            mean_score(scores),
            score_interval(scores),
            *rating,
            statistics.fmean(margins) if margins else None,
            mean_interval(margins),
            sum(game.forfeit.agent == name for game in games if game.forfeit),
            statistics.fmean(times) if times else None,
        )


def _deal_score(deal: Sequence[PlayedGame], agent: int) -> float:
    return statistics.fmean([game.points[agent] for game in deal if agent in game.points])


def _head_to_head(games: Sequence[PlayedGame], agent: int, rival: int) -> float | None:
    shared = [game.points for game in games if agent in game.points and rival in game.points]
    own, other = (math.fsum(points[who] for points in shared) for who in (agent, rival))
    return own / (own + other) if agent != rival and own + other else None
