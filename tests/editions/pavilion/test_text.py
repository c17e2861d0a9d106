"""Position text, move text and action numbers."""

import pytest
from pavilion import AT_STEP, COLORS, SETUPS, board, position
from support import assert_action_texts, table, view_names

import azul_fast as az

PAYING = (
    "pavilion 2 p1:pay:S36B p2 -/-/-/-/- - PPGGOOYYBR 9,8,7,6,5,4 "
    "12:....../....../BB..B./....../....../....../RY....:GGGBBBBB:- "
    "9:OO..../..R.../....../....../....../....../......:passed:PR"
)
GONE = board("passed")
ALL_BUT_FOUR = "".join(color * 22 for color in "PGOYB") + "R" * 18


def edited(old, new):
    assert old in PAYING
    return PAYING.replace(old, new, 1)


def before_round(*boards, **fields):
    return position(*boards, **{"turn": "deal", "center": "*"} | fields)


def test_views_of_a_position(engine):
    state = engine.parse_position(PAYING)
    empty = ("......",) * 3
    assert (str(state), state.rules) == (PAYING, engine.Rules("pavilion", 2))
    assert {name: getattr(state, name) for name in view_names(type(state))} == {
        "round": 2,
        "wild": "G",
        "phase": "pay",
        "pending": 166,
        "owed": 0,
        "can_top_up": False,
        "to_move": 0,
        "next_starter": 1,
        "needs_deal": False,
        "is_over": False,
        "scores": (12, 9),
        "winners": (),
        "end_reason": None,
        "factories": ("",) * 5,
        "center": "",
        "marker_in_center": False,
        "supply": "PPGGOOYYBR",
        "bag": (9, 8, 7, 6, 5, 4),
        "lid": (10, 9, 11, 13, 8, 14),
        "boards": (
            (12, ("......", "......", "BB..B.", *empty, "RY...."), "GGGBBBBB", "", False),
            (9, ("OO....", "..R...", "......", *empty, "......"), "", "PR", True),
        ),
    }
    assert type(state.boards[0]) is az.PavilionBoard


def test_the_text_tells_the_step(engine):
    assert [engine.parse_position(text).phase for text in AT_STEP.values()] == list(AT_STEP)


def test_each_field_tells_positions_apart(engine):
    edits = [("pavilion", "pavilion-gray"), ("S36B", "S34B"), (":pay:S36B", ""), ("p2", "p1")]
    edits += [(":pay:S36B", f":{step}") for step in ("keep", "bonus:1", "bonus:2")]
    edits += [(" - ", " * "), ("YYBR", "YYB"), ("9,8", "8,8"), ("RY..", "YR.."), (":PR", ":P")]
    states = [engine.parse_position(edited(old, new)) for old, new in [("", ""), *edits]]
    assert len(set(states)) == len(set(map(hash, states))) == len(states)


@pytest.mark.parametrize(
    "text",
    [
        PAYING.lower(),
        f"\ufeff\u201c{PAYING.upper()}\u201d\r\n",
        PAYING.replace("/", " / ").replace(":", " : ").replace(",", ", "),
        PAYING.replace("...", "\u2026").replace("-", "\u2013"),
        edited("BB..B.", "xX..x."),
        edited("S36B", "b6"),
        edited("GGGBBBBB", "BGBGBGBB").replace(":PR", ":RP").replace("PPGGOOYYBR", "RBYYOOGGPP"),
    ],
    ids=lambda _: "",
)
def test_forgiven(engine, text):
    assert str(engine.parse_position(text)) == PAYING


def test_an_uncounted_bag(engine):
    assert engine.parse_position(edited("9,8,7,6,5,4", "?")).bag == (19, 17, 18, 19, 13, 18)
    assert engine.parse_position(position(factories="BB/-/-/-/-")).bag == (0,) * 6


