"""Each kind of deal is drawn fairly."""

import itertools

import pytest
from chance import assert_distributed, independent, uniform
from dealing import heap_chances
from sintra import AT_STEP, COLORS, SETS, position

SEEDS = range(2000)


def sample(engine, text):
    state = engine.parse_position(text)
    return [state.sample_deal(seed) for seed in SEEDS]


def test_strips(engine):
    deals = [deal.split()[1:] for deal in sample(engine, AT_STEP["strips"])]
    assert_distributed([name for name, _ in deals], uniform(["red", "gray", "blue"]))
    for name in ("red", "gray", "blue"):
        layouts = [faces.split("/") for dealt, faces in deals if dealt == name]
        *plain, (jokers_reverse, _) = SETS[name]
        chances = dict.fromkeys(itertools.chain(*plain), 1 / 16) | {jokers_reverse: 1 / 8}
        for window in (0, 3, 7):
            assert_distributed([faces[window] for faces in layouts], chances)
        number = {face: n for n, strip in enumerate(SETS[name]) for face in strip}
        pairs = [(number[faces[0]], number[faces[1]]) for faces in layouts]
        assert_distributed(pairs, uniform(itertools.permutations(range(8), 2)))


def test_the_seats_draw_differently_from_one_seed(engine):
    start, pairs = engine.Rules("sintra").initial_state(), []
    for seed in SEEDS[:400]:
        first = start.sample_deal(seed)
        pairs.append((first.split()[1], start.deal(first).sample_deal(seed).split()[1]))
    assert_distributed(pairs, uniform(itertools.permutations(SETS, 2)))


def test_bonus_colors(engine):
    words = [deal.removeprefix("bonus ") for deal in sample(engine, AT_STEP["bonus"])]
    orders = map("".join, itertools.permutations(COLORS))
    assert_distributed([word[1:] for word in words], uniform(orders))
    assert_distributed([tuple(w[:2]) for w in words], independent(*[uniform(COLORS)] * 2))


def test_bonus_panes_leave_the_bag_and_reach_the_tower(engine):
    state = engine.parse_position(AT_STEP["bonus"]).deal("bonus OWYBOP")
    assert (state.bag, state.lid) == ((19, 18, 19, 19, 19), (0,) * 5)
    last_move = engine.parse_position(position(center="W"))
    assert (last_move.lid, last_move.play("CW1").lid) == ((0,) * 5, (0, 0, 1, 0, 0))


@pytest.mark.parametrize(("bag", "factory"), [("12,1,6,0,9", 4), ("3,2,0,4,1", 0)])
def test_factories(engine, bag, factory):
    deals = sample(engine, position(turn="deal", center="*", bag=bag))
    chances = heap_chances(COLORS, [int(count) for count in bag.split(",")], 4)
    assert_distributed([deal.split("/")[factory] for deal in deals], chances)


def test_the_tower_is_poured_in_once_the_bag_is_empty(engine):
    text = position(turn="deal", center="*", bag="0,0,8,0,0")
    deals = [deal.split("/") for deal in sample(engine, text)]
    assert all(deal[:2] == ["YYYY"] * 2 for deal in deals)
    tower = engine.parse_position(text).lid
    assert_distributed([deal[2] for deal in deals], heap_chances(COLORS, tower, 4))
