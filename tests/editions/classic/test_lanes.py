"""The vector lanes play exactly the games of the scalar engine, and those are legal."""

import itertools
import os
import subprocess
import sys

import numpy as np
import pytest
from support import SETUPS, apply_event, drained_position, late_position, playout

import azul_fast as az
from azul_fast import _core
from azul_fast._batch.policies import checked_seat

ARRAYS = ("scores", "won", "rounds", "moves", "end_reasons")
TALLIES = ("score_counts", "winner_counts", "end_counts", "total_rounds", "total_moves")

each_cpu = pytest.mark.parametrize("cpu", _core.cpus())
each_table = pytest.mark.parametrize("players", [2, 3, 4])


def play(start, games, cpu, *, seed=1, first_game=0, threads=1, events=True, policy="random"):
    native = checked_seat(policy).native(start.rules)
    return _core.simulate(start, games, native, seed, first_game, threads, events, cpu)


def opening(players, variant="classic"):
    return az.Rules(variant, players).initial_state()


def assert_same(batch, *parts, note=""):
    assert batch["events"] == [events for part in parts for events in part["events"]], note
    for name in ARRAYS:
        joined = np.concatenate([part[name] for part in parts])
        assert np.array_equal(batch[name], joined), f"{name} {note}"
    for name in TALLIES:
        assert np.array_equal(batch[name], sum(part[name] for part in parts)), f"{name} {note}"


def states_on_the_way(start, seed, step):
    states = (state for _, state in playout(start, seed) if not state.is_over)
    return itertools.islice(states, seed % step, None, step)


def starts(players, variant="classic"):
    """Positions from ordinary games, and contrived late ones both at a deal and within a round."""
    first = opening(players, variant)
    found = [state for seed in range(3) for state in states_on_the_way(first, seed, 7)]
    for seed in range(30):
        late = az.parse_position(late_position(variant, players, seed))
        found += [late, *itertools.islice(states_on_the_way(late, seed, 5), 2)]
    if players == 4 and "mosaic" not in variant:
        found += [az.parse_position(drained_position(variant, seed)) for seed in range(20)]
    return found


def assert_the_reference_replays(start, batch):
    for game, log in enumerate(batch["events"]):
        state, events = az.reference.parse_position(str(start)), log.splitlines()
        for event in events:
            state = apply_event(state, event)
        assert state.end_reason == az.END_REASONS[batch["end_reasons"][game]]
        assert list(state.scores) == batch["scores"][game].tolist()
        assert list(state.winners) == np.flatnonzero(batch["won"][game]).tolist()
        assert state.round == batch["rounds"][game]
        assert sum(not event.startswith("deal") for event in events) == batch["moves"][game]


def traits(start, batch):
    """The unusual things that these games went through."""
    full_deal = 4 * len(start.factories)
    found = {
        "short bag": start.needs_deal and 0 < sum(start.bag) < full_deal,
        "short deal": any(
            "-" in event for events in batch["events"] for event in events.split("\n")
        ),
        "marker in the center": start.to_move is not None and start.marker_in_center,
        "marker taken": not start.marker_in_center,
        "full floor": any(board.floor == 7 for board in start.boards),
        "score of 999": batch["scores"].max() == 999,
        "shared win": batch["won"].sum(axis=1).max() > 1,
    }
    reasons = {az.END_REASONS[reason] for reason in batch["end_reasons"]}
    return reasons | {trait for trait, present in found.items() if present}


@each_cpu
@each_table
def test_games_from_the_start_are_the_scalar_engines(cpu, players):
    start = opening(players)
    assert _core.simulation_path(start, "random") == _core.cpu()
    assert_same(play(start, 300, "scalar"), play(start, 300, cpu))
    assert_same(play(start, 5000, "scalar", events=False), play(start, 5000, cpu, events=False))


