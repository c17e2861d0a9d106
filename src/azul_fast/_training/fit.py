"""Fitting a model to samples."""

import math
from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .. import _core
from .models import Batch, Model

BATCH = 2048
# One position in twelve awaits a deal, but a search ends on such positions, so they count more.
DEAL_WEIGHT = 4
MARGIN_WEIGHT = 0.2  # beside an edge, which says the same with less noise
WEIGHT_DECAY = 0.02
WARM_UP = 0.03  # of the steps


def _errors(points: Tensor, wanted: NDArray[np.float32]) -> Tensor:
    scaled = points / _core.MARGIN_SCALE, torch.from_numpy(wanted) / _core.MARGIN_SCALE
    return nn.functional.huber_loss(*scaled, reduction="none", delta=1.5)


def loss_of(model: Model, batch: Batch) -> Tensor:
    """The error in points, in units of MARGIN_SCALE, plus the win's cross-entropy."""
    logits, changes, edges = model(batch)
    errors = _errors(changes, batch["margins"] - batch["leads"])
    if edges is not None:
        errors = MARGIN_WEIGHT * errors + _errors(edges, batch["edges"])
    surprise = -(torch.from_numpy(batch["wins"]) * logits.t().log_softmax(0).t()).sum(1)
    weights = torch.from_numpy(np.where(batch["stages"] >= _core.FIRST_DEAL_STAGE, DEAL_WEIGHT, 1))
    loss: Tensor = ((errors.mean(1) + surprise) * weights).sum() / weights.sum()
    return loss


def _draw(window: Sequence[Batch], random: np.random.Generator) -> Batch:
    """A batch in which every sample of the window is equally likely."""
    sizes = np.array([len(samples["stages"]) for samples in window])
    counts = random.multinomial(BATCH, sizes / sizes.sum())
    rows = [random.integers(size, size=count) for size, count in zip(sizes, counts, strict=True)]
    return {
        name: np.concatenate([s[name].take(r, axis=0) for s, r in zip(window, rows, strict=True)])
        for name in window[0]
    }


def measure(model: Model, samples: Batch, random: np.random.Generator, batches: int = 32) -> float:
    with torch.no_grad():
        return (
            sum(loss_of(model, _draw([samples], random)).item() for _ in range(batches)) / batches
        )


def fit(
    model: Model,
    window: Sequence[Batch],
    steps: int,
    learning_rate: float,
    random: np.random.Generator,
    advance: Callable[[int], None],
) -> float:
    """Take ``steps`` steps at a falling rate, and return the loss over the last tenth."""
    optimizer = torch.optim.AdamW(
        model.parameters(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
    )
    losses = []
    for step in range(steps):
        done = (step + 0.5) / steps
        rate = learning_rate * min(done / WARM_UP, 1) * (1 + math.cos(math.pi * done)) / 2
        optimizer.param_groups[0]["lr"] = rate
        optimizer.zero_grad()
        loss = loss_of(model, _draw(window, random))
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        model.clip()
        losses.append(loss.item())
        advance(1)
    return float(np.mean(losses[-max(steps // 10, 1) :]))
