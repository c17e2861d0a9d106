"""From games, as they finish, to a result."""

from collections.abc import Iterable, Sequence

from .games import Forfeit, PlayedGame
from .ratings import fit_ratings
from .results import MatchResult, Standing
from .schedule import Schedule
from .spool import Spool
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
from .tally import Tally


class Scoreboard:
    """Takes games in any order, but counts only whole deals, in the order of their numbers.

    So neither a result nor the point where a test stops depends on which games finished first.
    A game is held only until it is counted.
    """

    def __init__(
        self, schedule: Schedule, deals: int, sprt: Sprt | None, *, records: bool = True
    ) -> None:
        self.schedule = schedule
        self.total = deals * schedule.games_per_deal
        self.tally = Tally.empty(schedule)
        self.llr = None if sprt is None else 0.0
        self._sprt = sprt
        self._waiting: dict[int, PlayedGame] = {}
        self._in_order = 0  # the first number that has not come
        self._forfeits: list[Forfeit] = []
        self._lines = Spool() if records else None

    @property
    def counted(self) -> int:
        return self.tally.deals * self.schedule.games_per_deal

    @property
    def played(self) -> int:
        return self.counted + sum(number >= self.counted for number in self._waiting)

    @property
    def verdict(self) -> Verdict | None:
        return verdict_of(self._sprt, self.llr or 0.0) if self._sprt else None

    @property
    def finished(self) -> bool:
        return self.verdict is not None or self.counted == self.total

    def unplayed(self) -> list[Sequence[int]]:
        """The gaps among the games that have come, and the games after them."""
        end = max(self._waiting, default=self.counted - 1) + 1
        gaps = [game for game in range(self.counted, end) if game not in self._waiting]
        return [gaps, range(end, self.total)]

    def add(self, game: PlayedGame) -> None:
        if self.counted <= game.number < self.total and not self.finished:
            self._waiting.setdefault(game.number, game)
        while self._in_order in self._waiting and not self.finished:
            self._in_order += 1
            if self._in_order % self.schedule.games_per_deal == 0:
                self._count([self._waiting[n] for n in range(self.counted, self._in_order)])

    def _count(self, deal: list[PlayedGame]) -> None:
        tally, players = self.tally.plus(deal), self.schedule.rules.players
        llr = log_likelihood_ratio(self._sprt, tally.scores[0], players) if self._sprt else None
        self._forfeits += [game.forfeit for game in deal if game.forfeit]
        self.tally, self.llr = tally, llr  # the one step that makes the deal count
        for game in deal:
            del self._waiting[game.number]
            if self._lines is not None:
                self._lines.append(game.line)

    def result(self) -> MatchResult:
        """The result so far. At least one deal must have been counted."""
        schedule, agents = self.schedule, range(len(self.schedule.names))
        forfeits = tuple(one for one in self._forfeits if one.game < self.counted)
        ratings = self._duel_ratings() if len(agents) == 2 else self._field_ratings()
        return MatchResult(
            schedule.rules,
            schedule.limit,
            schedule.seed,
            self.counted,
            tuple(self._standing(agent, ratings[agent], forfeits) for agent in agents),
            tuple(tuple(self._head_to_head(row, column) for column in agents) for row in agents),
            forfeits,
            self._sprt,
            self.llr,
            self.verdict,
            self._lines or (),
            tuple(map(mean_score, self.tally.seat_scores)),
            tuple(map(score_interval, self.tally.seat_scores)),
        )

    def _duel_ratings(self) -> list[tuple[float, Interval]]:
        scores = self.tally.scores[0]
        elo, low, high = (
            elo_of(score, self.schedule.rules.players)
            for score in (mean_score(scores), *score_interval(scores))
        )
        return [(elo, (low, high)), (0 - elo, (-high, -low))]

    def _field_ratings(self) -> list[tuple[float, Interval]]:
        tally = self.tally
        fit = fit_ratings(self.schedule.tables, tally.deals, tally.points, tally.products)
        elos, reaches = (array.tolist() for array in fit)
        return [(elo, (elo - by, elo + by)) for elo, by in zip(elos, reaches, strict=True)]

    def _standing(
        self, agent: int, rating: tuple[float, Interval], forfeits: Iterable[Forfeit]
    ) -> Standing:
        schedule, tally = self.schedule, self.tally
        name, tables = schedule.names[agent], sum(agent in table for table in schedule.tables)
        deals, margins, squares = tally.margins[agent].tolist()
        timed_games, seconds = tally.seconds[agent].tolist()
        return Standing(
            name,
            tally.deals * tables * schedule.rules.players,
            mean_score(tally.scores[agent]),
            score_interval(tally.scores[agent]),
            *rating,
            margins / deals if deals else None,
            mean_interval(deals, margins, squares),
            sum(one.agent == name for one in forfeits),
            seconds / timed_games if timed_games else None,
            tuple(won / games for games, won in tally.seated[agent].tolist()),
        )

    def _head_to_head(self, agent: int, rival: int) -> float | None:
        own, other = self.tally.shared[(agent, rival), (rival, agent)].tolist()
        return own / (own + other) if agent != rival and own + other else None
