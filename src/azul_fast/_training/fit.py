"""Fitting a model to games."""

import math
from collections.abc import Callable

import numpy as np
import torch

from .games import Games
from .models import Model

BATCH = 4096
WEIGHT_DECAY = 0.02
WARM_UP = 0.03  # of the steps


def measure(model: Model, games: Games, random: np.random.Generator) -> float:
    return model.gradient(games, games.draw(16 * BATCH, random))[0]


def fit(
    model: Model,
    games: Games,
    steps: int,
    learning_rate: float,
    random: np.random.Generator,
    advance: Callable[[int], None],
) -> float:
    """Take ``steps`` steps at a falling rate, and return the loss over the last tenth."""
    # The gradient is a batch's sum. `eps` keeps a feature that is rarely seen from leaping.
    optimizer = torch.optim.AdamW(
        model.parameters.values(), betas=(0.9, 0.99), eps=0.3, weight_decay=WEIGHT_DECAY, fused=True
    )
    losses = []
    for step in range(steps):
        done = (step + 0.5) / steps
        rate = learning_rate * min(done / WARM_UP, 1) * (1 + math.cos(math.pi * done)) / 2
        optimizer.param_groups[0]["lr"] = rate
        losses.append(model.gradient(games, games.draw(BATCH, random))[0])
        # The moments of rare features fade into numbers so small that they would slow every step.
        torch.set_flush_denormal(True)
        optimizer.step()
        torch.set_flush_denormal(False)
        model.clip()
        advance(1)
    return float(np.mean(losses[-max(steps // 10, 1) :]))
