"""Position text: what is forgiven, what does not read, and what cannot be played."""

import pytest
from support import MIDGAME, VIEWS, board_text, cases, position_text, table

import azul_fast as az

ROW_DONE = board_text(wall="BYRKW/...../...../...../.....")
LINE_FULL = board_text(lines="B/-/-/-/-")
NO_TILES_LEFT = next(case["after"] for case in cases("steps") if "no tile is left" in case["name"])


def edited(old, new):
    assert old in MIDGAME
    return MIDGAME.replace(old, new, 1)


def test_views_of_a_position(engine):
    state = engine.parse_position(MIDGAME)
    assert state.rules == engine.Rules("classic", 2)
    assert {name: getattr(state, name) for name in VIEWS} == {
        "round": 3,
        "to_move": 1,
        "next_starter": 0,
        "needs_deal": False,
        "is_over": False,
        "scores": (12, 9),
        "winners": (),
        "end_reason": None,
        "factories": ("BBYR", "", "KKWW", "", ""),
        "center": "BYY",
        "marker_in_center": False,
        "bag": (8, 7, 9, 8, 8),
        "lid": (6, 5, 7, 8, 8),
        "boards": (
            (12, ("BY...", "W....", ".....", ".....", "....."), ("R", "", "W", "YYYY", ""), 2),
            (9, ("..R..", ".B...", "..B..", ".....", "....."), ("", "KK", "", "", "R"), 0),
        ),
    }
    assert type(state.boards[0]) is az.Board


@pytest.mark.parametrize(
    ("old", "new"), [("classic", "gray"), (" 3 ", " 4 "), ("p1", "p2"), (" BYY", " *BYY")]
)
def test_one_field_makes_another_position(engine, old, new):
    state, other = engine.parse_position(MIDGAME), engine.parse_position(edited(old, new))
    assert (state == other, state != other) == (False, True)


@pytest.mark.parametrize(
    "text",
    [
        f"'{MIDGAME}'",
        f" `{MIDGAME}` ",
        f"\u201c{MIDGAME}\u201d\n",
        f"\u2018{MIDGAME}\u2019",
        "\u200b".join(MIDGAME),
        "\u200c\u200d\u2060\ufeff" + MIDGAME,
        *(MIDGAME.replace(" ", space) for space in "\t\v\f\x85\u1680\u2003\u2028\u202f\u3000"),
        *(MIDGAME.replace("-", dash) for dash in "\u2010\u2011\u2012\u2014\u2015\u2212"),
        MIDGAME.replace("/", " / ").replace(":", " : ").replace(",", " , "),
        edited(" 12:", " " + "0" * 30 + "12:"),
        MIDGAME.ljust(4096),
    ],
    ids=lambda _: "",
)
def test_forgiven(engine, text):
    assert str(engine.parse_position(text)) == MIDGAME


def test_a_dash_may_follow_a_lone_marker(engine):
    text = position_text(turn="deal", center="*-", round=1)
    assert engine.parse_position(text) == engine.Rules().initial_state()


def test_an_uncounted_bag_is_empty_beside_a_short_factory(engine):
    state = engine.parse_position(position_text(factories="BB/-/-/-/-", bag="?"))
    assert (state.bag, state.lid) == ((0, 0, 0, 0, 0), (18, 20, 20, 20, 20))


@table(
    {
        "unknown variant": (edited("classic", "clasic"), "variant"),
        "too few fields": ("classic 3 p2 p1", "field"),
        "round in words": (edited(" 3 ", " three "), "round"),
        "negative round": (edited(" 3 ", " -3 "), "round"),
        "signed round": (edited(" 3 ", " +3 "), "round"),
        "round in other digits": (edited(" 3 ", " \u0663 "), "round"),
        "bare seat": (edited("p2", "2"), "seat"),
        "deal as the starter": (edited("p1", "deal"), "start"),
        "unknown color": (edited("BBYR", "BBYG"), "factor"),
        "kelvin sign for K": (edited("KKWW", "\u212aKWW"), "factor"),
        "blank factory": (edited("/-/KKWW", "//KKWW"), "factor"),
        "marker last": (edited(" BYY ", " BYY* "), "center"),
        "four bag counts": (edited("8,7,9,8,8", "8,7,9,8"), "bag"),
        "negative bag count": (edited("8,7,", "-8,7,"), "bag"),
        "fractional score": (edited("12:", "1.5:"), "score"),
        "short wall row": (edited("BY...", "BY.."), "wall"),
        "four wall rows": (edited("BY.../", ""), "wall"),
        "x on the gray wall": (edited("classic", "gray").replace("BY...", "xx..."), "wall"),
        "four lines": (edited("R/-/W/", "R/W/"), "line"),
        "floor in tiles": (edited("-:2", "-:BB"), "floor"),
        "no floor": (edited("-:2", "-"), "board"),
        "reading comes before checking": (edited(" 3 ", " 0 ") + "x", "floor"),
        "one byte too long": (MIDGAME.ljust(4097), "4,?096"),
        "too long in bytes": (MIDGAME + "\xa0" * 2000, "4,?096"),
    }
)
def test_unreadable(engine, text, cause):
    with pytest.raises(az.NotationError, match=cause):
        engine.parse_position(text)


