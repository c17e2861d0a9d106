"""The network for three or four players, in floating point.

The core computes its loss and gradient. Its ``seat_network.hpp`` gives the layers.
"""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .. import _core
from .._storage.weights import Arrays
from .tensors import Batch, integers

# These arrays have a copy for each round or stage. A copy is learned as its difference from a
# common part, so that rare features learn from every round.
_COPIED = ("boards", "cells", "hidden", "hidden_bias", "output")
_SPREADS = {"boards": 0.02, "seats": 0.02, "lead": 0.2, "cells": 0.02, "colors": 0.02}
_SPREADS["hidden"] = _core.SEAT_SHAPES["hidden"][1] ** -0.5 / 2
_MEANS = {"tower_bias": 0.2, "color_bias": 0.2, "hidden_bias": 0.2}
_MOST = 1.5  # of any part, which keeps the core's sums far from overflow
# The core's units, where they are not 512ths in 16 bits.
_SCALES = {"hidden": 1024, "output": 1024}
_WIDE = ("hidden_bias", "output_bias")


class _Loss(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, batch: Batch, weights: NDArray[np.float32], *arrays: Tensor
    ) -> Tensor:
        def named(tensors: Any) -> Arrays:
            return {n: t.detach().numpy() for n, t in zip(_core.SEAT_SHAPES, tensors, strict=True)}

        context.gradients = [torch.zeros_like(array) for array in arrays]
        loss = _core.seat_gradient(named(arrays), batch, weights, named(context.gradients))
        return torch.tensor(loss)

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor | None, ...]:
        return None, None, *(gradient.mul_(slope) for gradient in context.gradients)


class SeatNetwork(nn.Module):
    def __init__(self, generator: torch.Generator) -> None:
        """With outputs of zero, it predicts the scores as they stand."""
        super().__init__()
        self.common, self.copies = nn.ParameterDict(), nn.ParameterDict()
        for name, shape in _core.SEAT_SHAPES.items():
            noise = torch.randn(shape[1:] if name in _COPIED else shape, generator=generator)
            self.common[name] = _MEANS.get(name, 0) + _SPREADS.get(name, 0) * noise
            if name in _COPIED:
                self.copies[name] = torch.zeros(shape)

    def arrays(self) -> dict[str, Tensor]:
        return {
            name: self.common[name] + self.copies[name] if name in _COPIED else self.common[name]
            for name in _core.SEAT_SHAPES
        }

    def loss(self, batch: Batch, weights: NDArray[np.float32]) -> Tensor:
        """The weighted sum of the samples' losses."""
        loss: Tensor = _Loss.apply(batch, weights, *self.arrays().values())  # type: ignore[no-untyped-call]
        return loss

    def clip(self) -> None:
        for weights in self.parameters():
            weights.data.clamp_(-_MOST, _MOST)

    def export(self) -> Arrays:
        return {
            name: integers(values, 512 * 1024, np.int32)
            if name in _WIDE
            else integers(values, _SCALES.get(name, 512))
            for name, values in self.arrays().items()
        }
