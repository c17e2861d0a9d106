"""How long reviews and puzzles take, and what verdicts mean in games between levels.

The thresholds take minutes, so they run only when named: pytest benchmarks -k thresholds
"""

import json
import os
import subprocess
import sys
import time
import zlib
from collections import defaultdict

import numpy as np
import pytest

import azul_fast as az

# The levels at a table of the classic game, and how many games they play.
TABLES = {"weak": ((1, 3), 10), "middling": ((5, 7), 10), "strong": ((9, 9), 5)}
TABLES["four"] = (3, 5, 7, 8), 4
CUTS = (1, 2, 3, 6)
DEEPER = 8
DEFAULT_NODES = 100_000


def game_between(levels, seed):
    agents = [az.make_agent(f"level:{level}") for level in levels]
    for seat, agent in enumerate(agents):
        agent.reset(4 * seed + seat)
    game = az.Game(az.Rules(players=len(levels)), seed=seed)
    while not game.state.is_over:
        game.push(agents[game.state.to_move].choose(game.state))
    return game


@pytest.fixture
def by_name(pytestconfig):
    if "thresholds" not in pytestconfig.getoption("keyword"):
        pytest.skip("slow: run it with -k thresholds")


@pytest.mark.parametrize(("players", "at_most"), [(2, 20), (4, None)])
def test_a_default_review(players, at_most, figures, scaled):
    record = game_between([4] * players, seed=1).record()
    part = az.Record(players=players, events=record.events[: scaled(len(record.events))])
    began = time.process_time()
    review = az.review(part, seed=1)
    seconds = time.process_time() - began
    assert len(review.moves) + len(review.deals) == len(part.events)
    figures.add(f"default review, {players} players", seconds, "CPU s", at_most=at_most)


def command(*arguments):
    """Its lines of JSON, and its seconds by the clock and of the processor."""
    began, before = time.perf_counter(), os.times().children_user
    run = [sys.executable, "-m", "azul_fast", *map(str, arguments), "--json"]
    lines = subprocess.run(run, check=True, capture_output=True).stdout.splitlines()
    seconds = time.perf_counter() - began, os.times().children_user - before
    return list(map(json.loads, lines)), *seconds


def test_puzzles_on_one_core(figures, scaled):
    count = scaled(100)
    puzzles, seconds, _ = command("puzzles", "--count", count, "--seed", 1, "--threads", 1)
    assert len(puzzles) == count
    for puzzle in puzzles:
        state = az.parse_position(puzzle["position"])
        wins = [one.best for one in az.solve_moves(state, goal="outcome") if one.outcome == "win"]
        assert sorted(wins) == sorted(map(state.parse_action, puzzle["solutions"]))
    figures.add("100 puzzles", seconds * 100 / count, "s", at_most=60)


def test_a_summary(figures, scaled, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    file, games = tmp_path / "games.jsonl", scaled(50)
    az.write_records(file, (game_between((4, 6), seed).record() for seed in range(games)))
    first, seconds, busy = command("review", file, "--summary")
    again, repeated, _ = command("review", file, "--summary")
    assert first == again
    figures.add(f"summary of {games} games", seconds, "s")
    figures.add("cores that a summary keeps busy", busy / seconds, "cores")
    figures.add("the same summary again", repeated, "s")


@pytest.mark.usefixtures("by_name")
@pytest.mark.parametrize("table", TABLES)
def test_thresholds_by_level(table, figures, scaled):
    levels, games = TABLES[table]
    seats = defaultdict(list)  # by level: the moves of each seat that it held
    for game in range(scaled(games)):
        order = np.roll(levels, game).tolist()
        review = az.review(game_between(order, zlib.crc32(table.encode()) + game), seed=1)
        for seat, level in enumerate(order):
            seats[level].append([move for move in review.moves if move.seat == seat])

    for level, held in sorted(seats.items()):
        name, moves = f"{len(levels)} players, level {level}", sum(held, [])  # noqa: RUF017
        losses = np.array([move.loss for move in moves])
        assert losses.min() >= 0
        figures.add(f"{name}: points lost", losses.sum() / len(held), "a game")
        for cut in CUTS:
            figures.add(f"{name}: losses of {cut} or more", 100 * np.mean(losses >= cut), "%")
        for verdict in ("mistake", "blunder"):
            count = sum(move.verdict == verdict for move in moves)
            figures.add(f"{name}: {verdict}s", count / len(held), "a game")


@pytest.mark.usefixtures("by_name")
def test_thresholds_against_a_deeper_review(figures, scaled):
    pairs = []
    for seed in range(scaled(3)):
        game = game_between((2, 3), seed)
        deep = az.review(game, az.Limit(nodes=DEEPER * DEFAULT_NODES), seed=1)
        pairs += zip(az.review(game, seed=1).moves, deep.moves, strict=True)

    errors = [move.loss - deep.loss for move, deep in pairs if not move.exact]
    marked = [(move, deep) for move, deep in pairs if move.verdict]
    assert marked
    name = f"against {DEEPER} times the nodes"
    figures.add(f"{name}: estimated losses", len(errors), "moves")
    figures.add(f"{name}: their error", np.sqrt(np.mean(np.square(errors))), "points, RMS")
    figures.add(f"{name}: marked", len(marked), "moves")
    figures.add(f"{name}: still marked", sum(bool(deep.verdict) for _, deep in marked), "moves")
