"""A line's points, as wall, floor and bonuses."""

import pytest
from endgames import small_position
from support import SETUPS, board_text, playout, position_text

import azul_fast as az
from azul_fast._render.breakdown import Breakdown, breakdown


def points(*boards, moves, **fields):
    state = az.parse_position(position_text(*boards, **fields))
    return breakdown(state, [state.parse_action(move) for move in moves.split()])


def test_wall_floor_and_bonuses():
    board = board_text(20, "BYR.W/...../...../...../.....", "-/RR/-/-/-", floor=2)
    # Black joins a row of 5. Red then lies under it, in a column of 2.
    assert points(board, center="KK", moves="CK1")[0] == Breakdown(20, 7, -4, 0, 2, 25)


def test_the_stops_at_0_and_999_are_kept_apart_from_the_floor():
    rich = board_text(997, "BYR.W/...../...../...../.....", floor=1)
    poor = board_text(1, lines="B/-/-/-/-", floor=7)
    assert points(rich, poor, center="K", moves="CK1") == [
        Breakdown(997, 5, -1, -4, 2, 999),
        Breakdown(1, 1, -14, 12, 0, 0),
    ]


def test_a_doubled_space_and_a_line_that_falls():
    board = board_text(10, "BYR.W/...../...../...../.....", "K/-/-/-/-")
    blocked = board_text(10, "....B/YRKW./...../...../.....", "-/BB/-/-/-")
    gray = points(board, blocked, variant="gray", moves="T14")
    assert gray[1] == Breakdown(10, 0, -2, 0, 0, 8)
    assert points(board, variant="mosaic-1", moves="T14")[0] == Breakdown(10, 10, 0, 0, 2, 22)


def test_a_line_that_does_not_end_the_game_has_none():
    assert points(center="KK", moves="CK1") is None
    assert points(center="RKK", moves="CK1", round=50) is None


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_the_floor_is_always_a_cost_that_a_floor_can_have(variant, players):
    costs = {0, 1, 2, 4, 5, 7, 10} if variant.startswith("mosaic") else {0, 1, 2, 4, 6, 8, 11, 14}
    checked = 0
    for seed in range(20):
        state, line = small_position(variant, players, seed, lines=200), []
        for action, after in playout(state, seed):
            line.append(action)
            if after.to_move is None:
                break
        for seat, final in zip(breakdown(state, line) or [], after.scores, strict=False):
            assert -seat.floor in costs
            assert sum(seat[:5]) == seat.final == final
            checked += 1
    assert checked
