"""Many games that step together in the core, for reinforcement learning."""

import contextlib
import itertools
import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import one_of, seed_or_random, shown, thread_count, whole_number
from .._base.errors import AzulError, IllegalActionError
from .._game.moves import checked_states
from .._game.rules import Rules, checked_rules
from .observations import ObservationLayout

MAX_ENVS = 1_000_000
MAX_STARTS = 1_000_000
REWARDS = ("win", "margin")
PICKLE_FORMAT = "azul-fast-env/1"

_DEFAULT_RULES = Rules()


class Step(NamedTuple):
    """A row for each game. Where a game has just ended, the first three show the next one."""

    observations: NDArray[np.uint8]
    """From the mover's view."""
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """By seat. They are zero until a game ends."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    """The game stopped at the round limit."""
    final_observations: NDArray[np.uint8]
    """The finished game, as the seat that moved last sees it; zero in other rows."""
    final_scores: NDArray[np.int16]
    """By seat; zero in other rows."""


class VectorEnv:
    """``num_envs`` games that deal by themselves, and restart when they end.

    Games begin from ``starts``, in turn, where positions are given. ``reward`` is ``"win"`` or
    ``"margin"``. Results depend on the seed and the actions, never on ``threads``.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        num_envs: int = 1,
        seed: int | None = None,
        *,
        reward: str = "win",
        starts: _core.State | Sequence[_core.State] | None = None,
        threads: int = 1,
    ) -> None:
        if starts is None:
            starts = checked_rules(_DEFAULT_RULES if rules is None else rules).initial_state()
        self._starts = checked_states("starts", starts, MAX_STARTS)
        self._rules = self._starts[0].rules
        if rules is not None and checked_rules(rules) != self._rules:
            raise AzulError(f"starts are for {self._rules}, but the rules are {rules}")
        for index, start in enumerate(self._starts):
            if start.is_over:
                raise IllegalActionError(f"starts[{index}]: the game is over")
        self._size = whole_number("num_envs", num_envs, 1, MAX_ENVS)
        self._seed = seed_or_random(seed)
        self._reward = one_of("reward", reward, REWARDS)
        self._threads = thread_count(threads)
        self._layout = ObservationLayout(self._rules)
        self._num_actions = self._rules.num_actions
        self._started = False
        self._native = _core.Environment(
            self._starts, self._size, self._reward, min(self._threads, self._size)
        )

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def num_envs(self) -> int:
        return self._size

    @property
    def seed(self) -> int:
        """The seed given last, or else one drawn at the start."""
        return self._seed

    @property
    def layout(self) -> ObservationLayout:
        return self._layout

    def reset(self, seed: int | None = None, *, out: Step | None = None) -> Step:
        """Start new games. With a seed, they are those that a new environment would play."""
        first = seed is not None or not self._started
        number = self._seed if seed is None else seed_or_random(seed)
        step = self._new_step() if out is None else _checked_out(out)
        self._native.reset(number if first else None, step)
        self._seed, self._started = number, True
        return step

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Play an action in each game. After an error, no game has moved.

        The result is new arrays, or ``out``: a ``Step`` of the caller's, such as an earlier one.
        """
        self._require_started()
        numbers = _checked_actions(actions, self._size)
        step = self._new_step() if out is None else _checked_out(out)
        self._native.step(numbers, step)
        return step

    def states(self) -> list[_core.State]:
        """Each game's position."""
        self._require_started()
        return self._native.states()

    def _require_started(self) -> None:
        if not self._started:
            raise AzulError("the games have not started; call reset() first")

    def _new_step(self) -> Step:
        size, seats = self._size, (self._size, self._rules.players)
        return Step(
            np.empty((size, self._layout.size), np.uint8),
            np.empty((size, self._num_actions), np.bool_),
            np.empty(size, np.int8),
            np.empty(seats, np.float32),
            np.empty(size, np.bool_),
            np.empty(size, np.bool_),
            np.empty((size, self._layout.size), np.uint8),
            np.empty(seats, np.int16),
        )

    def __getstate__(self) -> dict[str, Any]:
        """Only plain values, with positions as text, so that later versions can read it."""
        return {
            "format": PICKLE_FORMAT,
            "options": {
                "num_envs": self._size,
                "seed": self._seed,
                "reward": self._reward,
                "threads": self._threads,
            },
            "starts": list(map(str, self._starts)),
            "states": list(map(str, self.states())) if self._started else None,
            "episodes": self._native.episodes(),
        }

    def __setstate__(self, stored: dict[str, Any]) -> None:
        if stored.get("format") != PICKLE_FORMAT:
            raise AzulError(
                f"this environment has the format {shown(stored.get('format'))}, "
                f"and this version reads {PICKLE_FORMAT}"
            )
        starts = list(map(_core.parse_position, stored["starts"]))
        VectorEnv.__init__(self, starts=starts, **stored["options"])
        if stored["states"] is not None:
            states = list(map(_core.parse_position, stored["states"]))
            self._native.restore(self._seed, states, stored["episodes"])
            self._started = True

    def __repr__(self) -> str:
        rules = self._rules
        return f"<VectorEnv of {self._size:,} games: {rules.variant}, {rules.players} players>"


