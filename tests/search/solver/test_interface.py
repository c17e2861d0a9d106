"""solve and solve_moves: results, limits, progress and bad input."""

import dataclasses
import functools
import math
import pickle
import signal
import threading

import numpy as np
import pytest
from endgames import ENDLESS, SMALL, endgames
from support import SETUPS, board_text, position_text

import azul_fast as az
from azul_fast import _core

each_solve = pytest.mark.parametrize("solve", [az.solve, az.solve_moves])


@pytest.fixture
def small():
    return az.parse_position(SMALL)


@pytest.fixture
def endless():
    return az.parse_position(ENDLESS)


def as_list(found):
    return found if isinstance(found, list) else [found]


def test_a_solution_is_a_frozen_value(small):
    solution = az.solve(small, goal="Margin", threads=np.int64(1), memory_mb=np.float32(1.5))
    assert (solution.lower, solution.upper, solution.outcome) == (3, 3, "win")
    assert (solution.exact, solution.complete) == (True, True)
    assert [small.format_action(action) for action in solution.pv] == ["CK1", "CR2"]
    assert solution.nodes > 0
    assert solution.seconds > 0
    assert pickle.loads(pickle.dumps(solution)) == solution
    with pytest.raises(dataclasses.FrozenInstanceError):
        solution.lower = 4


@each_solve
@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_a_first_round_is_unknown_without_a_search(solve, variant, players):
    state = az.Game(az.Rules(variant, players), seed=1).state
    for solution in as_list(solve(state)):
        assert (solution.lower, solution.upper, solution.outcome) == (None, None, "unknown")
        assert (solution.exact, solution.complete) == (False, True)
        assert solution.best in state.legal_actions()
        assert solution.nodes <= 1


@each_solve
@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "limit",
    [az.Limit(0), az.Limit(0.02), az.Limit(nodes=0), az.Limit(600, nodes=5000)],
    ids=repr,
)
def test_a_limit_cuts_a_solve_short(solve, endless, limit, threads):
    for solution in as_list(solve(endless, limit, threads=threads)):
        assert (solution.complete, solution.exact) == (False, False)
        functools.reduce(az.State.play, solution.pv, endless)


def test_a_node_limit_is_kept_and_repeats_exactly(endless):
    first, second = (az.solve(endless, az.Limit(nodes=50_000)) for _ in range(2))
    assert dataclasses.replace(first, seconds=0) == dataclasses.replace(second, seconds=0)
    assert first.nodes == pytest.approx(50_000, rel=0.1)


def test_moves_from_equal_factories_are_solved_once():
    lines = "B/YY/RRR/-/KKKKK"
    boards = board_text(20, lines=lines), board_text(22, lines=lines)
    state = az.parse_position(position_text(*boards, round=50, factories="BBBW/-/BBBW/-/BBBW"))
    moves = {state.format_action(move.best): move for move in az.solve_moves(state)}
    assert len(moves) == 12
    for name, move in moves.items():
        assert (move.nodes > 0) == name.startswith("1")
        assert move.lower == move.upper == moves[f"1{name[1:]}"].lower
        mine, theirs = functools.reduce(az.State.play, move.pv, state).scores
        assert mine - theirs == move.lower


def test_moves_share_a_limit_and_pass_on_what_they_leave():
    state = az.parse_position(endgames("middle")[0]["position"])
    whole = {move.best: move for move in az.solve_moves(state)}
    limit = sum(move.nodes for move in whole.values()) * 3 // 4
    moves = az.solve_moves(state, az.Limit(nodes=limit))
    searched = [move.nodes for move in moves if move.nodes]
    assert 0 < sum(move.complete for move in moves) < len(moves)
    assert sum(searched) == pytest.approx(limit, rel=0.1)
    assert max(searched) > 1.1 * limit / len(searched)


def test_a_second_attempt_loses_nothing_that_the_first_proved():
    """With the least memory, the table forgets between attempts."""
    state, proved = az.parse_position(endgames("hard")[0]["position"]), {}

    def check(moves):
        for move in moves:
            lower = -math.inf if move.lower is None else move.lower
            upper = math.inf if move.upper is None else move.upper
            before = proved.get(move.best, (lower, upper))
            assert before[0] <= lower <= upper <= before[1]
            proved[move.best] = lower, upper

    check(az.solve_moves(state, az.Limit(nodes=10_000_000), memory_mb=0.01, progress=check))
    assert any(bounds != (-math.inf, math.inf) for bounds in proved.values())


@each_solve
@pytest.mark.parametrize("threads", [1, 2])
def test_progress_reports_on_the_callers_thread_and_can_stop_a_solve(solve, endless, threads):
    reports = []

    def progress(found):
        assert threading.current_thread() is threading.main_thread()
        reports.append(sum(solution.nodes for solution in as_list(found)))
        if len(reports) == 3:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        solve(endless, az.Limit(seconds=6000), threads=threads, progress=progress)
    assert reports == sorted(reports)
    assert reports[-1] > 0


@each_solve
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_solve(solve, endless, small, threads):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    timer.start()  # it can fire only because the solve lets go of the GIL
    try:
        with pytest.raises(KeyboardInterrupt):
            solve(endless, threads=threads)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    assert az.solve(small).lower == 3


@each_solve
def test_a_position_without_a_mover_is_refused(solve, small):
    with pytest.raises(az.IllegalActionError, match="the game is over, at 29-26"):
        solve(small.play("CK1").play("CR2"))
    with pytest.raises(az.IllegalActionError, match="a deal is awaited"):
        solve(az.Rules().initial_state())


@each_solve
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"state": SMALL}, "a State of the core"),
        ({"state": az.reference.parse_position(SMALL)}, "use azul_fast.parse_position"),
        ({"limit": 5}, r"Limit\(seconds=1\)"),
        ({"limit": 0}, "limit must be"),
        ({"goal": "win"}, "choose from margin, outcome"),
        ({"threads": 0}, "threads must be"),
        ({"threads": 2.0}, "threads must be"),
        ({"progress": True}, "progress must be"),
        *(
            ({"memory_mb": size}, "memory must be a number from 0.01 to 1,048,576 MB")
            for size in (0, -1, 0.009, math.nan, math.inf, 10**400, "256", None, True)
        ),
    ],
)
def test_bad_arguments_are_refused_by_name(solve, small, change, message):
    with pytest.raises(az.AzulError, match=message):
        solve(**{"state": small} | change)


@pytest.mark.parametrize("name", ["seconds", "nodes"])
@pytest.mark.parametrize("value", [-1, math.nan, "5", True, 10**30])
def test_a_bad_limit_is_refused_by_name(name, value):
    with pytest.raises(az.AzulError, match=f"{name} must be"):
        az.Limit(**{name: value})


def test_a_table_that_cannot_be_had_is_an_error(small, monkeypatch):
    def no_memory(*_):
        raise MemoryError

    monkeypatch.setattr(_core, "solve", no_memory)
    with pytest.raises(az.AzulError, match="not enough memory"):
        az.solve(small)
