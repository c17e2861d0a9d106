"""Deals and refills are fair, and those that are given must be drawable."""

from collections import Counter

import pytest
from chance import assert_distributed, independent
from dealing import heap_chances
from pavilion import AT_STEP, COLORS, FIRST_DEAL, board, play, position

import azul_fast as az

FACTORIES = "PGOY/PPBB/GGRR/OYBR/PPPP"
BAG = "9,5,7,0,12,8"
START = position(round=1, turn="deal", center="*", supply="-")
OUTER_STARS = " ".join(f"{star}{space}" for star in range(1, 7) for space in range(1, 7))


def refill(supply="PPGGOOYY", bag="?"):
    return position(turn="deal:p2", supply=supply, bag=bag)


def nearly_dry(supply):
    """Four seats await round 5's deal. Bag and supply hold only YYBBBBRRRR between them."""
    boards = [board(hand, OUTER_STARS) for hand in ("PPPP", "GGGG", "OOOO")]
    return position(*boards, board("YY"), round=5, turn="deal", center="*", supply=supply)


def test_the_first_deal_is_fair(engine):
    start = engine.parse_position(position(round=1, turn="deal", center="*", supply="-", bag=BAG))
    supplies, *factories = zip(*(start.sample_deal(n).split("/") for n in range(2000)), strict=True)
    for factory in factories:
        assert_distributed(factory, heap_chances(COLORS, start.bag, 4))
    purples = Counter()
    for heap, chance in heap_chances(COLORS, start.bag, 10).items():
        purples[heap.count("P")] += chance
    assert_distributed([supply.count("P") for supply in supplies], purples)


def test_a_refill_empties_the_bag_before_it_draws_from_the_tower(engine):
    state = engine.parse_position(refill("PPGGOOY", bag="1,0,0,0,0,0"))
    deals = [state.sample_deal(seed) for seed in range(2000)]
    assert {deal[:2] for deal in deals} == {"+P"}
    assert_distributed([deal[2:] for deal in deals], heap_chances(COLORS, state.lid, 2))


def test_the_refills_of_a_round_are_independent(engine):
    """With the same seed, seat and bag, and only one more pillar enclosed."""
    seat = board("OORR", "13 23 76B 71Y 72G")
    first = play(engine.parse_position(position(seat, board("passed"), bag=BAG)), "S12O bonus-P")
    second = play(first.deal("+P"), "S22R bonus-P")
    fields = str(second).split()
    second = engine.parse_position(" ".join([*fields[:7], BAG, *fields[8:]]))
    pairs = [(first.sample_deal(seed)[1:], second.sample_deal(seed)[1:]) for seed in range(2000)]
    chances = heap_chances(COLORS, first.bag, 1)
    assert_distributed(pairs, independent(chances, chances))


def test_a_seed_repeats_within_a_round_only(engine):
    states = [engine.parse_position(position(round=n, turn="deal", center="*")) for n in (2, 3)]
    assert states[0].sample_deal(7) != states[1].sample_deal(7)


def test_a_rounds_deal_depends_on_the_bag_and_not_on_the_boards(engine):
    boards = [board(), board("BB", "11 12")]
    states = [engine.parse_position(position(b, turn="deal", center="*", bag=BAG)) for b in boards]
    assert states[0].sample_deal(7) == states[1].sample_deal(7)


def test_the_tower_is_poured_in_whole_and_only_when_a_tile_is_lacking(engine):
    exact = engine.parse_position(refill(bag="1,0,0,0,0,1")).deal("+PR")
    assert (exact.bag, exact.lid) == ((0,) * 6, (19, 20, 20, 20, 22, 21))
    poured = engine.parse_position(refill(bag="1,0,0,0,0,0")).deal("+PR")
    assert (poured.bag, poured.lid) == ((19, 20, 20, 20, 22, 21), (0,) * 6)


def test_a_round_starts_with_what_is_left(engine):
    state = engine.parse_position(nearly_dry("YYB")).deal("-/BRR/-/-/-/-/-/-/BBRR")
    assert (state.phase, state.factories[1], state.bag) == ("draft", "BRR", (0,) * 6)


def test_placing_starts_at_once_after_an_empty_deal(engine):
    state = engine.parse_position(nearly_dry("YYBBBBRRRR"))
    assert state.sample_deal(1) == "-/-/-/-/-/-/-/-/-"
    state = state.deal(state.sample_deal(1))
    assert (state.phase, state.to_move) == ("place", 0)


@pytest.mark.parametrize(
    ("text", "typed", "canonical"),
    [
        (START, f"deal {FIRST_DEAL}", FIRST_DEAL),
        (START, FIRST_DEAL.removeprefix("+"), FIRST_DEAL),
        (START, "+rbyyooggpp, yogp, bpbp, rrgg, rbyo, pppp", FIRST_DEAL),
        (AT_STEP["deal"], FACTORIES.replace("/", " "), FACTORIES),
        (refill(), "DEAL +rg\n", "+GR"),
        (refill(), "rg", "+GR"),
        (refill(), "+ rg", "+GR"),
    ],
    ids=lambda value: value[:24],
)
def test_typed_deals(engine, text, typed, canonical):
    state = engine.parse_position(text)
    assert state._dealt(typed)[1] == canonical
    assert state.deal(typed) == state.deal(canonical)


@pytest.mark.parametrize(
    ("text", "deal", "cause"),
    [
        (START, FACTORIES, "supply"),
        (START, FIRST_DEAL.replace("+PP", "+P"), "supply"),
        (START, FIRST_DEAL.replace("+", "+" + "B" * 256), "supply"),
        (START, FIRST_DEAL + "/PGOY", "factories"),
        (START, "+" + "P" * 10 + "/PPPP" * 5, "purple"),
        (AT_STEP["deal"], FIRST_DEAL, "supply"),
        (AT_STEP["deal"], FACTORIES.replace("Y/P", "YP/"), "factory 1"),
        (nearly_dry("YYB"), "BRR/BB/RR/-/-/-/-/-/-", "partly"),
        (nearly_dry("YYB"), "BRRR/BBY/-/-/-/-/-/-/-", "yellow|red"),
        (refill(), "+G", "supply, (not|but) 2"),
        (refill(), "+GGG", "supply, (not|but) 2"),
        (refill(), f"+GR/{FACTORIES}", "factor"),
        (refill(bag="0,1,0,0,0,5"), "+GG", "green"),
        (refill(bag="0,0,0,0,0,1"), "+GG", "red"),
        (AT_STEP["bonus"], "+G", "no deal"),
    ],
    ids=lambda value: value[:24],
)
def test_undrawable_deals(engine, text, deal, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(text).deal(deal)


@pytest.mark.parametrize("deal", ["", "deal", "+GQ", "++GR", "G+R", "PGOY/+GR", "+GR//PGOY"])
def test_unreadable_deals(engine, deal):
    with pytest.raises(az.NotationError):
        engine.parse_position(refill()).deal(deal)
