"""A summary of many reviews, as tables."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from .._reports import summary_words as words
from .._review.summary import Fields
from .output import plain_table, plural

_WORST = 3
_BLOCKS = "▁▂▃▄▅▆▇█"
_SPARKS = 60


def summary_blocks(summary: Fields) -> Iterator[RenderableType]:
    players = summary["players"]
    yield Text(f"Leaks across {plural(summary['games'], 'game')}", "bold")
    yield plain_table(*words.HEADERS, rows=map(words.row, players))
    losses = [words.round_losses(player) for player in players]
    rounds = range(1, max(map(len, losses)) + 1)
    yield plain_table(
        "Lost a game in round",
        *map(str, rounds),
        rows=(
            (words.name(player), *(f"{loss:.1f}" for loss in lost))
            for player, lost in zip(players, losses, strict=True)
        ),
    )
    for player in players:
        yield from _player_blocks(summary, player)
    yield Text(words.NOTE, "dim")


def _player_blocks(summary: Fields, player: Fields) -> Iterator[RenderableType]:
    heading = Text(words.name(player), "bold underline")
    yield Group(heading, words.trend(player), *_sparkline(player["trend"]["loss_per_move"]))
    if not player["kinds"]:
        yield "No mistakes found."
        return
    kinds = ((k["words"], f"{k['count']:,}", f"{k['loss']:.1f}") for k in player["kinds"])
    yield plain_table("Kind of mistake", "Count", "Points lost", rows=kinds)
    for move in player["worst"][:_WORST]:
        yield Group(
            Text(f"{words.place(summary, move)}, {words.cost(move)}", "yellow"),
            f"  played: {move['played_words']} ({move['played']})",
            f"  best:   {move['best_words']} ({move['best']})",
            f"  why:    {move['best_why']}",
            Text(f"  {move['position']}", "dim"),
        )


def _sparkline(values: list[float]) -> Iterator[str]:
    latest = values[-_SPARKS:]
    if len(latest) > 2:
        scale = (len(_BLOCKS) - 1) / (max(latest) or 1)
        bars = "".join(_BLOCKS[round(value * scale)] for value in latest)
        yield f"The last {len(latest)} games: {bars}"