@table(
    {
        "round 51": (edited(" 3 ", " 51 "), "round"),
        "round that wraps a byte": (edited(" 3 ", " 259 "), "round"),
        "round that wraps 64 bits": (edited(" 3 ", f" {2**64 + 3} "), "round"),
        "seat 0": (edited("p2", "p0"), "seat"),
        "no such starter": (edited("p1", "p3"), "start"),
        "five boards": (position_text(*[board_text()] * 5, center="B"), "board"),
        "sixty boards": (position_text(*[board_text()] * 60, center="B"), "board"),
        "six factories": (edited("BBYR/", "BBYR/-/"), "factor"),
        "a thousand factories": (edited("BBYR/", "-/" * 1000), "factor"),
        "factory that wraps a byte": (edited("BBYR", "B" * 260), "factor"),
        "two short factories": (position_text(factories="B/Y/-/-/-"), "factor"),
        "center that wraps a byte": (edited(" BYY ", f" {'B' * 257} "), "center|table"),
        "bag that wraps a byte": (edited("8,7,", "264,7,"), "bag|blue"),
        "21 blue in sight": (
            position_text(board_text(lines="-/-/-/-/BB"), center="B" * 19),
            "blue",
        ),
        "score 1000": (edited("12:", "1000:"), "score"),
        "score of 3000 digits": (edited("12:", "9" * 3000 + ":"), "score"),
        "floor that wraps a byte": (edited("-:2", "-:258"), "floor"),
        "line that wraps a byte": (edited("YYYY", "Y" * 260), "line"),
        "color twice in a row": (edited("classic", "gray").replace("BY...", "BYB.."), "wall"),
        "wrong color on a printed space": (edited("classic", "mosaic-1"), "wall"),
        "deal without the marker": (position_text(turn="deal"), "marker"),
        "deal with a full line": (position_text(LINE_FULL, turn="deal", center="*"), "line"),
        "deal with a floor": (position_text(board_text(floor=1), turn="deal", center="*"), "floor"),
        "deal with a complete row": (position_text(ROW_DONE, turn="deal", center="*"), "row"),
        "deal without tiles": (NO_TILES_LEFT.replace("end", "deal"), "tile"),
        "end without a reason": (position_text(turn="end", center="*"), "end"),
        "end without the marker": (position_text(ROW_DONE, turn="end"), "marker"),
        "end with tiles": (position_text(ROW_DONE, turn="end", center="*B"), "center"),
        "end with a full line": (
            position_text(ROW_DONE, LINE_FULL, turn="end", center="*"),
            "line",
        ),
        "picking on the colored wall": (position_text(LINE_FULL), "take|empty"),
        "picking without a full line": (position_text(variant="gray"), "nothing to take"),
        "picking without a space": (
            position_text(
                board_text(wall="YRKW./....B/...../...../.....", lines="B/RR/-/-/-"), variant="gray"
            ),
            "space",
        ),
        "picking out of order": (
            position_text(LINE_FULL, LINE_FULL, variant="gray", starter="p2"),
            "full line",
        ),
    }
)
def test_impossible(engine, text, cause):
    with pytest.raises(az.InvalidStateError, match=cause):
        engine.parse_position(text)


def test_the_end_reason_follows_from_the_position(engine):
    texts = {
        "row": position_text(ROW_DONE, round=50, turn="end", center="*"),
        "no-tiles": NO_TILES_LEFT.replace(" 9 ", " 50 "),
        "round-limit": position_text(round=50, turn="end", center="*"),
    }
    assert [engine.parse_position(text).end_reason for text in texts.values()] == list(texts)
