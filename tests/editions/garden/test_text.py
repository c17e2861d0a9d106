"""Position text, and the positions that are refused."""

import pytest
from garden import AT_STEP, HEXAGONS, bag, board, garden, position
from support import table

import azul_fast as az


@pytest.mark.parametrize("phase", AT_STEP)
def test_each_step_comes_back_through_text_and_dicts(engine, phase):
    state = engine.parse_position(AT_STEP[phase])
    assert state.phase == phase
    assert engine.parse_position(str(state).lower()) == state
    assert engine.position_from_dict(state.to_dict()) == state


def test_heaps_are_read_in_any_order(engine):
    state = engine.parse_position(position(board("P1B2XB2"), display="Y1B3/^M2L2", faces="P6B2"))
    fields = state.to_dict()
    assert (fields["display"][:2], fields["faces"]) == (["B3Y1", "^L2M2"], "B2P6")
    assert state.boards[0].storage == "B2B2XP1"


def with_garden(text):
    return position(board().replace(garden(), text))


def with_slot(text):
    return with_garden(f"*....../{text}/-/-/-/-/-")


_PASSED = board("B1", passed=True)


@table(
    {
        "round 5": (position(round=5), "round"),
        "five boards": (position(*[board()] * 5), "boards"),
        "no such seat": (position(turn="p3"), "turn|seat"),
        "no such starter": (position(starter="p3"), "starter"),
        "six places": (position(display="-/-/-/-/-/-"), "display"),
        "half an item": (position(board("B1Y")), "storage"),
        "five tiles": (position(display="B1B2B3B4B5"), "display"),
        "a face with a tile": (position(display="B1XB2"), "display"),
        "a face in the stack": (position(display="^B1X"), "display"),
        "tiles below the top": (position(display="^B1/^B2"), "display"),
        "four copies": (position(board("B1B1"), display="B1B1"), "B1"),
        "a fourth in the bag": (position(board("B1"), bag=bag("B1B1B1")), "bag"),
        "dealt twice": (position(faces="B1B1"), "faces"),
        "not dealt": (position(board("B1X"), faces="B2"), "faces|dealt"),
        "there twice": (position(board("B1X"), display="B1X", faces="B1"), "there (twice|once)"),
        "no face left": (position(display="B1", faces="".join(HEXAGONS)), "faces"),
        "37 expansions": (
            position(*[board(bought="12")] * 4, round=1, display="^B1"),
            "expansions",
        ),
        "score": (position(board(score=1000)), "score"),
        "13 in storage": (position(board("B1", jokers=12)), "storage"),
        "three expansions": (position(board("B1XB2XB3X")), "storage"),
        "five slots": (with_garden("*....../-/-/-/-/-"), "garden"),
        "no fountain": (with_garden("......./-/-/-/-/-/-"), "fountain"),
        "six spaces": (with_slot("......"), "garden"),
        "nothing printed": (with_slot("*......"), "printed"),
        "printed twice": (with_slot("*B1XB2X...."), "printed"),
        "no pavilion": (with_slot(".B1X....."), "printed"),
        "like hexagons": (position(board(laid="01B1 02B2 03B1")), "group"),
        "deal after the tiles": (position(turn="deal", display="^B1"), "turn"),
        "a seat before the tiles": (position(display="^"), "turn"),
        "deal after a pass": (position(_PASSED, turn="deal", display="^"), "turn|pass"),
        "early end": (position(turn="end", round=3), "turn"),
        "end with a display": (position(turn="end", display="B1"), "turn"),
        "a loose step": (position(display="B1/B1", steps="take-blue"), "steps"),
        "an illegal step": (position(steps="place-B1"), "steps"),
        "a finished turn": (position(display="B1", steps="take-B"), "steps"),
        "a pass without its flag": (position(board("B1"), steps="pass"), "steps"),
        "a flag without its pass": (position(_PASSED), "step"),
        "nothing to discard": (position(board(passed=True), steps="pass"), "step"),
        "a step at a deal": (position(_PASSED, steps="pass", display="*"), "step"),
    }
)
def test_an_impossible_position_is_refused_with_its_cause(engine, text, cause):
    with pytest.raises(az.InvalidStateError, match=cause):
        engine.parse_position(text)


@table(
    {
        "a color": (position(board("R1")), "storage"),
        "an expansion among the faces": (position(faces="B1X"), "faces"),
        "a short bag": (position(bag="3,3"), "bag"),
    }
)
def test_a_misspelled_position_is_refused_with_its_field(engine, text, cause):
    with pytest.raises(az.NotationError, match=cause):
        engine.parse_position(text)
