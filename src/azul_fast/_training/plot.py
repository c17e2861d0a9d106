"""A picture of a run's progress."""

import io
import itertools

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from .history import Generation


def progress_png(generations: list[Generation], players: int) -> bytes:
    numbers = [generation.number for generation in generations]
    gains = [g.elo_gain(players) if g.kept else 0.0 for g in generations]
    kept = list(itertools.accumulate(gains))
    lost = [
        (g.number, elo + g.elo_gain(players))
        for g, elo in zip(generations, kept, strict=True)
        if not g.kept
    ]

    figure = Figure(figsize=(9, 3.5), layout="constrained")
    loss, elo = figure.subplots(1, 2)
    loss.plot(numbers, [g.fresh_loss for g in generations], "o-", label="new games, before fitting")
    loss.plot(numbers, [g.loss for g in generations], "o-", label="after fitting")
    elo.plot(numbers, kept, "o-", label="kept")
    if lost:
        elo.plot(*zip(*lost, strict=True), "x", label="not kept")
    for axes, title in ((loss, "Loss"), (elo, "Elo, summed over the matches")):
        axes.set(title=title, xlabel="Generation")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.grid(alpha=0.3)
        axes.legend()
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
