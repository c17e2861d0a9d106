"""The evaluations in floating point, and their export to the core's integers.

Each mirrors its twin in ``csrc/editions/classic/eval``, whose header gives the scales.
"""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .. import _core
from .._storage.weights import Arrays
from .seat_model import SeatNetwork
from .tensors import Batch, integers


class Prediction(NamedTuple):
    """For each sample, with seats in turn order."""

    logits: Tensor
    changes: Tensor  # of the lead, in points


class _SumOfRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, table: Tensor, features: NDArray[np.uint16]) -> Tensor:
        context.features, context.count = features, len(table)
        indexes = torch.from_numpy(features.astype(np.int32))
        return nn.functional.embedding_bag(indexes, table.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradients: Tensor) -> tuple[Tensor, None]:
        rows = _core.scatter_rows(context.features, gradients.contiguous().numpy(), context.count)
        return torch.from_numpy(rows), None


def _sum_of_rows(table: Tensor, features: NDArray[np.uint16]) -> Tensor:
    """Sum the table's rows along the last axis of ``features``."""
    flat = features.reshape(-1, features.shape[-1])
    sums: Tensor = _SumOfRows.apply(table, flat)  # type: ignore[no-untyped-call]
    return sums.view(*features.shape[:-1], -1)


class _PairModel(nn.Module):
    """A model for two players, whose forward pass gives a Prediction."""

    def loss(self, batch: Batch, weights: NDArray[np.float32]) -> Tensor:
        """The weighted sum of the win's cross-entropy and the error in units of MARGIN_SCALE."""
        logits, changes = self(batch)
        wanted = torch.from_numpy(batch["margins"] - batch["leads"])
        errors = nn.functional.huber_loss(
            changes / _core.MARGIN_SCALE, wanted / _core.MARGIN_SCALE, reduction="none", delta=1.5
        )
        surprise = -(torch.from_numpy(batch["wins"]) * logits.t().log_softmax(0).t()).sum(1)
        loss: Tensor = ((errors.mean(1) + surprise) * torch.from_numpy(weights)).sum()
        return loss


class Network(_PairModel):
    def __init__(self, generator: torch.Generator) -> None:
        super().__init__()

        def normal(spread: float, *shape: int) -> nn.Parameter:
            return nn.Parameter(spread * torch.randn(shape, generator=generator))

        inputs = 2 * _core.TOWER
        self.features = normal(0.02, _core.FEATURES, _core.TOWER)
        self.lead = normal(0.2, _core.TOWER)
        self.tower_bias = nn.Parameter(torch.full((_core.TOWER,), 0.2))
        self.hidden = normal(inputs**-0.5, inputs, _core.HIDDEN)
        self.hidden_bias = nn.Parameter(torch.full((_core.HIDDEN,), 0.2))
        # The last row is shared by all stages. At zero, the network predicts the lead as it stands.
        self.output = normal(0, _core.STAGES + 1, _core.HIDDEN, _core.OUTPUTS)
        self.output_bias = normal(0, _core.STAGES, _core.OUTPUTS)
        self.features.data[0] = 0

    def forward(self, batch: Batch) -> Prediction:
        leads = torch.from_numpy(batch["leads"]).clamp(-_core.MAX_LEAD, _core.MAX_LEAD) / 8
        table = _sum_of_rows(self.features, batch["table"]) + self.tower_bias
        towers = _sum_of_rows(self.features, batch["seats"]) + table[:, None]
        towers = nn.functional.hardtanh(torch.addcmul(towers, leads[..., None], self.lead), 0, 4)
        units = torch.addmm(self.hidden_bias, towers.flatten(1), self.hidden)

        weights = (self.output[:-1] + self.output[-1]).transpose(0, 1).flatten(1)
        clipped = nn.functional.hardtanh(units, 0, 16)
        by_stage = torch.addmm(self.output_bias.flatten(), clipped, weights)
        stages = torch.from_numpy(batch["stages"]).long()[:, None]
        outputs = by_stage.gather(1, stages * _core.OUTPUTS + torch.arange(_core.OUTPUTS))
        return Prediction(outputs[:, :2], outputs[:, 2:] * _core.MARGIN_SCALE)

    def clip(self) -> None:
        """Keep the weights where the core's sums cannot overflow."""
        for weights, most in (
            (self.features, 0.95),
            (self.lead, 0.95),
            (self.tower_bias, 0.95),
            (self.hidden, 3),
            (self.output, 2),
        ):
            weights.data.clamp_(-most, most)

    def export(self) -> Arrays:
        # Every position has exactly one of the features in this range, so they take the bias.
        features = self.features.detach().clone()
        features[_core.ROUND_FEATURE : _core.FEATURES] += self.tower_bias
        return {
            "features": integers(features, 512),
            "lead": integers(self.lead, 512),
            "hidden": integers(self.hidden, 1024),
            "hidden_bias": integers(self.hidden_bias, 512 * 1024, np.int32),
            "output": integers(self.output[:-1] + self.output[-1], 1024),
            "output_bias": integers(self.output_bias, 512 * 1024, np.int32),
        }


class Linear(_PairModel):
    def __init__(self) -> None:
        super().__init__()
        # In units of MARGIN_SCALE points. The last column is shared by all stages.
        self.features = nn.Parameter(torch.zeros(_core.FEATURES, _core.STAGES + 1))
        self.slopes = nn.Parameter(torch.ones(_core.STAGES))

    def forward(self, batch: Batch) -> Prediction:
        stages = torch.from_numpy(batch["stages"]).long()
        sums = _sum_of_rows(self._by_stage(), batch["seats"])
        change = (sums[:, 0] - sums[:, 1]).gather(1, stages[:, None]) * _core.MARGIN_SCALE
        margin = change.detach() + torch.from_numpy(batch["leads"])[:, :1]
        logit = margin * self.slopes[stages, None] / (2 * _core.MARGIN_SCALE)
        return Prediction(torch.cat([logit, -logit], 1), torch.cat([change, -change], 1))

    def _by_stage(self) -> Tensor:
        return self.features[:, :-1] + self.features[:, -1:]

    def clip(self) -> None:
        self.features.data.clamp_(-7, 7)
        self.slopes.data.clamp_(0.1, 16)

    def export(self) -> Arrays:
        return {
            "features": integers(self._by_stage(), 256 * _core.MARGIN_SCALE),
            "slopes": integers(self.slopes, 4096 // _core.MARGIN_SCALE),
        }


Model = Network | Linear | SeatNetwork


def new_model(kind: str, players: int, seed: int) -> Model:
    if kind == "linear":
        return Linear()
    return (Network if players == 2 else SeatNetwork)(torch.Generator().manual_seed(seed))


def parameters_of(model: Model) -> Arrays:
    return {name: values.numpy().copy() for name, values in model.state_dict().items()}


def restore(model: Model, parameters: Arrays) -> None:
    model.load_state_dict({name: torch.tensor(values) for name, values in parameters.items()})