@table(
    {
        "unknown variant": (edited("pavilion", "pavillion"), "variant"),
        "too few fields": ("pavilion 2 p1 p2 -/-/-/-/- - PPGG ?", "field"),
        "unknown step": (edited(":pay:S36B", ":think"), "seat to move|turn"),
        "pay without a placement": (edited(":S36B", ""), "seat to move|turn"),
        "pay for a draft": (edited("S36B", "3B"), "seat to move|turn"),
        "pay for star 8": (edited("S36B", "S86B"), "seat to move|turn"),
        "bonus in words": (edited("pay:S36B", "bonus:two"), "seat to move|turn"),
        "refill for nobody": (edited("p1:pay:S36B", "deal:"), "seat|turn|field"),
        "a color of the original game": (edited("YYBR", "YYBK"), "supply"),
        "five bag counts": (edited("9,8,", "9,"), "bag"),
        "short star": (edited("BB..B.", "BB..B"), "star"),
        "six stars": (edited("BB..B./", ""), "star"),
        "x on the center star": (edited("RY..", "xY.."), "star"),
        "x on the gray side": (edited("pavilion", "pavilion-gray").replace("OO..", "xx.."), "star"),
        "misspelled passed": (edited("passed", "pased"), "hand"),
        "no corners": (edited(":PR", ""), "board"),
        "reading comes before checking": (edited(" 2 ", " 0 ") + "?", "corners"),
    }
)
def test_unreadable(engine, text, cause):
    with pytest.raises(az.NotationError, match=cause):
        engine.parse_position(text)


@table(
    {
        "one board": (PAYING.rpartition(" ")[0], "board"),
        "sixty boards": (position(*[board()] * 60), "board"),
        "six factories": (edited("-/", "-/-/"), "factor"),
        "round 0": (edited(" 2 ", " 0 "), "round"),
        "round 7": (edited(" 2 ", " 7 "), "round"),
        "round that wraps a byte": (edited(" 2 ", " 258 "), "round"),
        "no such seat": (edited("p1", "p3"), "seat"),
        "no such seat after a refill": (position(turn="deal:p3", supply="-"), "seat"),
        "no such starter": (edited("p2", "p0"), "start"),
        "score 0": (edited("12:", "0:"), "score"),
        "score 1000": (edited("12:", "1000:"), "score"),
        "five tiles on a factory": (position(factories="BBBBB/-/-/-/-"), "factory 1"),
        "two short factories": (position(factories="B/Y/-/-/-"), "short"),
        "short factory, full bag": (position(factories="B/-/-/-/-", bag="1,0,0,0,0,0"), "bag"),
        "more than a deal on the table": (position(center="PGOYBRR" * 3), "table"),
        "eleven in the supply": (edited("YYBR", "YYBRR"), "supply"),
        "23 blue with the bag": (edited(",5,", ",14,"), "blue"),
        "23 blue in sight": (position(board("B" * 22)), "blue"),
        "hand that wraps a byte": (position(board("B" * 257)), "blue|hand"),
        "bag that wraps a byte": (edited("9,8", "265,8"), "bag|purple"),
        "wrong color on a star": (edited("OO..", "OB.."), "star 1"),
        "color twice on the center star": (edited("RY..", "RR.."), "center star|star 7"),
        "gray star of neither kind": (
            position(board("-", "41B 42B 43R"), variant="pavilion-gray"),
            "star 4",
        ),
        "five on the corners": (edited(":PR", ":PPPRR"), "corners"),
        "corners before passing": (edited("BBBBB:-", "BBBBB:R"), "corners"),
        "corners at another's keep step": (
            position(board("B"), board("B", corners="R"), turn="p1:keep"),
            "corners",
        ),
        "corners in round 6": (position(board(), board("passed", corners="R"), round=6), "corners"),
        "a step while the table has tiles": (edited(" - ", " B "), "drafting"),
        "a deal while the table has tiles": (before_round(center="*B"), "drafting"),
        "passed while the table has tiles": (position(board(), GONE, center="B"), "hand: nobody"),
        "the mover has passed": (position(GONE), "passed"),
        "the seat after a refill has passed": (position(GONE, turn="deal:p1", supply="B"), "pass"),
        "pay for a covered space": (edited("S36B", "S35B"), "taken|covered"),
        "pay beyond the hand": (edited("GGGBBBBB", "GGGBB"), "costs 6"),
        "pay without a choice": (edited("GGGBBBBB", "GBBBBB"), "one (way|payment)"),
        "no bonus owed": (position(turn="p1:bonus:0"), "1 to 3"),
        "four bonus tiles": (position(turn="p1:bonus:4"), "1 to 3"),
        "bonus that wraps a byte": (position(turn="p1:bonus:257"), "1 to 3"),
        "more owed than the supply has": (position(turn="p1:bonus:2", supply="B"), "supply"),
        "keep in round 6": (position(board("B"), turn="p1:keep", round=6), "round"),
        "keep with an empty hand": (position(turn="p1:keep"), "hand"),
        "keep with full corners": (position(board("B", corners="RRRR"), turn="p1:keep"), "corners"),
        "refill of a full supply": (position(turn="deal:p1"), "supply"),
        "refill without tiles": (
            position(board(ALL_BUT_FOUR), turn="deal:p1", supply="RRRR"),
            "tile",
        ),
        "deal without the marker": (before_round(center="-"), "marker"),
        "deal after a pass": (before_round(GONE), "hand: nobody"),
        "deal with five in a hand": (before_round(board("BBBBB")), "hand"),
        "first deal with a supply": (before_round(round=1), "supply"),
        "end in round 5": (before_round(GONE, GONE, turn="end", round=5), "round"),
        "end without the marker": (position(GONE, GONE, turn="end", round=6), "marker"),
        "end before all have passed": (before_round(GONE, turn="end", round=6), "passed"),
    }
)
def test_impossible(engine, text, cause):
    with pytest.raises(az.InvalidStateError, match=cause):
        engine.parse_position(text)


