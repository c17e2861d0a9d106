"""The match that a new evaluation must win."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from .. import _core

_TABLE_BYTES = 2**18
_TREE_BYTES = 2**24
_FEWEST_TREE_NODES = 64  # fewer would not reach every move
_DEALS_A_TASK = 4


def _searcher(evaluation: _core.Evaluation, players: int) -> _core.AlphaBeta | _core.TreeSearch:
    if players == 2:
        return _core.AlphaBeta(evaluation, 1, _TABLE_BYTES)
    return _core.TreeSearch(evaluation, None, 1, _TREE_BYTES)


def challenge(
    challenger: _core.Evaluation,
    champion: _core.Evaluation,
    starts: Sequence[_core.State],
    seeds: Sequence[int],
    nodes: int,
    threads: int,
    advance: Callable[[int], None],
) -> float:
    """The challenger's share of the wins, playing each seed's deals from every seat."""
    players = starts[0].rules.players
    nodes = nodes if players == 2 else max(nodes, _FEWEST_TREE_NODES)
    stopped = threading.Event()  # only the main thread hears Ctrl-C

    def play(first: int) -> list[float]:
        # One for each seat: rivals that shared a tree would gain from each other's searches.
        searchers = [_searcher(each, players) for each in [challenger] + [champion] * (players - 1)]
        shares = []
        for deal in range(first, min(first + _DEALS_A_TASK, len(seeds))):
            for seat in range(players):
                state = starts[deal % len(starts)]
                while not state.is_over:
                    if stopped.is_set():
                        return []
                    if state.needs_deal:
                        state = state.deal(state.sample_deal(seeds[deal]))
                    assert state.to_move is not None
                    report = searchers[(state.to_move - seat) % players].search(
                        state, None, nodes, 1
                    )
                    state = state.play(report["moves"][0]["action"])
                shares.append((seat in state.winners) / len(state.winners))
        return shares

    total = 0.0
    pool = ThreadPoolExecutor(threads)
    try:
        for shares in pool.map(play, range(0, len(seeds), _DEALS_A_TASK)):
            total += sum(shares)
            advance(len(shares))
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
    return total / (len(seeds) * players)
