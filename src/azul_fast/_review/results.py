"""What a review found, and its form in JSON."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from .. import _core
from .._game.records import Record

Verdict = Literal["mistake", "blunder"]


@dataclass(frozen=True)
class MoveReview:
    """One move of a game, against the best one."""

    event: int
    """Its index in the record's events."""
    round: int
    seat: int
    position: str
    """The position before it."""
    played: str
    best: str
    line: tuple[str, ...]
    """The expected play, starting with ``best``."""
    loss: float
    """The points of final margin that it gives up against ``best``. Never negative."""
    exact: bool
    """Whether the solver proved the loss."""
    worst_case: bool
    """Always false: each seat is judged as playing for itself."""
    verdict: Verdict | None
    win_chance: float
    """The mover's share of the win after ``played``."""
    best_win_chance: float
    """The mover's share of the win after ``best``."""
    win_chances_before: tuple[float, ...]
    win_chances_after: tuple[float, ...]
    decided: bool = False
    """Whether the game was won, or lost, after ``played`` and ``best`` alike. It has no verdict."""
    why: str = ""
    """What ``played`` does, as a sentence."""
    best_why: str = ""


@dataclass(frozen=True)
class DealReview:
    """One deal of a game, against the others that might have come. Tuples go by seat."""

    event: int
    round: int
    deal: str
    luck: tuple[float, ...]
    """In points of final margin."""
    win_chance_luck: tuple[float, ...]
    win_chances_before: tuple[float, ...]
    win_chances_after: tuple[float, ...]


@dataclass(frozen=True)
class Review:
    """The result of ``review``. Moves and deals are in the game's order."""

    record: Record
    moves: tuple[MoveReview, ...]
    deals: tuple[DealReview, ...]
    seed: int

    @property
    def mistakes(self) -> tuple[MoveReview, ...]:
        """The blunders and then the mistakes, the costliest in points and win chance first."""
        return tuple(self.moves[index] for index in _totals(self)["mistakes"])


class SeatSummary(NamedTuple):
    moves: int
    best_moves: int
    mistakes: int
    blunders: int
    loss: float
    luck: float
    decided: int
    decided_loss: float


def seat_summaries(review: Review) -> list[SeatSummary]:
    return [SeatSummary(**seat) for seat in _totals(review)["seats"]]


def _totals(review: Review) -> dict[str, Any]:
    steps = {"moves": list(map(vars, review.moves)), "deals": list(map(vars, review.deals))}
    return _core.review_totals(steps, review.record.players)


def review_fields(review: Review) -> dict[str, object]:
    """A review as JSON. ``mistakes`` holds indexes into ``moves``, the worst first."""
    record, last = review.record, review.record.final_state
    return {
        "variant": record.variant,
        "players": record.players,
        "names": record.names and list(record.names),
        "scores": list(last.scores),
        "winners": list(last.winners),
        "moves": [_plain(move) for move in review.moves],
        "deals": [_plain(deal) for deal in review.deals],
        **_totals(review),
        "seed": review.seed,
    }


def _plain(step: MoveReview | DealReview) -> dict[str, object]:
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(step).items()
    }
