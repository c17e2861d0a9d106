"""The match that a new evaluation must win."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from .._arena.matches import match
from .._base.limit import Limit
from .._game.rules import Rules
from .._storage.weights import Weights

_FEWEST_TREE_NODES = 64  # fewer would not reach every move


def challenge(
    challenger: Weights,
    champion: Weights,
    deals: int,
    nodes: int,
    seed: int,
    threads: int,
    advance: Callable[[int], None],
) -> float:
    """The challenger's share of the wins. The deals are spread over its variants."""
    players, variants, points = challenger.players, challenger.variants, 0.0
    searcher = "alphabeta:memory=1" if players == 2 else "mcts:memory=16"
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "challenger.npz"), Path(folder, "champion.npz")
        for file, weights in zip(files, (challenger, champion), strict=True):
            file.write_bytes(weights.to_bytes())
        for index, variant in enumerate(variants[:deals]):
            result = match(
                *(f"{searcher},weights={file}" for file in files),
                games=len(range(index, deals, len(variants))) * players,
                limit=Limit(nodes=nodes if players == 2 else max(nodes, _FEWEST_TREE_NODES)),
                rules=Rules(variant, players),
                seed=seed + index,
                workers=threads,
                on_game=lambda _: advance(1),
            )
            points += result.score * result.games
    return round(points, 6) / (deals * players)  # so that an even match is exactly even
