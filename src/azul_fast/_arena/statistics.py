"""Intervals and a sequential test for a score.

One observation is an agent's mean points over the games of one deal, from 0 to 1. Games of a deal
are not independent, but deals are. Nothing is assumed of their distribution: a mean is as likely
as the likeliest distribution on [0, 1] that has it (empirical likelihood). Unlike a normal
approximation, that stays sound when every deal so far has ended alike.
"""

import math
import numbers
import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from .._base.checks import shown
from .._base.errors import AzulError

Z_95 = statistics.NormalDist().inv_cdf(0.975)
ELO_PER_LOG_ODDS = 400 / math.log(10)

Counts = Mapping[float, int]
"""How many deals ended with each score."""
Interval = tuple[float, float]
Verdict = Literal["H0", "H1"]

_HALVINGS = 32
_MAX_ELO = 1000


def elo_of(score: float, players: int = 2) -> float:
    """Logistic Elo: a seat's chance to win is in proportion to 10 ** (rating / 400).

    ``score`` is one seat's against ``players - 1`` equal rivals.
    """
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return ELO_PER_LOG_ODDS * math.log((players - 1) * score / (1 - score))


def score_of(elo: float, players: int = 2) -> float:
    return 1 / (1 + (players - 1) * math.exp(-elo / ELO_PER_LOG_ODDS))


def mean_score(counts: Counts) -> float:
    return math.fsum(score * count for score, count in counts.items()) / sum(counts.values())


def score_interval(counts: Counts) -> Interval:
    """The 95% likelihood-ratio interval of the mean."""
    mean = mean_score(counts)

    def plausible(score: float) -> bool:
        return 2 * _surprise(counts, score) < Z_95**2

    return (
        _boundary(plausible, mean, 0.0) if mean > 0 else 0.0,
        _boundary(plausible, mean, 1.0) if mean < 1 else 1.0,
    )


def mean_interval(count: float, total: float, squares: float) -> Interval:
    """A 95% interval, by Student's t, for the mean of unbounded values that have these sums."""
    if count < 4:
        return -math.inf, math.inf
    # The Cornish-Fisher series for t's quantile is within 1% from 3 degrees of freedom up.
    z, freedom = Z_95, count - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    t += (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    mean = total / count
    reach = t * math.sqrt(max(squares - mean * total, 0) / freedom / count)
    return mean - reach, mean + reach


@dataclass(frozen=True)
class Sprt:
    """A sequential test of H0, that the first agent leads by ``elo0``, against H1, by ``elo1``.

    It accepts H1 wrongly with chance ``alpha`` at most, and H0 wrongly with chance ``beta``.
    """

    elo0: float = 0.0
    elo1: float = 10.0
    alpha: float = 0.05
    beta: float = 0.05

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            number = isinstance(value, numbers.Real) and not isinstance(value, bool)
            if name.startswith("elo"):
                fits, wanted = number and abs(value) <= _MAX_ELO, f"from {-_MAX_ELO} to {_MAX_ELO}"
            else:
                fits, wanted = number and 0 < value < 0.5, "above 0 and below 0.5"
            if not fits:
                raise AzulError(f"{name} must be a number {wanted}, not {shown(value)}")
            object.__setattr__(self, name, float(value))
        if self.elo0 >= self.elo1:
            raise AzulError(f"elo0 ({self.elo0:g}) must be below elo1 ({self.elo1:g})")

    @property
    def bounds(self) -> Interval:
        """The log-likelihood ratios at which H0 and H1 are accepted."""
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)


def log_likelihood_ratio(test: Sprt, counts: Counts, players: int = 2) -> float:
    null, other = (_surprise(counts, score_of(elo, players)) for elo in (test.elo0, test.elo1))
    return null - other


def verdict_of(test: Sprt, ratio: float) -> Verdict | None:
    low, high = test.bounds
    return "H0" if ratio <= low else "H1" if ratio >= high else None


def _surprise(counts: Counts, mean: float) -> float:
    """How much less likely the deals are with this mean than with their own, as a logarithm.

    It is the maximum of the concave sum below, over the tilts that keep every term defined.
    """
    terms = sorted((score - mean, count) for score, count in counts.items())

    def rising(tilt: float) -> bool:
        slope = 0.0
        for offset, count in terms:
            slope += count * offset / (1 + tilt * offset)
        return slope > 0

    tilt = _boundary(rising, -1 / (1 - mean), 1 / mean)
    return sum(count * math.log1p(tilt * offset) for offset, count in terms)


def _boundary(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Where a condition stops holding. It is never asked of either end."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        if holds(middle):
            inside = middle
        else:
            outside = middle
    return (inside + outside) / 2
