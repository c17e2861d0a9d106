"""A generation: self-play with the latest fit, a fit, and a match to decide what is kept."""

import atexit
import gc
import math
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from dataclasses import replace

import numpy as np
import torch

from .._cluster.cluster import Cluster
from .._game.rules import Rules
from .._storage.weights import Arrays, Weights
from . import fit, games, gate
from .folder import Folder
from .history import Effort, Generation, Subject, commands
from .models import Model
from .plot import progress_png
from .self_play import SelfPlay

# Given a total and its unit, yields a function that advances a progress bar.
Bar = Callable[[int, str], AbstractContextManager[Callable[[int], None]]]


def _cpu_seconds() -> float:
    """Of this process, and of the match's workers once they have ended."""
    return sum(os.times()[:4])


class Trainer:
    def __init__(
        self,
        folder: Folder,
        subject: Subject,
        done: list[Generation],
        threads: int,
        bar: Bar,
        cluster: Cluster | None = None,
    ) -> None:
        self._cluster = cluster
        self._folder, self._subject, self._threads, self._bar = folder, subject, threads, bar
        self.generations = list(done)
        rules = [Rules(name, subject.players) for name in subject.variants]
        self._starts = [each.initial_state() for each in rules]
        self._model = Model(subject.kind, rules, subject.seed)
        # The steps are too small to share, and one thread gives the same sums on every run.
        torch.set_num_threads(1)
        # Collecting PyTorch's objects at exit would keep Ctrl-C waiting for most of a second.
        atexit.register(gc.freeze)

        kept = [generation.number for generation in done if generation.kept]
        self._start = folder.read_weights(0, subject) if folder.has_start() else None
        self.kept = (
            folder.read_weights(kept[-1], subject) if kept else self._start or self._export()
        )
        if done:
            folder.restore_model(len(done), subject, self._model)
        elif self._start:
            self._model.start_from(self._start.arrays)
        self._publish()  # a kill may have come between a generation's end and this

    def run_generation(self, effort: Effort, target: int) -> Generation:
        began = _cpu_seconds()
        number = len(self.generations) + 1
        random = np.random.default_rng([self._subject.seed, number])

        fresh, remote_seconds = self._self_play(effort, int(random.integers(2**63)))
        self._folder.write_arrays("samples", number, fresh)
        fresh_loss = fit.measure(self._model, games.Games(fresh), random)
        window = self._window(number, effort.window, fresh)
        steps = math.ceil(effort.passes * len(fresh["played"]) / fit.BATCH)
        with self._bar(steps, "steps of fitting") as advance:
            loss = fit.fit(self._model, window, steps, effort.learning_rate, random, advance)

        players = self._subject.players
        candidate = self._export()
        deals, seed = math.ceil(effort.gate_games / players), int(random.integers(2**63))
        with self._bar(deals * players, "match games") as advance:
            score = gate.challenge(
                candidate,
                self.kept,
                deals,
                max(effort.nodes, effort.ending_nodes),
                seed,
                self._threads,
                advance,
            )

        generation = Generation(
            number=number,
            effort=effort,
            samples=len(fresh["played"]),
            fresh_loss=fresh_loss,
            loss=loss,
            score=score,
            kept=score > 1 / players,
            cpu_seconds=_cpu_seconds() - began + remote_seconds,
        )
        self._save(generation, candidate, target)
        self._publish()
        return generation

    def _publish(self) -> None:
        folder = self._folder
        if any(generation.kept for generation in self.generations):
            folder.write(folder.best, self.kept.to_bytes())
        if self.generations:
            folder.write(folder.plot, progress_png(self.generations, self._subject.players))
            gc.collect()  # now, since a Ctrl-C that lands in a figure's finalizers is dropped

    def _export(self) -> Weights:
        subject = self._subject
        return Weights(subject.kind, subject.variants, subject.players, self._model.export())

    def _self_play(self, effort: Effort, seed: int) -> tuple[Arrays, float]:
        """The samples, and the processor time that other machines spent on them."""
        # Not the kept weights: a model unlearns its delusions only by acting on them.
        play = SelfPlay(
            self._export(), self._starts, effort.nodes, effort.ending_nodes, effort.horizon, seed
        )
        parts = play.parts(effort.games, self._threads, self._cluster)
        samples, seconds = [], 0.0
        with closing(parts), self._bar(effort.games, "games of self-play") as advance:
            for part in parts:
                samples.append(part.samples)
                seconds += part.remote_seconds
                advance(part.games)
        return games.joined(samples), seconds

    def _window(self, number: int, size: int, fresh: Arrays) -> games.Games:
        """The latest generations' samples. Users may delete those files to save room."""
        older = range(max(number - size, 0) + 1, number)
        stored = (self._folder.read_samples(each, self._subject) for each in older)
        return games.Games(games.joined([*stored, fresh]))

    def _save(self, generation: Generation, candidate: Weights, target: int) -> None:
        folder, number = self._folder, generation.number
        self.generations.append(generation)
        if generation.kept:
            origin = {
                "commands": commands(self._subject, self.generations, bool(self._start)),
                "seed": self._subject.seed,
                "games": sum(each.effort.games for each in self.generations),
                "cpu_seconds": round(sum(each.cpu_seconds for each in self.generations)),
            }
            if self._start:
                origin["start"] = self._start.origin
            self.kept = replace(candidate, origin=origin)
            folder.write(folder.file("weights", number), self.kept.to_bytes())
        folder.write_arrays("model", number, self._model.arrays)
        folder.write_run(self._subject, generation.effort, target, self.generations)
        folder.forget_before("model", number)
        folder.forget_before("samples", number - generation.effort.window + 1)
