"""Azul Duel's impossible positions, moves and deals are refused, and the message says why."""

import pytest
from duel import AT_DEAL, AT_STEP, SPECIALS, WILDS, board, early, position
from support import table

import azul_fast as az


def last(first=None, **given):
    return position(first, center="*B", **given)


@table(
    {
        "round": (early().replace("duel 1", "duel 6"), "round"),
        "three boards": (f"{last()} {board('')}", "boards"),
        "unknown step": (last(step="pay"), "step"),
        "step at the end": (position(turn="end", step="draw"), "step"),
        "score": (last(board(score=1000)), "score"),
        "floor": (last(board(floor=5)), "floor"),
        "wrong color": (last(board(dome=".B....")), "dome"),
        "early special": (last(board(dome="S.....")), "dome"),
        "missing special": (last(board(dome=".T..../KY....")), "dome"),
        "long line": (last(board(lines="BB")), "lines"),
        "mixed line": (last(board(lines="-/BY")), "lines"),
        "fourteen blue": (last(bag="13,0,0,0,0"), "bag|tiles"),
        "large sun": (early(factories="BBBYYY"), "factories"),
        "sun and moon": (early(moons="B"), "moons|factories"),
        "one color to stack": (early(step="stack-1", factories="-/BB"), "step|factories"),
        "third chip": (last(board(chips="B,B,B")), "chips"),
        "chip beside tiles": (early(chips="B/X/X/X"), "chips"),
        "unturned": (last(unturned="B"), "unturned"),
        "chips gone": (last(board(taken=1)), "chips"),
        "plate twice": (early(display="STYK,SKBR,WBTR"), "STYK|twice"),
        "seventeen plates": (early(stack="X" + ",X" * 11), "18"),
        "ten backs": (early(stack="S," * 7 + "X" + ",X" * 5), "back"),
        "face without seats": (early(stack="SKYB" + ",X" * 12), "stack"),
        "known top": (early(display="SKBR,WBTR", stack="SKYB1" + ",X" * 13), "stack"),
        "both faces": (last(tablets="rows,colors,wilds"), "tablets"),
        "no tablets": (last(tablets="-"), "tablets"),
        "seat 1 first": (early("", ""), "turn"),
        "a plate short": (last(board(SPECIALS[:-6])), "plates"),
        "early end": (
            position(board(SPECIALS[:17]), board(WILDS[:17]), round=1, turn="end"),
            "round|turn",
        ),
        "nothing to take": (position(), "turn"),
        "early tiling": (last(board(lines="T"), step="tile-1"), "turn|step"),
        "empty hand": (early(step="draw"), "hand"),
        "unseen face": (early(step="keep", hand="SKYB2"), "hand"),
        "spent while drafting": (last(spent="B"), "spent"),
        "no space": (position(board(lines="B"), step="tile-1"), "step"),
    }
)
def test_positions(engine, text, cause):
    with pytest.raises(az.InvalidStateError, match=cause):
        engine.parse_position(text)


@table(
    {
        "set-up": ("set-up", "draw", "plate"),
        "no such color": ("draft", "1B1", "blue"),
        "empty moons": ("draft", "MR1", "red"),
        "face down": ("draft", "chip-B", "chip"),
        "not displayed": ("draft", "plate-SKYB", "display"),
        "not left": ("stack", "stack-B", "no blue|among YR"),
        "unstacked": ("stack", "MT1", "stack"),
        "drawing": ("draw", "plate-SKYB", "stop"),
        "not drawn": ("keep", "plate-SRTK", "drawn"),
        "slot taken": ("set", "set-22", "slot"),
        "not in hand": ("under", "under-WRKY", "drawn"),
        "unpaid": ("tile", "T56", "chips"),
        "no such chip": ("tile", "spend-B", "chip"),
        "too late to skip": ("tile", "skip", "spent"),
    },
    ("step", "move", "cause"),
)
def test_moves(engine, step, move, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(AT_STEP[step]).play(move)


def test_a_line_that_is_full_or_of_another_color_is_no_target(engine):
    state = engine.parse_position(last(board(lines="B/Y")))
    for move, cause in ("MB1", "full"), ("MB2", "yellow|color"):
        with pytest.raises(az.IllegalActionError, match=cause):
            state.play(move)


@table(
    {
        "two tablets": ("tablets rows/wilds", az.IllegalActionError, "tablets"),
        "both faces": ("tablets rows/colors/wilds", az.IllegalActionError, "face"),
        "unknown face": ("tablets rows/stars/wilds", az.NotationError, "(?i)stars"),
        "dealt before": ("plate WBTR", az.IllegalActionError, "WBTR"),
        "two plates": ("plate SKYB STYK", az.NotationError, "plate"),
        "unknown chip": ("chip BY", az.NotationError, "chip|BY"),
    },
    ("deal", "error", "cause"),
)
def test_deals(engine, deal, error, cause):
    (text,) = (text for due, text in AT_DEAL.items() if due[:4] == deal[:4])
    with pytest.raises(error, match=cause):
        engine.parse_position(text).deal(deal)


def test_a_back_or_a_chip_that_has_run_out(engine):
    no_wilds = early(stack="X," * 6 + "W" + ",W" * 6)
    no_blue = position(board(taken=1), chips="X", unturned="Y")
    for text, deal, cause in (no_wilds, "back W", "back"), (no_blue, "chip B", "chip"):
        with pytest.raises(az.IllegalActionError, match=cause):
            engine.parse_position(text).deal(deal)
