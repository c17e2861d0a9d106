"""solve and solve_moves: results, limits, progress and bad input."""

import dataclasses
import functools
import math
import pickle
import signal
import threading

import numpy as np
import pytest
from endgames import ENDLESS, SMALL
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


class Metered:
    """A solver for which each move needs a set number of nodes. Longer calls prove more."""

    def __init__(self, costs):
        self.costs = dict(costs)

    def solve(self, seconds, nodes, goal, action, progress):
        spent = min(nodes, self.costs[action])
        self.costs[action] -= spent
        gap = 1000 - spent if self.costs[action] else 0
        proof = {"lower": -gap, "upper": gap, "outcome": "unknown", "complete": not gap}
        return proof | {"best": action, "pv": [action], "nodes": spent}


def test_moves_share_a_limit_and_pass_on_what_they_leave(small, monkeypatch):
    hard, harder, *easy = small.legal_actions()
    costs = {hard: 150, harder: 10**6} | dict.fromkeys(easy, 80)
    monkeypatch.setattr(_core, "Solver", lambda *_: Metered(costs))
    limit = az.Limit(nodes=100 * len(costs))
    moves = {move.best: move for move in az.solve_moves(small, limit)}
    assert [action for action, move in moves.items() if not move.complete] == [harder]
    assert moves[hard].nodes == 150
    assert sum(move.nodes for move in moves.values()) == limit.nodes
    assert moves[harder].nodes > 200


def test_a_second_attempt_loses_nothing_that_the_first_proved(small, monkeypatch):
    hard, *easy = small.legal_actions()
    monkeypatch.setattr(_core, "Solver", lambda *_: Metered({hard: 999} | dict.fromkeys(easy, 99)))
    moves = az.solve_moves(small, az.Limit(nodes=100 * (len(easy) + 1)))
    assert (moves[-1].best, moves[-1].nodes) == (hard, 100 + len(easy))
    assert (moves[-1].lower, moves[-1].upper) == (-900, 900)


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
        ({"state": SMALL}, "takes a State"),
        ({"state": az.reference.parse_position(SMALL)}, "not on the reference engine"),
        ({"limit": 5}, r"Limit\(seconds=5\)"),
        ({"limit": 0}, "limit must be"),
        ({"goal": "win"}, "choose from margin, outcome"),
        ({"threads": 0}, "threads must be"),
        ({"threads": 2.0}, "threads must be"),
        ({"progress": True}, "progress must be"),
        *(
            ({"memory_mb": size}, "memory must be from 0.01 to 1,048,576 MB")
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

    monkeypatch.setattr(_core, "Solver", no_memory)
    with pytest.raises(az.AzulError, match="not enough memory"):
        az.solve(small)
