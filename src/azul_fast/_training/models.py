"""The evaluations in floating point, and their export to the core's integers.

Each mirrors its twin in ``csrc/eval``, whose header gives the scales.
"""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .. import _core
from .._weights import Arrays

Batch = dict[str, NDArray[Any]]


class Prediction(NamedTuple):
    """For each sample, with seats in turn order."""

    logits: Tensor
    changes: Tensor  # of the lead, in points
    edges: Tensor | None = None  # with three or four players: the score less the rivals' mean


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


def _integers(values: Tensor, scale: int, dtype: type[np.integer[Any]] = np.int16) -> NDArray[Any]:
    return (values.detach() * scale).round().numpy().astype(dtype)


class Network(nn.Module):
    """For two players."""

    FEATURES = _core.FEATURES

    def __init__(self, generator: torch.Generator) -> None:
        super().__init__()

        def normal(spread: float, *shape: int) -> nn.Parameter:
            return nn.Parameter(spread * torch.randn(shape, generator=generator))

        inputs = 2 * _core.TOWER
        self.features = normal(0.02, self.FEATURES, _core.TOWER)
        self.lead = normal(0.2, _core.TOWER)
        self.tower_bias = nn.Parameter(torch.full((_core.TOWER,), 0.2))
        self.hidden = normal(inputs**-0.5, inputs, _core.HIDDEN)
        self.hidden_bias = nn.Parameter(torch.full((_core.HIDDEN,), 0.2))
        # The last row is shared by all stages. At zero, the network predicts the lead as it stands.
        self.output = normal(0, _core.STAGES + 1, _core.HIDDEN, _core.OUTPUTS)
        self.output_bias = normal(0, _core.STAGES, _core.OUTPUTS)
        self.features.data[0] = 0

    def forward(self, batch: Batch) -> Prediction:
        units = torch.addmm(self.hidden_bias, self._towers(batch).flatten(1), self.hidden)
        outputs = self._outputs(batch, units[:, None])[:, 0]
        return Prediction(outputs[:, :2], outputs[:, 2:] * _core.MARGIN_SCALE)

    def _towers(self, batch: Batch) -> Tensor:
        leads = torch.from_numpy(batch["leads"]).clamp(-_core.MAX_LEAD, _core.MAX_LEAD) / 8
        table = _sum_of_rows(self.features, batch["table"]) + self.tower_bias
        towers = _sum_of_rows(self.features, batch["seats"]) + table[:, None]
        return nn.functional.hardtanh(torch.addcmul(towers, leads[..., None], self.lead), 0, 4)

    def _outputs(self, batch: Batch, units: Tensor) -> Tensor:
        """The last layer, for each of a sample's rows of hidden units."""
        weights = (self.output[:-1] + self.output[-1]).transpose(0, 1).flatten(1)
        clipped = nn.functional.hardtanh(units, 0, 16).flatten(0, 1)
        by_stage = torch.addmm(self.output_bias.flatten(), clipped, weights)
        stages = torch.from_numpy(batch["stages"]).long().view(-1, 1, 1)
        wanted = stages * _core.OUTPUTS + torch.arange(_core.OUTPUTS)
        return by_stage.view(*units.shape[:2], -1).gather(2, wanted.expand(-1, units.shape[1], -1))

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
            "features": _integers(features, 512),
            "lead": _integers(self.lead, 512),
            "hidden": _integers(self.hidden, 1024),
            "hidden_bias": _integers(self.hidden_bias, 512 * 1024, np.int32),
            "output": _integers(self.output[:-1] + self.output[-1], 1024),
            "output_bias": _integers(self.output_bias, 512 * 1024, np.int32),
        }


class SeatNetwork(Network):
    """For three or four players: the layers run for each seat, on its tower and everyone's."""

    FEATURES = _core.EXTENDED_FEATURES

    def forward(self, batch: Batch) -> Prediction:
        towers = self._towers(batch)
        own, everyone = self.hidden.chunk(2)
        shared = torch.addmm(self.hidden_bias, towers.sum(1) / 4, everyone)
        outputs = self._outputs(batch, towers @ own + shared[:, None])
        score_change, margin_change, slope, offset = outputs.unbind(2)

        scores = torch.from_numpy(batch["totals"]) + score_change * _core.MARGIN_SCALE
        players = scores.shape[1]
        edges = scores - (scores.sum(1, keepdim=True) - scores) / (players - 1)
        rivals = [scores.detach().roll(shift, 1) for shift in range(1, players)]
        margins = scores.detach() - torch.stack(rivals).amax(0) + margin_change * _core.MARGIN_SCALE
        logits = edges / _core.MARGIN_SCALE * (1 + slope) + offset
        return Prediction(logits, margins - torch.from_numpy(batch["leads"]), edges)


class Linear(nn.Module):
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
            "features": _integers(self._by_stage(), 256 * _core.MARGIN_SCALE),
            "slopes": _integers(self.slopes, 4096 // _core.MARGIN_SCALE),
        }


Model = Network | Linear


def new_model(kind: str, players: int, seed: int) -> Model:
    if kind == "linear":
        return Linear()
    return (Network if players == 2 else SeatNetwork)(torch.Generator().manual_seed(seed))


def parameters_of(model: Model) -> Arrays:
    return {name: values.numpy().copy() for name, values in model.state_dict().items()}


def restore(model: Model, parameters: Arrays) -> None:
    model.load_state_dict({name: torch.tensor(values) for name, values in parameters.items()})
