"""Azul Duel's plates, worked examples and rulings."""

import pytest
from duel import AT_STEP, PLATES, SPECIALS, WILDS, board, early, position
from support import apply_event, table

# Top left, top right, bottom left, bottom right
PRINTED = [
    *["YKTS", "KSTR", "SKRB", "YBKS", "TRBS", "YSKR", "BKST", "STYB", "SYBR"],
    *["WBTK", "TRBW", "KYRW", "TYWK", "YRWB", "TKRW", "RTYW", "TBWY", "RWBK"],
]
ONE_WILD = SPECIALS.replace("STBY", "WTBY")
FULL = "STSRSK/KYKTRB/SKSBSR/BYRTYK/SBSTSY/TKYBBR"


def after(state, *events):
    for event in events:
        state = apply_event(state, event)
    return state


def legal(state):
    return " ".join(map(state.format_action, state.legal_actions()))


def entries(state, move):
    return ", ".join(f"{e.seat} {e.points:+} {e.reason}" for e in state.explain(move))


def last_chip(first=None, second=None, **given):
    """Seat 2 ends round 5's drafting with chip-T."""
    return position(first, second or board(WILDS, taken=1), turn="p2", chips="T", **given)


@pytest.mark.parametrize(("name", "printed"), list(zip(PLATES, PRINTED, strict=True)))
def test_a_plate_lies_as_printed_at_every_rotation(engine, name, printed):
    others = [f"{plate}1" for plate in PLATES if plate != name]
    for _ in range(4):
        corner = "1243"[printed.index(name[0])]
        plates = "/".join([name + corner, *others[:8]])
        spaces = printed.replace("W", "B")
        first = board(plates, dome=f"{spaces[:2]}..../{spaces[2:]}....")
        engine.parse_position(position(first, board("/".join(others[8:])), center="*B"))
        printed = "".join(printed[index] for index in (2, 0, 3, 1))


def test_a_plate_is_set_by_the_space_of_its_letter(engine):
    state = engine.parse_position(early(stack="S" + ",X" * 12)).play("plate-WBTR")
    assert len(state.legal_actions()) == 32
    for move, slot, corner in ("13", 1, 1), ("36", 5, 2), ("62", 6, 3), ("65", 8, 4):
        assert state.play(f"set-{move}").boards[0].plates[slot] == f"WBTR{corner}"


def test_a_special_tile_scores_its_row_after_the_third_tile(engine):
    plates = "SBKT1/SRTK1/SKBR1/SKYB1/SBTR1/SRKY1/STYK3/STBY1/SYRB1"
    first = board(plates, dome="....../" * 4 + "YK....", lines="-/-/-/-/-/TTTTTT")
    state = engine.parse_position(position(first, step="tile-6"))
    assert entries(state, "T61") == "0 +2 dome, 0 +6 special"
    assert state.play("T61").boards[0].dome[5] == "TS...."


def test_runs_cross_plates_and_count_special_tiles(engine):
    first = board(dome="ST.R../KY.T../...B..", lines="-/KK")
    state = engine.parse_position(position(first, step="tile-2", tablets="rows,columns,wilds"))
    assert entries(state, "T23") == "0 +4 dome, 0 +1 special"
    first = board(dome="STSR../KYKT..", lines="-/-/BBB")
    state = engine.parse_position(position(first, step="tile-3"))
    assert entries(state, "T34") == "0 +3 dome"


def test_both_prices_in_one_line(engine):
    second = board(WILDS, lines="-/-/-/-/RRR", chips="Y,R,K,T,BR,YK")
    state = engine.parse_position(position(None, second, turn="p2", step="tile-5"))
    assert legal(state) == "spend-Y spend-R spend-K spend-T spend-BR spend-YK skip"
    paid = after(state, "spend-R", "spend-BR", "spend-Y", "spend-K")
    assert legal(paid) == "spend-T spend-YK"
    paid = paid.play("spend-T")
    assert legal(paid) == "T51 T53 T55 spend-YK"
    assert legal(paid.play("spend-YK")) == "T51 T53 T55"
    end = paid.play("T51")
    assert (end.boards[1].chips, end.lid[2] - state.lid[2]) == (("YK",), 2)


def test_penalties_stop_at_0_once(engine):
    state = engine.parse_position(last_chip(board(score=6, floor=3), center="-"))
    assert entries(state, "chip-T") == "0 -6 floor, 0 -2 marker, 0 +2 stop"


def test_the_floor_holds_four(engine):
    state = engine.parse_position(position(board(floor=2), center="BBBB", starter="p2"))
    assert entries(state, "MB1") == "0 +0 fell, 0 -10 floor, 1 -2 marker"


@table(
    {
        "worked example": (
            board(ONE_WILD, dome="STSRSK/KYKTRB/.KSBSR/.YRTYK/SB..../TK...."),
            "columns,corners,specials",
            "0 +7 columns, 0 +14 corners, 0 -6 specials",
        ),
        "one face": (
            board(dome=FULL),
            "rows,columns,diagonals,specials",
            "0 +18 rows, 0 +42 columns, 0 +20 diagonals",
        ),
        "other face": (
            board(dome=FULL),
            "colors,border,corners",
            "0 +12 colors, 0 +20 border, 0 +22 corners",
        ),
        "one stop": (
            board(score=0, dome=".T...."),
            "rows,border,specials",
            "0 +1 border, 0 -27 specials, 0 +26 stop",
        ),
    },
    ("first", "tablets", "expected"),
)
def test_tablets(engine, first, tablets, expected):
    second = board(WILDS.replace("WTBY", "STBY") if ONE_WILD in first else WILDS, taken=1)
    state = engine.parse_position(last_chip(first, second, tablets=tablets))
    assert entries(state, "chip-T").removesuffix(", 1 -3 specials") == expected


