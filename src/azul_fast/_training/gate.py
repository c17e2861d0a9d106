"""The match that a new evaluation must win."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from .. import _core

_TABLE_BYTES = 2**18
_TREE_BYTES = 2**24
_FEWEST_TREE_NODES = 64  # fewer would not reach every move
_DEALS_A_TASK = 4


def _searcher(evaluation: _core.Evaluation, start: _core.State) -> _core.Player:
    if start.rules.players == 2:
        return _core.Player(start, "alphabeta", evaluation, memory_bytes=_TABLE_BYTES)
    return _core.Player(start, "mcts", evaluation, memory_bytes=_TREE_BYTES)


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
        shares = []
        for deal in range(first, min(first + _DEALS_A_TASK, len(seeds))):
            # One for each seat: rivals that shared a tree would gain from each other's searches.
            searchers = [
                _searcher(each, starts[deal % len(starts)])
                for each in [challenger] + [champion] * (players - 1)
            ]
            for seat in range(players):
                state = starts[deal % len(starts)]
                while not state.is_over:
                    if stopped.is_set():
                        return []
                    if state.needs_deal:
                        state = state.deal(state.sample_deal(seeds[deal]))
                    assert state.to_move is not None
                    searcher = searchers[(state.to_move - seat) % players]
                    state = state.play(searcher.choose(state, None, nodes))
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
