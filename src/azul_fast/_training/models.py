"""An evaluation in floating point. The core knows its layers, and computes its gradient."""

import numpy as np
import torch

from .. import _core
from .._game.rules import Rules
from .._storage.weights import Arrays, array_specs, summed
from .games import Games

# What a new model's common parts start from. With outputs of zero, it predicts the scores as they
# stand, and rates moves as `greedy` does.
_MEANS = {"tower_bias": 0.3, "color_bias": 0.2, "hidden_bias": 0.2, "greedy": 2.5, "slopes": 1.0}
_SPREADS = {"lead": 0.2, "hidden": 0.04, "tower_bias": 0.1, "color_bias": 0.1}
# These keep the core's sums far from overflow.
_MOST = {"greedy": 8, "slopes": 8, "features": 7, "hidden": 3, "output": 4, "output_bias": 4}
_USUAL_MOST = 1.5


class Model:
    """Each array is as in a weights file: a common part, then each copy's difference from it."""

    def __init__(self, kind: str, rules: list[Rules], seed: int) -> None:
        self.kind, self._starts = kind, [each.initial_state() for each in rules]
        self._specs = array_specs(rules[0], kind)
        random = np.random.default_rng(seed)
        self.arrays: Arrays = {}
        for name, spec in self._specs.items():
            self.arrays[name] = np.zeros(spec.shape, np.float32)
            self.arrays[name][0] = random.normal(
                _MEANS.get(name, 0), _SPREADS.get(name, 0), spec.shape[1:]
            )
        # These share their memory with the arrays.
        self.parameters = {name: torch.from_numpy(a) for name, a in self.arrays.items()}
        for values in self.parameters.values():
            values.grad = torch.zeros_like(values)

    def restore(self, arrays: Arrays) -> None:
        for name, array in self.arrays.items():
            array[:] = arrays[name]

    def start_from(self, weights: Arrays) -> None:
        """Take on weights. Units that they leave unused keep their start, so as to learn."""
        unused = "cells" in weights and not weights["cells"].any()
        for name, array in self.arrays.items():
            if not (unused and name == "color_bias"):
                array[:] = weights[name] / self._specs[name].unit
            if len(array) > 1:
                shared = array[1:].mean(0)
                array[0] += shared
                array[1:] -= shared

    def export(self) -> Arrays:
        return {
            name: np.round(self.arrays[name] * spec.unit).astype(spec.dtype)
            for name, spec in self._specs.items()
        }

    def gradient(self, games: Games, steps: np.typing.NDArray[np.int64]) -> tuple[float, float]:
        """Set the gradient for these positions. Returns their mean loss, and the policy's."""
        slopes = {name: values.grad.zero_().numpy() for name, values in self.parameters.items()}  # type: ignore[union-attr]
        by_copy = {name: array[1:] if len(array) > 1 else array for name, array in slopes.items()}
        weights = {name: summed(array) for name, array in self.arrays.items()}
        value, policy = _core.add_gradient(
            self.kind, self._starts, games.played, games.batch(steps), weights, by_copy
        )
        for array in slopes.values():
            if len(array) > 1:
                array[1:].sum(0, out=array[0])
        return value / len(steps), policy / len(steps)

    def clip(self) -> None:
        for name, values in self.parameters.items():
            most = _MOST.get(name, _USUAL_MOST)
            values.clamp_(-most, most)
