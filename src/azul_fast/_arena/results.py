"""What a match showed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .._base.limit import Limit
from .._game.records import Record
from .._game.rules import Rules
from .games import Forfeit
from .statistics import Interval, Sprt, Verdict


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
    score_by_seat: tuple[float, ...] = ()
    """The share of the wins that each seat had while this agent sat there."""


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
    _lines: Iterable[str] = field(repr=False, hash=False)
    seat_scores: tuple[float, ...] = field(default=(), repr=False)
    """Each seat's share of the wins, whoever sat there."""
    seat_intervals: tuple[Interval, ...] = field(default=(), repr=False)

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
