"""Sampled deals are drawable and fair; given deals must be drawable."""

import itertools
import math
from collections import Counter

import pytest
from support import COLORS, SETUPS, cases, late_position, position_text

import azul_fast as az

DEAL = "BBYR/KKWW/BYRK/YYRW/BRKW"
SEVEN_TILES_LEFT = next(
    case["position"] for case in cases("steps") if case["name"].endswith("starts short")
)


def awaiting_deal(engine, bag, **fields):
    return engine.parse_position(position_text(turn="deal", center="*", bag=bag, **fields))


def assert_fits(observed, chances):
    """Pearson's test, at five standard deviations by the Wilson-Hilferty approximation."""
    assert set(observed) <= set(chances)
    total, spread = observed.total(), 2 / (9 * (len(chances) - 1))
    statistic = sum((observed[k] - total * p) ** 2 / (total * p) for k, p in chances.items())
    assert statistic < (len(chances) - 1) * (1 - spread + 5 * math.sqrt(spread)) ** 3


def factory_chances(bag):
    """The exact chance of each heap of four tiles."""
    heaps = map("".join, itertools.combinations_with_replacement(COLORS, 4))
    ways = {
        heap: math.prod(math.comb(n, heap.count(c)) for c, n in zip(COLORS, bag, strict=True))
        for heap in heaps
    }
    return {heap: count / math.comb(sum(bag), 4) for heap, count in ways.items() if count}


@pytest.mark.parametrize("bag", ["20,20,20,20,20", "9,0,7,12,6"])
def test_each_factory_is_a_uniform_draw_from_the_bag(engine, bag):
    state = awaiting_deal(engine, bag)
    deals = [state.sample_deal(seed).split("/") for seed in range(4000)]
    for factory in zip(*deals, strict=True):
        assert_fits(Counter(factory), factory_chances(state.bag))


def test_the_bag_is_emptied_before_the_lid_is_drawn_from(engine):
    state = awaiting_deal(engine, "8,0,0,0,0")
    deals = [state.sample_deal(seed).split("/") for seed in range(4000)]
    assert {(deal[0], deal[1]) for deal in deals} == {("BBBB", "BBBB")}
    assert_fits(Counter(deal[4] for deal in deals), factory_chances(state.lid))


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_a_sampled_deal_is_canonical_and_both_engines_take_it(engine, variant, players):
    for seed in range(15):
        text = late_position(variant, players, seed)
        deal = engine.parse_position(text).sample_deal(seed)
        for dealer in (az, az.reference):
            assert str(dealer.parse_position(text).deal(deal)).split()[4] == deal


def test_a_seed_repeats_within_a_round_only(engine):
    first, second = (awaiting_deal(engine, "?", round=number) for number in (1, 2))
    assert first.sample_deal(7) == first.sample_deal(seed=7)
    assert first.sample_deal(7) not in (first.sample_deal(8), second.sample_deal(7))
    assert first.sample_deal(0) != first.sample_deal(2**63) != first.sample_deal(2**64 - 1)


def test_deals_without_a_seed_differ(engine):
    state = engine.Rules().initial_state()
    assert len({state.sample_deal(), state.sample_deal(None), state.sample_deal()}) > 1


@pytest.mark.parametrize(
    "text",
    [
        f"deal {DEAL}",
        f"DEAL   {DEAL.lower()}\r\n",
        "RBYB/WKWK/KRYB/WRYY/WKRB",
        DEAL.replace("/", " / "),
        DEAL.replace("/", " "),
        DEAL.replace("/", ","),
        "deal " + DEAL.replace("/", ", "),
        f"\ufeff\u201cdeal\xa0{DEAL}\u201d",
    ],
)
def test_typed_deals(engine, text):
    assert engine.Rules().initial_state().deal(text).factories == tuple(DEAL.split("/"))


def test_the_short_and_empty_factories_may_be_anywhere(engine):
    state = engine.parse_position(SEVEN_TILES_LEFT).deal("-/RKW/-/\u2013/-/-/-/-/BBYY")
    assert state.factories == ("", "RKW", "", "", "", "", "", "", "BBYY")
    assert state.bag == state.lid == (0, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("bag", "text", "cause"),
    [
        ("?", "BBYR/KKWW/BYRK/YYRW", "factories"),
        ("?", f"{DEAL}/-", "factories"),
        ("?", "/".join(["BYRK"] * 500), "factories"),
        ("?", "BBYRR/KKW/BYRK/YYRW/BRKW", "factory 1"),
        ("?", "B" * 260 + "/KKWW/BYRK/YYRW/BRKW", "factory 1"),
        ("?", "BBYR/KKWW/BYRK/YYRW/-", "tiles"),
        ("?", "-/-/-/-/-", "tiles"),
        ("3,9,9,9,9", DEAL, "blue"),
        ("0,0,0,0,5", DEAL, "white"),
    ],
    ids=lambda value: value[:30],
)
def test_undrawable_deals(engine, bag, text, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        awaiting_deal(engine, bag).deal(text)


def test_a_deal_cannot_take_more_than_bag_and_lid_hold(engine):
    with pytest.raises(az.IllegalActionError, match="blue"):
        engine.parse_position(SEVEN_TILES_LEFT).deal("BBBY/YKW/-/-/-/-/-/-/-")


@pytest.mark.parametrize("text", ["", "deal", ",", "BBYG" + DEAL[4:], "BBYR//KKWW", "3B2"])
def test_unreadable_deals(engine, text):
    with pytest.raises(az.NotationError):
        engine.Rules().initial_state().deal(text)
