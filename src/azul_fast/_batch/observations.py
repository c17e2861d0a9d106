"""A position as bytes for a learner, and what each byte means."""

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._base.checks import whole_number
from .._base.errors import AzulError
from .._game.moves import require_state
from .._game.rules import Rules, checked_rules


class ObservationLayout:
    """The named fields of an observation under some rules."""

    version: int
    size: int
    slices: Mapping[str, slice]
    shapes: Mapping[str, tuple[int, ...]]
    high: NDArray[np.uint8]
    """The most that each byte can be. Divide by it to get inputs from 0 to 1."""

    def __init__(self, rules: Rules) -> None:
        self._rules = checked_rules(rules)
        slices, shapes, highs = {}, {}, list[int]()
        for name, shape, high in _core.observation_layout(rules.initial_state()):
            slices[name] = slice(len(highs), len(highs) + math.prod(shape))
            shapes[name] = tuple(shape)
            highs += [high] * math.prod(shape)
        self.version = _core.OBSERVATION_VERSION
        self.size = len(highs)
        self.slices, self.shapes = MappingProxyType(slices), MappingProxyType(shapes)
        self.high = np.array(highs, np.uint8)
        self.high.flags.writeable = False

    def split(self, observations: ArrayLike) -> dict[str, NDArray[Any]]:
        """Each field of an observation, or of a batch of them, in its own shape."""
        array = np.asarray(observations)
        if array.shape[-1:] != (self.size,):
            raise AzulError(f"an observation has {self.size} bytes, but the shape is {array.shape}")
        return {
            name: array[..., part].reshape(*array.shape[:-1], *self.shapes[name])
            for name, part in self.slices.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return ObservationLayout, (self._rules,)

    def __repr__(self) -> str:
        return f"<ObservationLayout {self.version}: {self.size} bytes, {', '.join(self.slices)}>"


def observe(state: _core.State, seat: int | None = None) -> NDArray[np.uint8]:
    """What ``seat`` sees. The default is the mover, or without one the next starter."""
    require_state(state)
    if seat is None:
        seat = state.next_starter if state.to_move is None else state.to_move
    return _core.observe(state, whole_number("seat", seat, 0, len(state.scores) - 1))