def test_wild_spaces_score_all_or_nothing_and_their_tiles_keep_their_colors(engine):
    for last, expected in ("B", "1 +4 colors, 1 +18 wilds"), (".", "1 +4 colors"):
        second = board(WILDS, dome=f"YBK.TR/....../B.B.B./....../B.B.{last}.", taken=1)
        state = engine.parse_position(last_chip(None, second, tablets="colors,columns,wilds"))
        assert entries(state, "chip-T") == expected


@pytest.mark.parametrize("taker", [0, 1])
def test_a_tie_goes_to_the_markers_taker(engine, taker):
    assert engine.parse_position(position(turn="end", starter=f"p{taker + 1}")).winners == (taker,)


def test_scores_stop_at_999(engine):
    state = engine.parse_position(position(board(score=999, lines="T"), step="tile-1"))
    assert entries(state, "T12") == "0 +1 dome, 0 -1 stop"


def test_drawing_on_0_points_is_free(engine):
    state = engine.parse_position(early(score=1, stack="S,W" + ",X" * 11))
    assert entries(state, "draw") == "0 -1 draw"
    assert entries(state.play("draw"), "draw") == "0 -1 draw, 0 +1 stop"


def test_returned_plates_go_under_and_come_up_without_a_deal(engine):
    state = engine.parse_position(AT_STEP["under"]).play("under-WTYK")
    assert (state.to_dict()["stack"][-2:], state.to_move) == (["WTYK1", "SKYB1"], 1)
    first = board("STYK1/SRTK1/SKBR1", lines="T")
    stack = "SKYB1,WTYK2" + ",X" * 10
    text = position(first, board(WILDS[:17]), round=1, step="tile-1", stack=stack)
    state = engine.parse_position(text).play("T12")
    assert (state.to_dict()["display"], state.sample_deal(1)[:5]) == (["SKYB", "WTYK"], "plate")


def test_stacking_is_a_step_while_two_colors_are_left(engine):
    state = engine.parse_position(AT_STEP["draft"])
    assert state.play("1K2").to_dict()["moons"][0] == "TT"
    assert legal(state.play("3R1")) == "stack-Y stack-T"
    assert after(state, "3R1", "stack-T").to_dict()["moons"][2] == "TYY"
    assert after(state, "3R1", "stack-Y", "stack-T").to_dict()["moons"][2] == "YTY"


def test_the_moons_give_top_tiles_and_the_large_one_the_marker(engine):
    boards = board(taken=1), board(WILDS, taken=0)
    text = position(*boards, center="*BB", moons="RRB/BR/R", chips="X/X/X", starter="p2")
    state = engine.parse_position(text)
    red, blue = state.play("MR6"), state.play("MB6")
    assert (red.boards[0].lines[5], red.to_dict()["moons"]) == ("RR", ["RB", "BR", "", ""])
    assert (red.marker_in_center, red.next_starter, red.needs_deal) == (True, 1, True)
    assert blue.boards[0].lines[5] == "BBB"
    assert (blue.marker_in_center, blue.next_starter) == (False, 0)


def test_a_large_factory_of_one_color_brings_the_marker(engine):
    for large, taker in ("BBBBB", 0), ("BBBBY", 1):
        state = engine.parse_position(position(factories=large, starter="p2"))
        assert state.play("LB5").next_starter == taker


def test_nobody_pays_for_a_marker_that_nobody_took(engine):
    state = engine.parse_position(last_chip(starter="p2"))
    assert (entries(state, "chip-T"), state.play("chip-T").winners) == ("", (1,))


def test_a_seat_with_nothing_to_take_is_passed_over(engine):
    state = engine.parse_position(position(board(taken=0), chips="B/B"))
    assert (legal(state), state.play("chip-B").to_move) == ("chip-B", 0)


def test_lines_fall_beside_three_plates_and_otherwise_wait(engine):
    first = board("STYK1/SRTK1/SKBR1", lines="Y/-/Y/B", chips="Y,Y")
    second = board("WBKT1/-/-/-/WBTR1/WRKY1", dome="B.....", lines="R", taken=1)
    state = engine.parse_position(last_chip(first, second, round=1, stack="S" + ",X" * 11))
    assert entries(state, "chip-T") == "0 +0 fell, 0 -1 floor"
    boards = state.play("chip-T").boards
    assert (boards[0].lines[:4], boards[1].lines[0]) == (("", "", "Y", "B"), "R")
    state = engine.parse_position(last_chip(board(lines="-/-/YY", chips="B,Y,Y")))
    assert entries(state, "chip-T") == "0 +0 fell, 0 -3 floor"


def test_the_markers_taker_tiles_first_and_from_the_top(engine):
    second = board(WILDS, lines="B/K/YYY", chips="B,Y", taken=1)
    state = engine.parse_position(last_chip(board(lines="T"), second, starter="p2", center="-"))
    seen = []
    for move in ("chip-T", "T11", "skip", "T31"):
        state = state.play(move)
        seen.append((state.to_move, state.to_dict()["step"]))
    assert seen == [(1, "tile-1"), (1, "tile-2"), (1, "tile-3"), (0, "tile-1")]
