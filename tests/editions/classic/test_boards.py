"""What differs between the boards: printed spaces, doubling, floors and bonuses."""

import pytest
from support import COLORS, PRINTED, board_text, position_text

MOSAICS = ["mosaic-1", "mosaic-2"]


def picking(engine, variant, **board):
    return engine.parse_position(position_text(board_text(**board), variant=variant))


def one_full_line(row, color):
    return "/".join(color * (row + 1) if line == row else "-" for line in range(5))


@pytest.mark.parametrize("variant", ["gray", *MOSAICS])
def test_every_space_takes_its_colors_and_scores_its_points(engine, variant):
    for row, printed in enumerate(PRINTED[variant].split("/")):
        for color in COLORS:
            state = picking(engine, variant, lines=one_full_line(row, color))
            points = {
                state.format_action(a): state.play(a).scores[0] for a in state.legal_actions()
            }
            assert points == {
                f"T{row + 1}{column}": 2 if variant == "mosaic-1" and space == color else 1
                for column, space in enumerate(printed, 1)
                if space in (".", color)
            }


def test_the_colored_wall_shifts_one_column_a_row(engine):
    for row in range(5):
        for index, color in enumerate(COLORS):
            state = engine.parse_position(position_text(center=color * (row + 1)))
            wall = state.play(f"C{color}{row + 1}").boards[0].wall
            assert wall[row].index(color) == (index + row) % 5


def test_a_doubled_space_doubles_a_whole_column(engine):
    wall = "..B../..R../...../..K../..W.."
    state = picking(engine, "mosaic-1", wall=wall, lines="-/-/YYY/-/-")
    assert state.play("T33").scores[0] == 10


def test_a_doubled_tile_is_an_ordinary_neighbor_later(engine):
    state = picking(engine, "mosaic-1", wall="...../..R../BK.../...../.....", lines="-/-/YYY/-/-")
    first = state.play("T33").boards[0]
    assert first.score == 10
    later = picking(engine, "mosaic-1", wall="/".join(first.wall), lines="-/-/WWW/-/-")
    assert later.play("T34").scores[0] == 4


@pytest.mark.parametrize(
    ("variant", "totals"),
    [
        ("classic", [0, 1, 2, 4, 6, 8, 11, 14]),
        ("gray", [0, 1, 2, 4, 6, 8, 11, 14]),
        ("mosaic-1", [0, 1, 1, 2, 4, 5, 7, 10]),
        ("mosaic-2", [0, 1, 1, 2, 4, 5, 7, 10]),
    ],
)
def test_floor_costs(engine, variant, totals):
    for floor, total in enumerate(totals):
        text = position_text(board_text(20, floor=floor), variant=variant, center="B")
        assert engine.parse_position(text).play("CB5").scores[0] == 20 - total


@pytest.mark.parametrize(("variant", "cost"), [("gray", 6), ("mosaic-1", 4), ("mosaic-2", 4)])
def test_the_marker_and_three_tiles_on_the_floor(engine, variant, cost):
    state = engine.parse_position(position_text(board_text(20), variant=variant, center="*RRR"))
    assert state.play("CRF").scores[0] == 20 - cost


@pytest.mark.parametrize(
    ("variant", "wall", "bonus"),
    [
        ("mosaic-1", "BYRKW/WB.../RKYB./KW..B/YRB..", 26),
        ("mosaic-2", "BYRKW/WB.../KRWB./YKB../RW..B", 35),
        ("gray", "BYRKW/WB.../KRWB./YKB../RW..B", 26),
    ],
)
def test_bonus_for_one_row_two_columns_and_one_color(engine, variant, wall, bonus):
    finished, other = board_text(wall=wall), board_text(lines="B/-/-/-/-")
    state = engine.parse_position(position_text(finished, other, variant=variant, turn="p2"))
    end = state.play("T11")
    assert (end.end_reason, end.scores) == ("row", (bonus, 1))


def test_a_line_falls_when_only_another_colors_space_is_left(engine):
    board = board_text(10, wall="KYR.W/...../...../...../.....")
    state = engine.parse_position(position_text(board, variant="mosaic-1", center="B"))
    after = state.play("CB1")
    assert after.needs_deal
    assert after.boards[0] == state.boards[0]._replace(score=9)


def test_wall_points_stop_at_999_before_the_floor_is_charged(engine):
    board = board_text(998, wall="BY.../...../...../...../.....", floor=1)
    assert engine.parse_position(position_text(board, center="R")).play("CR1").scores[0] == 998


def test_bonuses_stop_at_999(engine):
    board = board_text(993, wall="BYRK./...../...../...../.....")
    end = engine.parse_position(position_text(board, center="W")).play("CW1")
    assert end.scores[0] == 999
    assert engine.parse_position(str(end)) == end


@pytest.mark.parametrize(("move", "reason"), [("CW1", "row"), ("CWF", "round-limit")])
def test_a_complete_row_outranks_the_round_limit(engine, move, reason):
    board = board_text(wall="BYRK./...../...../...../.....")
    state = engine.parse_position(position_text(board, round=50, center="W"))
    assert state.play(move).end_reason == reason
