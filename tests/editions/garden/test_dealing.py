"""Deals are fair, and those that are given must be drawable."""

import itertools
from collections import Counter

import pytest
from chance import assert_distributed, uniform
from garden import AT_STEP, HEXAGONS, bag, board, position
from support import table

import azul_fast as az


def awaiting_tiles(in_bag):
    return position(display="Y1/^", bag=bag(in_bag))


def hoarding(left, **fields):
    """Three of four gardens hold every tile but these, with a slot for each color."""
    tiles = Counter(HEXAGONS * 3) - Counter(left)
    boards = []
    for slots in "123456", "123456", "123456", "":
        laid = [f"{s}{n}{c}{n}" for s, c in zip(slots, "BYLGMP", strict=False) for n in range(1, 7)]
        laid = [word for word in laid if tiles[word[2:]] > 0]
        tiles.subtract(word[2:] for word in laid)
        boards.append(board(laid=" ".join(laid)))
    return position(*boards, **fields)


def test_four_tiles_are_drawn_fairly(engine):
    tiles = ["B1", "B1", "B1", "Y2", "Y2", "G6", "M3", "P4"]
    state = engine.parse_position(awaiting_tiles(tiles))
    ways = Counter(map("".join, itertools.combinations(tiles, 4)))
    chances = {heap: count / ways.total() for heap, count in ways.items()}
    assert_distributed([state.sample_deal(seed) for seed in range(1000)], chances)


def test_a_short_bag_is_mixed_with_the_tower_before_the_draw(engine):
    tiles = ["B1", "B2", "B3", "B4", "B5", "B6"]
    state = engine.parse_position(hoarding(tiles, turn="deal", display="^", bag=bag("B1B2B3")))
    heaps = map("".join, itertools.combinations(tiles, 4))
    assert_distributed([state.sample_deal(seed) for seed in range(600)], uniform(heaps))
    after = state.deal("B1B4B5B6")
    assert (after.bag[:6], any(after.lid)) == ((0, 1, 1, 0, 0, 0), False)


def test_a_bag_of_four_is_not_short(engine):
    state = engine.parse_position(awaiting_tiles("B1B2B3B4"))
    after = state.deal(state.sample_deal(1))
    assert (after.factories[1], sum(after.bag), after.lid) == ("B1B2B3B4", 0, state.lid)


def test_the_last_tiles_are_dealt_and_then_the_stack_is_turned_up(engine):
    state = engine.parse_position(hoarding(["B1", "B2"], turn="deal", display="^"))
    assert state.sample_deal(1) == "B1B2"
    state = state.deal("B1B2").play("take-1")
    assert (state.phase, state.to_dict()["display"]) == ("face", ["B2", *"*" * 7])


def test_a_round_without_tiles_starts_with_faces(engine):
    state = engine.parse_position(hoarding([], round=3, turn="p2"))
    for _ in range(4):
        state = state.play("pass")
    for face in HEXAGONS[:8]:
        state = state.deal(f"face {face}")
    assert (state.round, state.to_move) == (4, 1)
    assert state.to_dict()["display"] == [f"{face}X" for face in HEXAGONS[:8]]


def test_a_face_is_any_that_has_not_been_dealt(engine):
    state = engine.parse_position(position(display="*", faces="".join(HEXAGONS[:24])))
    faces = (f"face {face}" for face in HEXAGONS[24:])
    assert_distributed([state.sample_deal(seed) for seed in range(600)], uniform(faces))


def test_a_deal_may_be_typed_loosely(engine):
    state = engine.parse_position(AT_STEP["deal"])
    assert state._dealt("Deal: g5, y 2/G5 b6")[1] == "B6Y2G5G5"


@table(
    {
        "too few": ("deal", "B6Y2G5", az.IllegalActionError, "3 tiles"),
        "too many": ("deal", "B6Y2G5G5M1", az.IllegalActionError, "5 tiles"),
        "in the tower": ("deal", "B6Y2G5P1", az.IllegalActionError, "P1"),
        "face for tiles": ("deal", "face G4", az.IllegalActionError, "tiles are due"),
        "tiles for a face": ("face", "G4", az.IllegalActionError, "face is due"),
        "two faces": ("face", "face G4 G5", az.IllegalActionError, "face"),
        "dealt before": ("face", "face B5", az.IllegalActionError, "B5"),
        "none is due": ("act", "face G1", az.IllegalActionError, "no deal"),
        "an expansion": ("face", "face G4X", az.NotationError, "X"),
        "no such pattern": ("deal", "B7Y2G5G5", az.NotationError, "7"),
    },
    ("step", "deal", "error", "cause"),
)
def test_a_refused_deal_names_its_cause(engine, step, deal, error, cause):
    with pytest.raises(error, match=cause):
        engine.parse_position(AT_STEP[step]).deal(deal)


def test_tiles_cannot_be_due_when_there_are_none(engine):
    with pytest.raises(az.InvalidStateError, match=r"display: .*tile"):
        engine.parse_position(hoarding([], turn="deal", display="^"))
