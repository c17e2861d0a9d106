"""A line's points, by column."""

import itertools

import pytest
from endgames import small_position
from support import SETUPS, board_text, playout, position_text

import azul_fast as az
from azul_fast._render.sheet import ScoreSheet


def breakdown(state, moves):
    """Each seat's start, wall, floor, stop, bonuses and final score, if the game ends."""
    sheet = ScoreSheet(state, moves)
    if not sheet.end.is_over:
        return None
    keys = ("start", "wall", "floor", "stop", "bonuses", "final")
    return [tuple(map(sheet.fields(seat).get, keys)) for seat in range(len(state.scores))]


def points(*boards, moves, **fields):
    return breakdown(az.parse_position(position_text(*boards, **fields)), moves.split())


def test_wall_floor_and_bonuses():
    board = board_text(20, "BYR.W/...../...../...../.....", "-/RR/-/-/-", floor=2)
    # Black joins a row of 5. Red then lies under it, in a column of 2.
    assert points(board, center="KK", moves="CK1")[0] == (20, 7, -4, 0, 2, 25)


def test_the_stops_at_0_and_999_are_kept_apart_from_the_floor():
    rich = board_text(997, "BYR.W/...../...../...../.....", floor=1)
    poor = board_text(1, lines="B/-/-/-/-", floor=7)
    assert points(rich, poor, center="K", moves="CK1") == [
        (997, 5, -1, -4, 2, 999),
        (1, 1, -14, 12, 0, 0),
    ]


def test_a_doubled_space_and_a_line_that_falls():
    board = board_text(10, "BYR.W/...../...../...../.....", "K/-/-/-/-")
    blocked = board_text(10, "....B/YRKW./...../...../.....", "-/BB/-/-/-")
    gray = points(board, blocked, variant="gray", moves="T14")
    assert gray[1] == (10, 0, -2, 0, 0, 8)
    assert points(board, variant="mosaic-1", moves="T14")[0] == (10, 10, 0, 0, 2, 22)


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
            line.append(state.format_action(action))
            if after.to_move is None:
                break
        for seat, final in zip(breakdown(state, line) or [], after.scores, strict=False):
            assert -seat[2] in costs
            assert sum(seat[:5]) == seat[5] == final
            checked += 1
    assert checked


@pytest.mark.parametrize("policy", ["random", "greedy"])
@pytest.mark.parametrize("variant", az.VARIANTS)
def test_a_rounds_points_add_up_and_have_the_right_signs(variant, policy):
    rules = az.Rules(variant, 2 if variant == "duel" else 3)
    for record in az.simulate(rules, 2, policy, seed=1).records():
        steps = zip(record.states(), record.events, strict=False)
        for _, group in itertools.groupby(steps, lambda step: step[0].round):
            (start, *_), events = zip(*group, strict=True)
            sheet = ScoreSheet(start, events)
            sums = map(sum, zip(start.scores, *sheet.columns.values(), strict=True))
            assert tuple(sums) == sheet.end.scores
            assert ("Bonuses" in sheet.columns) == sheet.end.is_over
            for cause, seats in sheet.columns.items():
                if cause == "Bonuses" and variant in ("duel", "garden"):
                    continue  # A tablet may cost points, and so does what is left in storage.
                loses = cause in ("Floor", "Marker", "Discards", "Glass", "Draws", "Costs")
                assert max(seats) <= 0 if loses else min(seats) >= 0
        assert sheet.end == record.final_state


def test_a_round_that_does_not_end_the_game_has_no_bonuses():
    column = "B..../W..../K..../R..../....."
    boards = board_text(4, column, "-/-/-/-/YYYYY", 1), board_text(1, floor=2)
    sheet = ScoreSheet(az.parse_position(position_text(*boards, turn="p2", center="B")), ["CBF"])
    assert sheet.columns == {"Wall": [5, 0], "Floor": [-1, -4], "Stop at 0": [0, 3]}


def test_pavilions_last_pass_is_told_apart_from_the_bonuses():
    stars = "O...../R...../B...../Y...../G...../PPPPPP/B....."
    text = f"pavilion 6 p1 p1 -/-/-/-/- * - ? 30:{stars}:YY:- 9:{stars}:passed:-"
    columns = ScoreSheet(az.parse_position(text), ["pass"]).columns
    assert columns == {"Marker": [0, 0], "Stars": [0, 0], "Discards": [-2, 0], "Bonuses": [24, 24]}
