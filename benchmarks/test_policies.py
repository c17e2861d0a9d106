"""The policies' speed and strength, and datasets. --release gives the ratios to version 0.1.0."""

import itertools
import json
import os
import shlex
import statistics
import subprocess
import sys

import numpy as np
import pytest
from figures import peak_megabytes

import azul_fast as az
from azul_fast import _core

OURS = [sys.executable, "-m", "azul_fast"]
# By variant and policy: games on the widest lanes, the release's policy, and the ratio wanted.
SPEEDS = {
    ("classic", "random"): (3_000_000, "random", 1.2),
    ("gray", "random"): (2_000_000, "random", 4),
    ("classic", "greedy"): (400_000, "greedy", 4),
    ("classic", "skilled"): (400_000, "greedy", 0.25),
    ("classic", "network"): (2_000, "greedy", 0.03),
}
SLOWER = {"avx512": 1, "avx2": 2, "baseline": 12}
RELEASE_GAMES = 40_000  # for what it plays one at a time


def games_a_second(command, variant, policy, games, cpu):
    options = f"simulate --variant {variant} --policy {policy} --games {games} --threads 1 --json"
    printed = subprocess.check_output(
        [*command, *options.split()], env=os.environ | {"AZUL_FAST_CPU": cpu}
    )
    return json.loads(printed)["games_per_second"]


@pytest.mark.parametrize("cpu", _core.cpus()[::-1])
@pytest.mark.parametrize(("variant", "policy"), SPEEDS)
def test_speed(pytestconfig, timed, scaled, figures, variant, policy, cpu):
    games, theirs, wanted = SPEEDS[variant, policy]
    games = scaled(games // (1 if policy == "network" else SLOWER[cpu]))
    name, release = f"{policy} {variant}, {cpu}", pytestconfig.getoption("release")
    runs = {name: (OURS, variant, policy, games)}
    if release:
        count = games if (variant, theirs) == ("classic", "random") else scaled(RELEASE_GAMES)
        runs[f"{name}: 0.1.0's {theirs}"] = shlex.split(release), variant, theirs, count
    rates = {key: [] for key in runs}
    timed(lambda: [rates[key].append(games_a_second(*run, cpu)) for key, run in runs.items()], 5)
    for key, found in rates.items():
        figures.add(key, statistics.median(found), "games/s")
    if release:
        applies = (variant, policy) != ("classic", "random") or cpu == "avx2"
        figures.compare(f"{name} / 0.1.0", *runs, wanted if applies else None)


@pytest.mark.parametrize(
    ("variant", "players"),
    [
        *itertools.product(["classic", "gray", "pavilion", "sintra", "garden"], [2, 3, 4]),
        ("duel", 2),
    ],
)
@pytest.mark.parametrize(("policy", "wanted"), [("skilled", 85), ("network", 95)])
def test_strength_against_greedy(scaled, figures, policy, wanted, variant, players):
    """Each seat in turn. Where version 0.1.0 has `greedy`, it plays the same games."""
    rules, shares = az.Rules(variant, players), []
    for seat in range(players):
        seats = [policy if each == seat else "greedy" for each in range(players)]
        won = az.simulate(rules, scaled(6000 / players) + 1, seats, seed=1700 + seat).won
        shares += (100 * won[:, seat] / won.sum(axis=1)).tolist()
    error = 1.96 * np.std(shares) / len(shares) ** 0.5
    name = f"{policy} against greedy, {variant}, {players} players"
    at_least = wanted if rules == az.Rules() else None
    figures.add(name, np.mean(shares), f"% (±{error:.1f})", at_least=at_least)


def test_dataset(timed, scaled, figures, tmp_path):
    def write(positions):
        out = str(tmp_path / "rows.parquet")
        options = f"--positions {scaled(positions)} --threads 1 --force"
        return peak_megabytes([*OURS, "dataset", out, *options.split()])

    few, seconds = timed(lambda: write(10**6), rounds=1)
    figures.add("dataset, a million positions", seconds * 10**6 / scaled(10**6), "s", at_most=15)
    figures.add("peak memory of dataset, a million positions", few, "MB")
    figures.add("peak memory of dataset, ten million", write(10**7), "MB", at_most=1.25 * few)
