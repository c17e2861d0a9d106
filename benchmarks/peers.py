"""Other engines, measured side by side.

A peer is a command. Given `games PLAYERS SECONDS`, it plays uniformly random games on one thread
for that long; given `rollouts 2 SECONDS`, it searches the opening with random rollouts. It then
prints `{"per_second": N}`, or exits with status 3 if it has no such mode.
"""

import json
import shlex
import statistics
import subprocess
from pathlib import Path

UNSUPPORTED = 3
REPEATS = 3


class Peers:
    def __init__(self, commands, seconds, figures):
        self._commands = [shlex.split(command) for command in commands]
        self._seconds = seconds
        self._figures = figures

    def fastest(self, mode, players):
        """Measure every peer, once a run. Returns the name of the fastest one's figure."""
        name = f"fastest peer: {mode}, {players} players"
        if name not in self._figures.measured:
            rates = []
            for command in self._commands:
                if rate := self._rate(command, mode, players):
                    label = " ".join(Path(word).name for word in command)
                    self._figures.add(f"{label}: {mode}, {players} players", rate, f"{mode}/s")
                    rates.append(rate)
            if rates:
                self._figures.add(name, max(rates), f"{mode}/s")
        return name

    def _rate(self, command, mode, players):
        arguments = [*command, mode, str(players), f"{self._seconds:g}"]
        rates = []
        for _ in range(REPEATS):
            run = subprocess.run(arguments, stdout=subprocess.PIPE, timeout=self._seconds + 60)
            if run.returncode == UNSUPPORTED:
                return None
            run.check_returncode()
            rates.append(json.loads(run.stdout)["per_second"])
        return statistics.median(rates)
