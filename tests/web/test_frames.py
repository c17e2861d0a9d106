"""What the server tells the page about positions and moves."""

from itertools import pairwise

import pytest
from support import SETUPS, board_text, late_position, playout, position_text

import azul_fast as az
from azul_fast._web.drafts import read_draft
from azul_fast._web.frames import frames

WALL = "BY.../..Y../...../...../....."


def sheet(position, move):
    return frames(az.parse_position(position), [move])[1]["scoring"]


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_score_sheets_need_no_correction_but_the_stops(variant, players):
    starts = [az.Rules(variant, players).initial_state()]
    starts += [az.parse_position(late_position(variant, players, seed)) for seed in range(3)]
    for seed, start in enumerate(starts):
        before, events = start, []
        for event, after in playout(start, seed):
            events.append(event if before.needs_deal else before.format_action(event))
            before = after
        drawn = frames(start, events)
        for old, new in pairwise(drawn):
            for seat in range(players):
                entries = [entry for entry in new["scoring"] if entry["seat"] == seat]
                score = old["boards"][seat]["score"]
                for entry in entries:
                    score += entry["points"]
                    if entry["kind"] == "stop":  # the only entry that is found by subtraction
                        assert score == 0 if entry["points"] > 0 else score > 900
                assert score == new["boards"][seat]["score"]


def test_a_tile_is_explained_by_its_runs():
    assert sheet(position_text(board_text(10, WALL), center="RR"), "CR1") == [
        {"kind": "tile", "seat": 0, "row": 0, "column": 2, "color": "R", "points": 5}
        | {"across": 3, "down": 2, "doubled": False},
        {"kind": "floor", "seat": 0, "count": 1, "points": -1},
    ]


def test_the_marker_counts_on_the_floor_and_a_score_stops_at_zero():
    entries = sheet(position_text(board_text(1), center="*RR"), "CRF")
    assert [(entry["kind"], entry["points"]) for entry in entries] == [("floor", -4), ("stop", 3)]


def test_a_line_without_a_space_falls():
    board = board_text(9, "....R/BYKW./...../...../.....")
    entries = sheet(position_text(board, variant="gray", center="RR"), "CR2")
    assert [(entry["kind"], entry["points"]) for entry in entries] == [("fell", 0), ("floor", -2)]


def test_wall_spaces_show_their_points():
    board = board_text(0, "...../..R../BK.../...../.....", "-/-/YYY/-/-")
    first, last = frames(az.parse_position(position_text(board, variant="mosaic-1")), ["T33"])
    assert first["legal"] == {"T33": 10, "T34": 1, "T35": 1}
    assert last["scoring"][0]["doubled"]


def test_drafts_show_how_many_tiles_fall():
    (frame,) = frames(az.parse_position(position_text(center="RRR")), [])
    assert frame["legal"] == {"CR1": 2, "CR2": 1, "CR3": 0, "CR4": 0, "CR5": 0, "CRF": 3}


@pytest.mark.parametrize(
    ("factories", "given", "bag"),
    [
        ("-", "?", None),
        ("-", "20,20,18,20,20", None),
        ("-", "1,2,3,4,5", [1, 2, 3, 4, 5]),
        ("BB", "?", [0] * 5),
    ],
)
@pytest.mark.parametrize("floor", [0, 9])
def test_the_editor_gets_the_same_bag_whether_or_not_a_rule_is_broken(factories, given, bag, floor):
    boards = f"{board_text(floor=floor)} {board_text()}"
    read = read_draft(f"classic 1 p1 p1 {factories}/-/-/-/- RR {given} {boards}")
    assert read["playable"] == (floor == 0)
    assert read["draft"]["boards"][0]["floor"] == floor
    assert (read["draft"]["bag"] and list(read["draft"]["bag"])) == bag