def test_the_first_deal_needs_ten_tiles(engine):
    outer = " ".join(f"{star}{space}" for star in range(1, 7) for space in range(1, 7))
    boards = [board(hand, outer) for hand in ("PPPP", "GGGG", "OOOO")]
    nine_left, ten_left = (
        before_round(*boards, board(hand), round=1, supply="-") for hand in ("YYY", "YY")
    )
    assert engine.parse_position(ten_left).sample_deal(1) == "+YYBBBBRRRR" + "/-" * 9
    with pytest.raises(az.InvalidStateError, match="10"):
        engine.parse_position(nine_left)


@pytest.mark.parametrize(("side", "players"), SETUPS)
def test_every_action_number_has_its_text(engine, side, players):
    texts = dict(enumerate(s + c for s in "C123456789"[: 2 * players + 2] for c in COLORS))
    others = [f"S{star}{space}{c}" for star in "1234567" for space in "123456" for c in COLORS]
    others += [*(f"wild-{n}" for n in range(6)), *(f"bonus-{c}" for c in COLORS), "pass"]
    others += [*(f"keep-{c}" for c in COLORS), "keep-all", "done"]
    texts |= dict(enumerate(others, 60))
    assert max(texts) == 332
    assert_action_texts(engine.Rules(side, players), texts)


@pytest.mark.parametrize(
    ("move", "typed"),
    {
        "3B": ["3b", "3 blue", "F3 blue", "3-B", "take from factory 3 blue"],
        "CR": ["cr", "center red", "Centre, R", "from C \u2192 red"],
        "S36B": ["s36b", "star 3 6 blue", "place on star 3, space 6: blue", "B6", "blue 6"],
        "S73R": ["C3R", "center 3 red", "star 7 3 R"],
        "S61P": ["p1", "place purple on space 1"],
        "wild-2": ["wild 2", "pay 2", "PAY with 2", "wild\u20132"],
        "bonus-R": ["bonus red", "take bonus: r"],
        "pass": [" `Pass`\n"],
        "keep-O": ["keep orange"],
        "keep-all": ["keep all"],
        "done": ["DONE"],
    }.items(),
)
def test_typed_moves(engine, move, typed):
    state = engine.Rules("pavilion").initial_state()
    assert [state.format_action(state.parse_action(text)) for text in typed] == [move] * len(typed)


@pytest.mark.parametrize(
    "text",
    [
        *["", "take", "3", "blue", "3K", "3 black", "S06B", "S86B", "S30B", "S37B", "S36", "B7"],
        *["C7R", "wild", "wild-6", "bonus", "bonus-K", "keep", "keep 2", "pass pass", "\uff13B"],
    ],
)
def test_unreadable_moves(engine, text):
    with pytest.raises(az.NotationError):
        engine.Rules("pavilion").initial_state().parse_action(text)


@pytest.mark.parametrize("text", ["B6", "blue 6"])
def test_no_gray_star_has_a_color_of_its_own(engine, text):
    with pytest.raises(az.AzulError):
        engine.Rules("pavilion-gray").initial_state().parse_action(text)


@pytest.mark.parametrize("text", ["6B", "factory 10 blue", "9" * 30 + " blue", "0B"])
def test_factories_that_two_players_lack(engine, text):
    with pytest.raises(az.IllegalActionError, match="factory"):
        engine.Rules("pavilion").initial_state().parse_action(text)