@each_table
def test_games_from_any_position_are_the_scalar_engines(players):
    seen = set()
    for seed, start in enumerate(starts(players)):
        assert _core.simulation_path(start, "random") == _core.cpu()
        expected = play(start, 80, "scalar", seed=seed)  # more games than the widest register
        for cpu in _core.cpus():
            assert_same(expected, play(start, 80, cpu, seed=seed), note=f"on {cpu} from {start}")
        seen |= traits(start, expected)
    assert seen >= {"row", "round-limit", "short bag", "score of 999", "shared win", "full floor"}
    assert seen >= {"marker in the center", "marker taken"}
    if players == 4:  # fewer boards cannot hold all the tiles
        assert seen >= {"short deal", "no-tiles"}


@each_cpu
@pytest.mark.parametrize("first_game", [0, 2**32 - 100, 2**63 - 1000])
def test_a_game_does_not_depend_on_its_batch(cpu, first_game):
    start, cuts = opening(3), [0, 1, 2, 17, 48, 80, 113, 177, 242, 400]
    parts = [
        play(start, stop - begin, cpu, seed=2**64 - 1, first_game=first_game + begin)
        for begin, stop in itertools.pairwise(cuts)
    ]
    assert_same(play(start, 400, "scalar", seed=2**64 - 1, first_game=first_game), *parts)


@each_cpu
@pytest.mark.parametrize(("games", "events"), [(3, True), (1100, True), (70_000, False)])
def test_a_game_does_not_depend_on_its_thread(cpu, games, events):
    alone = play(opening(2), games, cpu, events=events)
    for threads in (2, 7):
        assert_same(alone, play(opening(2), games, cpu, events=events, threads=threads))


@each_cpu
@each_table
def test_the_reference_replays_the_lanes_games(cpu, players):
    seed = _core.cpus().index(cpu)
    for start, games in [(opening(players), 8), *((start, 1) for start in starts(players)[::6])]:
        assert_the_reference_replays(start, play(start, games, cpu, seed=seed))


@pytest.mark.parametrize("policy", ["random", "greedy", "skilled"])
@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_every_wall_and_policy_plays_alike_on_every_path(variant, players, policy):
    others = starts(players, variant)
    placing = [
        start
        for start in others
        if start.to_move is not None and not any(start.factories) and not start.center
    ]
    assert placing or variant == "classic"
    runs = [(opening(players, variant), 70), *((each, 3) for each in others[::7] + placing[:3])]
    for seed, (start, games) in enumerate(runs):
        expected = play(start, games, "scalar", seed=seed, policy=policy)
        for cpu in _core.cpus():
            found = play(start, games, cpu, seed=seed, policy=policy)
            assert_same(expected, found, note=f"on {cpu} from {start}")
        if seed % 8 == 0:
            assert_the_reference_replays(
                start, play(start, 1, _core.cpu(), seed=seed, policy=policy)
            )


@pytest.mark.parametrize("cpu", [_core.cpu(), "scalar"])
@each_table
def test_tallies_are_the_sums_of_the_arrays(cpu, players):
    games = 2000 if cpu == "scalar" else 40_000  # several chunks
    for start in (opening(players), az.parse_position(late_position("classic", players, 5))):
        batch = play(start, games, cpu, threads=2, events=False)
        by_seat = [np.bincount(scores, minlength=1000) for scores in batch["scores"].T]
        winners = batch["won"] @ (1 << np.arange(players))
        assert np.array_equal(batch["score_counts"], by_seat)
        assert np.array_equal(batch["winner_counts"], np.bincount(winners, minlength=1 << players))
        assert np.array_equal(
            batch["end_counts"], np.bincount(batch["end_reasons"], minlength=len(az.END_REASONS))
        )
        assert batch["total_rounds"] == batch["rounds"].sum(dtype=np.int64)
        assert batch["total_moves"] == batch["moves"].sum(dtype=np.int64)


@pytest.mark.slow
def test_the_environment_forces_the_portable_path_and_the_games_stay_the_same():
    code = (
        "import azul_fast as az; run = az.simulate(az.Rules(), 500, seed=1); "
        "print(run.cpu, az._core.simulation_path(run.start, 'random'), run.scores.tolist())"
    )
    environment = os.environ | {"AZUL_FAST_CPU": "baseline"}
    output = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    fastest = play(opening(2), 500, _core.cpus()[-1], events=False)
    assert output == f"baseline baseline {fastest['scores'].tolist()}\n"