def _checked_out(out: object) -> Step:
    """The core checks each array's type and shape."""
    if not isinstance(out, Step):
        raise AzulError(f"out must be a Step of arrays, such as an earlier one, not {shown(out)}")
    owners = {id(array) for array in out if isinstance(array, np.ndarray) and array.flags.owndata}
    if len(owners) == len(out):  # they cannot overlap, and asking for addresses is slow
        return out
    spans = sorted(
        (array.ctypes.data, array.nbytes, name)
        for name, array in zip(out._fields, out, strict=True)
        if isinstance(array, np.ndarray) and array.flags.c_contiguous
    )
    for (start, size, name), (following, _, other) in itertools.pairwise(spans):
        if start + size > following:
            raise AzulError(f"out.{name} and out.{other} share memory")
    return out


def _checked_actions(actions: Any, size: int) -> NDArray[np.int64]:
    """One whole number for each game, in a new array. The core checks that each is legal."""
    # NumPy would read a list's True as 1, and refuse a ragged list without saying where.
    if isinstance(actions, Sequence) and not isinstance(actions, str | bytes):
        _require_shape(actions, (len(actions),), size)
        if set(map(type, actions)) == {int}:
            with contextlib.suppress(OverflowError):
                return np.array(actions, np.int64)
    else:
        array = np.asarray(actions)
        _require_shape(array, array.shape, size)
        if array.dtype.kind == "i" or (array.dtype.kind == "u" and array.max() < 2**63):
            return array.astype(np.int64)
        actions = array.tolist()
    return np.array([_action(index, value) for index, value in enumerate(actions)], np.int64)


def _require_shape(actions: Any, shape: tuple[int, ...], size: int) -> None:
    if shape == (size,):
        return
    if not shape:
        fault = f"environment 0 needs its action in a list or an array, not {_plain(actions)}"
    elif shape[0] and len(shape) > 1:
        fault = f"environment 0 has the action {_plain(actions[0])}"
    elif shape[0] < size:
        fault = f"environment {shape[0]} has no action"
    else:
        fault = f"there is no environment {size} for the action {_plain(actions[size])}"
    raise AzulError(f"actions must have the shape ({size},), not {shape}: {fault}")


def _plain(value: Any) -> str:
    small = isinstance(value, np.ndarray | np.generic) and value.size < 100
    return shown(value.tolist() if small else value)


def _action(index: int, value: Any) -> int:
    try:
        number = None if isinstance(value, bool | np.bool_) else operator.index(value)
    except TypeError:
        number = None
    if number is None or abs(number) >= 2**63:
        why = "no such action" if number else f"expected an integer, not {type(value).__name__}"
        raise IllegalActionError(f"environment {index}, action {_plain(value)}: {why}")
    return number
