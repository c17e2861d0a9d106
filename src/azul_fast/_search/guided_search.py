"""Tree search over many positions at once, guided by the caller's network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import (
    one_of,
    real_number,
    require_function,
    seed_or_random,
    shown,
    whole_number,
)
from .._base.errors import AzulError, about
from .._game.moves import checked_states, require_mover
from .._storage.weights import shipped_evaluation

MAX_POSITIONS = 100_000
MAX_SIMULATIONS = 10_000_000
MAX_MEGABYTES = 65_536

# Over the number of legal moves, the concentration of the noise at a root.
_NOISE_CONCENTRATION = 10

Evaluate = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]


@dataclass(frozen=True, eq=False)
class GuidedSearch:
    """The results of ``guided_search``, a row for each position."""

    best: NDArray[np.int64]
    """The most visited action, unless another is a proven win or that one a proven loss."""
    visits: NDArray[np.int32]
    """Positions x actions. Each row sums to the number of simulations."""
    values: NDArray[np.float32]
    """Positions x players, in turn order from the mover, on the scale of ``evaluate``'s."""


def guided_search(
    states: _core.State | Sequence[_core.State],
    evaluate: Evaluate | Literal["network"],
    simulations: int = 100,
    *,
    exploration: float = 1.0,
    noise: float = 0.0,
    seed: int | None = None,
    memory_mb: int = 2048,
) -> GuidedSearch:
    """Search each position by the PUCT rule, asking ``evaluate`` about one leaf of each at a time.

    ``evaluate(observations, masks)`` returns ``(priors, values)``. Priors are weights by action.
    Values are 1 for a sure win and 0 for an even share: one a row for the mover, or one for each
    seat in turn order from the mover. ``noise`` is the share of Dirichlet noise in the roots'
    priors. The trees stop growing at ``memory_mb`` megabytes. With ``"network"`` in place of a
    function, the shipped network answers.
    """
    roots = checked_states("states", states, MAX_POSITIONS)
    for index, root in enumerate(roots):
        with about(f"states[{index}]"):
            require_mover(root)
    rules, own = roots[0].rules, None if isinstance(evaluate, str) else evaluate
    if isinstance(evaluate, str):
        one_of("evaluation", evaluate, ["network"])
    else:
        require_function("evaluate", evaluate)
    seed = seed_or_random(seed)
    guide = _Guide(own, rules.players, real_number("noise", noise, 0, 1), seed)
    return GuidedSearch(
        *_core.guided_search(
            roots,
            guide,
            whole_number("simulations", simulations, 1, MAX_SIMULATIONS),
            real_number("exploration", exploration, 0, 1000),
            seed,
            whole_number("memory_mb", memory_mb, 1, MAX_MEGABYTES) << 20,
            shipped_evaluation(rules, "network") if own is None else None,
        )
    )


class _Guide:
    """Checks the caller's answers, and puts them in the form that the core takes."""

    def __init__(self, evaluate: Evaluate | None, players: int, noise: float, seed: int) -> None:
        self._evaluate, self._players, self._noise = evaluate, players, noise
        self._random = np.random.default_rng(seed)

    def __call__(
        self, observations: NDArray[np.uint8], masks: NDArray[np.bool_], *shipped: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        answer = shipped if self._evaluate is None else self._evaluate(observations, masks.copy())
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise AzulError(f"evaluate must return (priors, values), not {shown(answer)}")
        rows, players = len(masks), self._players
        priors = np.where(masks, _floats("priors", answer[0], masks.shape), np.float32(0))
        values = _floats("values", answer[1], (rows,), (rows, 1), (rows, players)).reshape(rows, -1)
        _check_range("priors", priors, 0, np.finfo(np.float32).max, "finite and not negative")
        _check_range("values", values, -1.001, 1.001, "from -1 to 1")
        if values.shape[1] == 1:
            values = values * np.array([1] + [-1 / (players - 1)] * (players - 1), np.float32)
        if self._noise:  # the first call is for the roots
            priors, self._noise = self._with_noise(priors, masks), 0
        return np.ascontiguousarray(priors, np.float32), np.array(values, np.float32, order="C")

    def _with_noise(self, priors: NDArray[Any], masks: NDArray[np.bool_]) -> NDArray[Any]:
        def shares(weights: NDArray[Any]) -> NDArray[Any]:
            weights = np.where(weights.any(axis=1, keepdims=True), weights, masks).astype(float)
            return np.asarray(weights / weights.sum(axis=1, keepdims=True))

        shapes = masks * _NOISE_CONCENTRATION / masks.sum(axis=1, keepdims=True)
        noise = shares(self._random.gamma(shapes))
        return np.asarray((1 - self._noise) * shares(priors) + self._noise * noise)


def _floats(name: str, given: Any, *shapes: tuple[int, ...]) -> NDArray[np.float32]:
    try:
        with np.errstate(over="ignore"):  # the range is checked later
            array = np.asarray(given).astype(np.float32, casting="same_kind", copy=False)
    except (TypeError, ValueError, RuntimeError) as error:
        raise AzulError(f"evaluate's {name} must be an array of numbers: {error}") from None
    if array.shape not in shapes:
        wanted = " or ".join(map(str, shapes))
        raise AzulError(f"evaluate's {name} must have the shape {wanted}, not {array.shape}")
    return array


def _check_range(name: str, array: NDArray[Any], low: float, high: Any, wanted: str) -> None:
    if not (array.min() >= low and array.max() <= high):
        row, column = np.argwhere(~((array >= low) & (array <= high)))[0]
        raise AzulError(
            f"evaluate's {name} must be {wanted}, but row {row} has {array[row, column]}"
        )
