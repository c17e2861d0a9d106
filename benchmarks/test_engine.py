"""Whole games, the step from Python, and the command's memory."""

import random
import statistics
import sys
import time

import pytest
from figures import peak_megabytes

import azul_fast as az
from azul_fast import _core

GAMES = {"scalar": 100_000, "baseline": 200_000, "avx2": 1_000_000, "avx512": 2_000_000}


@pytest.fixture
def game_rate(timed, scaled, figures):
    """Measures games a second on one thread. Returns the figure's name."""

    def measure(rules, policy, path, games):
        start, games = rules.initial_state(), scaled(games)
        batch, seconds = timed(lambda: _core.simulate(start, games, policy, 1, 0, 1, False, path))
        assert batch["end_counts"].sum() == games
        name = f"{policy} {rules.variant}, {rules.players} players, {path}"
        figures.add(name, games / seconds, "games/s")
        return name

    return measure


@pytest.mark.parametrize("path", [*reversed(_core.cpus()), "scalar"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games(game_rate, figures, peers, players, path):
    theirs = peers.fastest("games", players)
    ours = game_rate(az.Rules(players=players), "random", path, GAMES[path])
    if path in ("avx2", "avx512"):
        target = {2: 25, 4: 25}.get(players)
    else:
        target = 4 if (players, path) == (2, "baseline") else None
    figures.compare(f"{ours} / fastest peer", ours, theirs, target)


@pytest.mark.parametrize(("variant", "policy"), [("gray", "random"), ("classic", "greedy")])
def test_other_games(game_rate, figures, peers, variant, policy):
    theirs = peers.fastest("games", 2)
    ours = game_rate(az.Rules(variant), policy, "scalar", 30_000)
    target = 1 if policy == "greedy" else None
    figures.compare(f"{ours} / fastest peer's random classic", ours, theirs, target)


@pytest.mark.usefixtures("two_cores")
def test_two_threads(timed, scaled, figures):
    games, times = scaled(2 * GAMES[_core.cpu()]), {1: [], 2: []}

    def one_then_two():  # interleaved, so that a change in the machine's load affects both alike
        for threads, seconds in times.items():
            began = time.perf_counter()
            az.simulate(az.Rules(), games, seed=1, threads=threads)
            seconds.append(time.perf_counter() - began)

    timed(one_then_two, rounds=9)
    for threads, seconds in times.items():
        figures.add(f"simulate, threads={threads}", games / statistics.median(seconds), "games/s")
    figures.compare("simulate, two threads / one", *(f"simulate, threads={n}" for n in (2, 1)), 1.8)


def test_python_step(timed, scaled, figures):
    """Lists the moves, picks one and plays it, through every round of some random games."""
    dealt = []
    for record in az.simulate(az.Rules(), scaled(2000), seed=1).records():
        state = az.Rules().initial_state()
        for event in record.events:
            if state.needs_deal:
                dealt.append(state := state.deal(event))
            else:
                state = state.play(event)

    def play_rounds():
        choice, steps = random.Random(1).choice, 0
        for state in dealt:
            while actions := state.legal_actions():
                state = state.play(choice(actions))
                steps += 1
        return steps

    steps, seconds = timed(play_rounds)
    figures.add("Python: list, pick and play a move", 1e6 * seconds / steps, "us", at_most=1.5)


def test_the_commands_memory_is_flat(timed, scaled, figures):
    def peak(games):
        command = [sys.executable, "-m", "azul_fast", "simulate", "--games", str(games), "--json"]
        return peak_megabytes(command)

    counts = [scaled(10**7), scaled(10**8)]
    peaks, _ = timed(lambda: [peak(games) for games in counts], rounds=1)
    few, many = (f"peak memory of simulate, {games:,} games" for games in counts)
    for name, megabytes in zip((few, many), peaks, strict=True):
        figures.add(name, megabytes, "MB", at_most=150)
    figures.compare("peak memory, ten times the games", many, few)
    assert max(peaks) < 150
