"""The solver on Azul Duel's last moves, against plain minimax on the reference engine."""

import itertools

import pytest
from duel import WILDS, board, late_position, position
from minimax import Minimax
from support import playout

import azul_fast as az


def assert_solved(state):
    truth = Minimax(az.reference.parse_position(str(state)))
    solution, root = az.solve(state), truth.at_root
    assert root.worst == root.best
    assert (solution.lower, solution.upper, solution.outcome) == (*[root.lower] * 2, root.outcome)
    assert truth.after([solution.best])[1] == truth.after(solution.pv)[1] == root
    return solution


def endgames():
    """Two tiles or fewer on the table, few chips in hand, and no chance left."""
    for seed in itertools.count():
        start = az.parse_position(late_position("duel", 2, seed))
        for _, state in playout(start, seed) if start.round == 5 else ():
            fields = state.to_dict()
            tiles = "".join([*state.factories, state.center, *fields["moons"]])
            if state.phase == "draft" and len(tiles) <= 2 and fields["chips"].count("X") <= 1:
                if not fields["unturned"] and all(len(b.chips) <= 3 for b in state.boards):
                    yield state
                break


def test_small_positions():
    for state in itertools.islice(endgames(), 6):
        assert_solved(state)


@pytest.mark.parametrize(("taker", "outcome"), [("p1", "win"), ("p2", "loss")])
def test_the_tie_break(taker, outcome):
    scores = (21, 20) if taker == "p1" else (19, 22)
    boards = board(score=scores[0]), board(WILDS, score=scores[1])
    solution = assert_solved(az.parse_position(position(*boards, center="T", starter=taker)))
    assert (solution.lower, solution.outcome) == (0, outcome)


def test_the_last_chip_is_no_chance():
    boards = board(taken=1, lines="-/K", chips="K"), board(WILDS)
    state = az.parse_position(position(*boards, moons="T", chips="X", unturned="BK"))
    dealt = (state.play(action).deal("chip BK") for action in state.legal_actions())
    values = [Minimax(az.reference.parse_position(str(s))).at_root.lower for s in dealt]
    solution = az.solve(state)
    assert solution.lower == solution.upper == max(values)
