"""Fitting a model to samples."""

import math
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from .. import _core
from .models import Model
from .tensors import Batch

BATCH = 2048
# One position in twelve awaits a deal, but a search ends on such positions, so they count more.
DEAL_WEIGHT = 4
WEIGHT_DECAY = 0.02
WARM_UP = 0.03  # of the steps


def loss_of(model: Model, batch: Batch) -> Tensor:
    weights = np.where(batch["stages"] >= _core.FIRST_DEAL_STAGE, DEAL_WEIGHT, 1)
    return model.loss(batch, (weights / weights.sum()).astype(np.float32))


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
