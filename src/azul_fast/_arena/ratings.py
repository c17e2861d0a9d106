"""Ratings for a round robin, by maximum likelihood in the logistic Elo model."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .statistics import ELO_PER_LOG_ODDS, Z_95

_Array = NDArray[np.float64]


def fit_ratings(
    tables: Sequence[Sequence[int]], deals: int, points: _Array, products: _Array
) -> tuple[_Array, _Array]:
    """Each agent's Elo above the field's mean, and the half-width of its 95% interval.

    ``tables`` lists the agents at each table, one a seat. ``points`` and ``products`` are a
    ``Tally``'s sums over the deals. Each table also counts one game that all its seats share,
    which keeps the rating of an agent that won or lost everything finite.
    """
    agents = points.shape[1]
    players = len(tables[0])
    seats = np.array([np.bincount(table, minlength=agents) for table in tables], np.float64)
    prior = seats / players
    wins = points + prior
    games = deals * players + 1

    strengths = np.zeros(agents)
    for _ in range(200):
        chances = seats * np.exp(strengths)
        chances /= chances.sum(axis=1, keepdims=True)
        information = games * (np.diag(chances.sum(axis=0)) - chances.T @ chances)
        # Only differences are known. This inverse keeps the mean where it is, at zero.
        inverse = np.linalg.inv(information + 1 / agents) - 1 / agents
        step = inverse @ (wins - games * chances).sum(axis=0)
        strengths += step / max(1.0, float(np.abs(step).max()))  # Newton's, damped
        if np.abs(step).max() < 1e-10:
            break

    # A sandwich estimate, with a deal as the unit: its games are not independent.
    mean = points.sum(axis=0) / deals
    bias = mean - players * chances.sum(axis=0)
    spread = products + deals * (np.outer(bias, bias) - np.outer(mean, mean))
    spread *= deals / max(deals - 1, 1)
    for table_prior, table_chances in zip(prior, chances, strict=True):
        surprises = np.eye(agents) - table_chances
        spread += surprises.T @ (surprises * table_prior[:, None])
    errors = (
        np.sqrt(np.diag(inverse @ spread @ inverse)) if deals > 1 else np.full(agents, math.inf)
    )
    return ELO_PER_LOG_ODDS * strengths, ELO_PER_LOG_ODDS * Z_95 * errors
