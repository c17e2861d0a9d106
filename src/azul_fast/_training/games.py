"""Games of self-play, as arrays, and drawing positions from them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .._base.errors import AzulError
from .._storage.weights import Arrays

_DEAL = 0xFFFF  # in place of a move
# A search ends on positions that await a deal, so they are drawn this many times as often.
_DEAL_WEIGHT = 6


def empty(players: int) -> Arrays:
    """The first three arrays have a row for each game, and the rest for each move or deal."""
    return {
        "keys": np.empty(0, np.uint64),
        "starts": np.empty(0, np.uint16),
        "lengths": np.empty(0, np.uint16),
        "played": np.empty(0, np.uint16),
        "best": np.empty(0, np.uint16),
        "targets": np.empty((0, 3, players), np.float16),
    }


def joined(parts: Sequence[Arrays]) -> Arrays:
    """Concatenate a part at a time, since Ctrl-C would wait for one copy of gigabytes."""
    whole = {}
    for name, like in parts[0].items():
        rows = sum(len(part[name]) for part in parts)
        whole[name], first = np.empty((rows, *like.shape[1:]), like.dtype), 0
        for part in parts:
            whole[name][first : first + len(part[name])] = part[name]
            first += len(part[name])
    return whole


def check_whole(arrays: Arrays) -> None:
    games = {len(arrays[name]) for name in ("keys", "starts", "lengths")}
    steps = {len(arrays[name]) for name in ("played", "best", "targets")}
    if len(games) > 1 or steps != {arrays["lengths"].sum()} or not arrays["lengths"].all():
        raise AzulError("its arrays do not fit each other")
    if not np.isfinite(arrays["targets"]).all():
        raise AzulError("a target is not a number")


class Games:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays, self.played = arrays, arrays["played"]
        lengths = arrays["lengths"].astype(np.int64)
        self._firsts = np.cumsum(lengths) - lengths
        awaits_deal = self.played == _DEAL
        awaits_deal[self._firsts] = False  # every game has the same one
        self._deals = np.flatnonzero(awaits_deal)

    def draw(self, count: int, random: np.random.Generator) -> NDArray[np.int64]:
        """Steps, in the order in which they lie in memory."""
        steps, deals = len(self.played), len(self._deals)
        drawn = random.integers(steps + (_DEAL_WEIGHT - 1) * deals, size=count)
        again = drawn >= steps
        drawn[again] = self._deals[(drawn[again] - steps) % max(deals, 1)]
        return np.sort(drawn)

    def batch(self, steps: NDArray[np.int64]) -> Arrays:
        """The positions before these steps, as the core takes them."""
        games = np.searchsorted(self._firsts, steps, "right") - 1
        return {
            "keys": self._arrays["keys"][games],
            "starts": self._arrays["starts"][games],
            "firsts": self._firsts[games],
            "steps": steps,
            "best": self._arrays["best"][steps],
            "targets": self._arrays["targets"].take(steps, 0).astype(np.float32),
        }
