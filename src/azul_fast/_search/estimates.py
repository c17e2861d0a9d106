"""What the network alone makes of positions."""

import itertools
import os
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._base.errors import AzulError
from .._core import State
from .._game.moves import checked_states, require_state
from .._storage.weights import load_evaluation, shipped_evaluation

MAX_STATES = 10**8


class Estimates(NamedTuple):
    """The result of ``evaluate``: a row for each position, and a column for each seat."""

    win_chances: NDArray[np.float32]
    """The expected share of the win. A row sums to 1."""
    margins: NDArray[np.float32]
    """The expected final score, less the best rival's."""


def evaluate(
    states: State | Iterable[State], *, weights: str | os.PathLike[str] | None = None
) -> Estimates:
    """Estimate positions of one ``Rules`` without a search, by the shipped network or ``weights``.

    They may await a deal. A finished game gets its result.
    """
    several = states if isinstance(states, Iterable) and not isinstance(states, str) else [states]
    held = list(itertools.islice(several, MAX_STATES + 1))
    if not 0 < len(held) <= MAX_STATES:
        checked_states("states", held, MAX_STATES)
    rules = require_state(held[0]).rules
    evaluation = (
        shipped_evaluation(rules, "network") if weights is None else load_evaluation(weights, rules)
    )
    try:
        return Estimates(*evaluation.evaluate(held))
    except (AzulError, TypeError):
        checked_states("states", held, MAX_STATES)  # slower than the core, but it names the item
        raise
