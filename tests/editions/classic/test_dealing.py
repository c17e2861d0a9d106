"""Sampled deals are drawable and fair; given deals must be drawable."""

import pytest
from chance import assert_distributed
from dealing import heap_chances
from support import COLORS, SETUPS, cases, late_position, position_text

import azul_fast as az

DEAL = "BBYR/KKWW/BYRK/YYRW/BRKW"
SEVEN_TILES_LEFT = next(
    case["position"] for case in cases("steps") if case["name"].endswith("starts short")
)


def awaiting_deal(engine, bag, **fields):
    return engine.parse_position(position_text(turn="deal", center="*", bag=bag, **fields))


@pytest.mark.parametrize("bag", ["20,20,20,20,20", "9,0,7,12,6"])
def test_each_factory_is_a_uniform_draw_from_the_bag(engine, bag):
    state = awaiting_deal(engine, bag)
    deals = [state.sample_deal(seed).split("/") for seed in range(4000)]
    for factory in zip(*deals, strict=True):
        assert_distributed(factory, heap_chances(COLORS, state.bag, 4))


def test_the_bag_is_emptied_before_the_lid_is_drawn_from(engine):
    state = awaiting_deal(engine, "8,0,0,0,0")
    deals = [state.sample_deal(seed).split("/") for seed in range(4000)]
    assert {(deal[0], deal[1]) for deal in deals} == {("BBBB", "BBBB")}
    assert_distributed([deal[4] for deal in deals], heap_chances(COLORS, state.lid, 4))


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_a_sampled_deal_is_the_factories_field(engine, variant, players):
    for seed in range(15):
        state = engine.parse_position(late_position(variant, players, seed))
        deal = state.sample_deal(seed)
        assert str(state.deal(deal)).split()[4] == deal


def test_a_seed_repeats_within_a_round_only(engine):
    first, second = (awaiting_deal(engine, "?", round=number) for number in (1, 2))
    assert first.sample_deal(7) != second.sample_deal(7)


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
