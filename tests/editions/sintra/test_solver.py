"""The core's solver against minimax without pruning on the reference engine."""

import functools
import itertools

import pytest
from minimax import Minimax
from sintra import SETUPS, joker_board, late_position, position
from support import playout

import azul_fast as az

MOST_LINES = 300


def small_position(side, players, seed):
    """From a random game, the earliest position of a run at its end that have few lines."""
    start = az.parse_position(late_position(side, players, seed))
    states = [state for _, state in playout(start, seed)][-2::-1]

    def is_small(state):
        return state.round == 6 and state.to_move is not None and az.perft(state, 30) <= MOST_LINES

    return [states[0], *itertools.takewhile(is_small, states)][-1]


def levelled(state):
    """The same, with the mover's score changed so that best play ends about level."""
    fields = state.to_dict()
    for one in fields["boards"]:
        one["score"] = 0
    margin = Minimax(az.position_from_dict(fields)).at_root.lower
    fields["boards"][state.to_move]["score"] = -margin
    return az.position_from_dict(fields)


def with_truth(state):
    return state, Minimax(az.reference.parse_position(str(state)))


@functools.cache
def sample(setup):
    first = 10 * SETUPS.index(setup)
    states = [small_position(*setup, seed) for seed in range(first, first + 6)]
    states += map(az.parse_position, contrived(setup[0]))
    return [with_truth(state) for state in (*states, *map(levelled, states))]


def contrived(side):
    """One with a joker step, and one in which nobody breaks glass."""
    yield position(joker_board("OW+P"), side=side, round=6, center="*YB")
    yield position(side=side, round=6, center="YW")


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "{}-{}".format(*setup))
def test_the_solver_agrees_with_minimax(setup):
    for state, truth in sample(setup):
        root, solution = truth.at_root, az.solve(state)
        assert (solution.lower, solution.upper) == (root.lower, root.upper), state
        assert (solution.outcome, solution.exact) == (root.outcome, True), state
        end, bounds = truth.after(solution.pv)
        assert (end.is_over, bounds) == (True, root), state
        quick = az.solve(state, goal="outcome", memory_mb=0.01)
        assert quick.outcome == truth.after([quick.best])[1].outcome == root.outcome, state
        for move in az.solve_moves(state):
            _, bounds = truth.after([move.best])
            assert (move.lower, move.outcome) == (bounds.lower, bounds.outcome), state


def test_the_sample_needs_the_tie_break_and_every_step():
    truths = [truth for setup in SETUPS for _, truth in sample(setup)]
    level = {truth.at_root.outcome for truth in truths if truth.at_root.lower == 0}
    assert level == {"win", "draw", "loss"}
    phases = {state.phase for truth in truths for state in truth.bounds}
    assert phases == {"draft", "joker", "keep", "end"}
