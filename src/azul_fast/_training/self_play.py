"""A generation's games, here or on a cluster. Workers import this, so it must not need PyTorch."""

import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import _core
from .._cluster.cluster import Cluster
from .._storage.weights import Arrays, Weights

_NODES_A_BATCH = 200_000  # a move, summed over the games played between steps of the bar


class Part(NamedTuple):
    games: int
    samples: Arrays
    remote_seconds: float = 0.0  # of another process's processor time


@dataclass(frozen=True)
class SelfPlay:
    weights: Weights
    starts: list[_core.State]
    nodes: int
    ending_nodes: int
    horizon: int
    seed: int

    def parts(
        self, games: int, threads: int, cluster: Cluster | None
    ) -> Generator[Part, None, None]:
        """Play the games in order, some at a time."""
        step = max(_NODES_A_BATCH // (self.nodes + self.ending_nodes // 8 + 100), 4 * threads)
        if cluster:
            yield from cluster.map(self._task, range(games), largest=step)
            return
        evaluation = self.weights.evaluation()
        for first in range(0, games, step):
            chunk = range(first, min(first + step, games))
            yield Part(len(chunk), self._play(evaluation, chunk, threads))

    def _task(self, chunk: range) -> Part:
        began = time.thread_time()
        samples = self._play(self.weights.evaluation(), chunk, 1)
        return Part(len(chunk), samples, time.thread_time() - began)

    def _play(self, evaluation: "_core.Evaluation", chunk: range, threads: int) -> Arrays:
        games = _core.self_play(
            evaluation,
            self.starts,
            len(chunk),
            self.nodes,
            self.ending_nodes,
            self.horizon,
            self.seed,
            chunk.start,
            threads,
        )
        # A correction for luck can take a share past 0 or 1, where the loss has no least value.
        wins = games["targets"][:, 0]
        wins.clip(0, 1, out=wins)
        wins /= wins.sum(1, keepdims=True)
        return games | {"targets": games["targets"].astype(np.float16)}
