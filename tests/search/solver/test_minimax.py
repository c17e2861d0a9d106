"""The solver against minimax without pruning, on seeded small positions."""

import functools
import itertools

import pytest
from endgames import drained_positions, endgames, rivals_choices, small_position, with_scores
from minimax import LOSS, Minimax
from support import SETUPS

import azul_fast as az
from azul_fast import _core

each_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup[0]} {setup[1]}")
each_goal = pytest.mark.parametrize("goal", ["margin", "outcome"])
OPTIONS = [{}, {"memory_mb": 0.01}, {"threads": 2}, {"threads": 2, "memory_mb": 0.05}]


@functools.cache
def sample(setup):
    """Positions with their truth: from the reference engine, and from the core for larger ones."""
    small = [small_position(*setup, seed, lines=100) for seed in range(24)]
    if setup == ("classic", 4):
        small += drained_positions(40)
    if setup in (("classic", 2), ("gray", 2)):
        small += rivals_choices(setup[0])
    larger = [small_position(*setup, seed, lines=10_000) for seed in range(24, 30)]
    return [
        *((state, Minimax(az.reference.parse_position(str(state)))) for state in small),
        *((state, Minimax(state)) for state in larger),
    ]


def kinds(state, truth):
    """What makes this position a test of something."""
    root, reached = truth.at_root, truth.bounds
    ends = {end.end_reason for end in reached if end.to_move is None}
    leads = [score - min(state.scores) for score in state.scores]
    stop_matters = (
        max(leads) < 500
        and len(reached) < 500
        and Minimax(with_scores(state, [100 + lead for lead in leads])).at_root != root
    )
    found = {
        "stop at 0": stop_matters and max(state.scores) < 500,
        "stop at 999": stop_matters and min(state.scores) > 500,
        f"level, {root.outcome}": root.lower == root.upper == 0,
        "full floor": any(board.floor == 7 for board in state.boards),
        "may or may not end": None in ends and len(ends) > 1,
        "cannot end": ends == {None},
        "only a lower bound": root.lower is not None and root.upper is None,
        "only an upper bound": root.lower is None and root.upper is not None,
        "bounds apart": None not in (root.lower, root.upper) and root.lower < root.upper,
        "picking a wall space": state.legal_actions()[0] >= 300,
        "marker in the center": state.marker_in_center,
    }
    return ends - {None} | {root.outcome} | {kind for kind, present in found.items() if present}


def check(solution, truth, goal, opening=()):
    """A solution of the root, or of the move in `opening`, says only what is true."""
    note = f"{truth.root}: {solution}"
    _, bounds = truth.after(opening)
    _, secured = truth.after([solution.best])
    end, _ = truth.after(solution.pv)
    assert solution.pv[0] == solution.best, note
    assert solution.lower is None or solution.lower <= bounds.worst.margin, note
    if solution.lower is not None and (bounds.worst.result != LOSS or bounds.outcome == "loss"):
        assert solution.lower <= secured.worst.margin, note
    assert solution.upper is None or solution.upper >= bounds.best.margin, note
    assert solution.outcome in (bounds.outcome, "unknown"), note
    if solution.outcome != "unknown" and bounds.worst.result != LOSS:
        assert secured.worst.result == bounds.worst.result, note
    if not solution.complete:
        return
    assert solution.outcome == bounds.outcome, note
    if bounds.outcome != "loss":  # the mover never walks into a proven loss
        for length in range(1, len(solution.pv) + 1):
            assert truth.after(solution.pv[:length])[1].outcome != "loss", note
    if goal == "margin":
        assert (solution.lower, solution.upper) == (bounds.lower, bounds.upper), note
        assert solution.exact == (bounds.lower is not None and bounds.lower == bounds.upper), note
    plays_on = bounds.worst.result == LOSS != bounds.best.result
    if goal == "margin" and bounds.lower is not None and not plays_on:
        assert end.is_over, note
        for length in range(1, len(solution.pv) + 1):  # neither side errs along the line
            assert truth.after(solution.pv[:length])[1].worst == bounds.worst, note


def test_minimax_agrees_with_the_listed_cases():
    listed = [(case, az.parse_position(case["position"])) for case in endgames("late", "other")]
    small = [(case, state) for case, state in listed if az.perft(state, 4) < 2000]
    assert len(small) > 20
    for case, state in small:
        root = Minimax(state).at_root
        assert case | {"lower": root.lower, "upper": root.upper, "outcome": root.outcome} == case


def test_the_sample_holds_every_kind_of_position():
    by_setup = {setup: set().union(*itertools.starmap(kinds, sample(setup))) for setup in SETUPS}
    for setup, seen in by_setup.items():
        assert seen >= {"win", "loss", "unknown", "row", "round-limit"}, setup
        assert seen >= {"stop at 0", "full floor", "may or may not end"}, setup
        assert any(kind.startswith("level") for kind in seen), setup
    seen = set().union(*by_setup.values())
    assert seen >= {"level, win", "level, draw", "level, loss", "stop at 999", "no-tiles"}
    assert seen >= {"only a lower bound", "only an upper bound", "bounds apart", "cannot end"}
    assert seen >= {"picking a wall space", "marker in the center"}


@each_setup
@each_goal
def test_solutions_are_true_with_any_table_and_threads(setup, goal):
    for (state, truth), options in itertools.product(sample(setup), OPTIONS):
        solution = az.solve(state, goal=goal, **options)
        assert solution.complete
        check(solution, truth, goal)


@each_setup
@each_goal
def test_every_move_gets_its_value_best_first(setup, goal):
    for (state, truth), options in zip(sample(setup), itertools.cycle(OPTIONS[:3])):
        moves = az.solve_moves(state, goal=goal, **options)
        assert sorted(move.best for move in moves) == state.legal_actions()
        for move in moves:
            assert move.complete
            check(move, truth, goal, [move.best])
        if goal == "margin":
            truths = [truth.after([move.best])[1] for move in moves]
            merits = [(each.outcome != "loss", each.worst.margin) for each in truths]
            assert merits == sorted(merits, reverse=True)
        assert (moves[0].outcome == "loss") == (truth.at_root.outcome == "loss")
        if truth.at_root.outcome in ("win", "draw"):
            assert moves[0].outcome == truth.at_root.outcome


@each_setup
@each_goal
def test_a_solve_cut_short_says_only_what_is_true(setup, goal):
    cut_short = 0
    for (state, truth), nodes in itertools.product(sample(setup), (0, 1, 5, 25, 125, 625)):
        solution = az.solve(state, az.Limit(nodes=nodes), goal=goal)
        check(solution, truth, goal)
        cut_short += not solution.complete
    for (state, truth), nodes in itertools.product(sample(setup)[-6:], (0, 40, 400)):
        for move in az.solve_moves(state, az.Limit(nodes=nodes), goal=goal, memory_mb=0.01):
            check(move, truth, goal, [move.best])
    assert cut_short


@each_setup
def test_may_end_misses_no_ending(setup):
    for state, truth in sample(setup):
        assert _core.may_end(state) or not any(end.is_over for end in truth.bounds), state
