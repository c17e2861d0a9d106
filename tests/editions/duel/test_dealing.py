"""Azul Duel's deals: their chances, and what a given one may be."""

import itertools

import pytest
from chance import assert_distributed, uniform
from dealing import heap_chances
from duel import AT_DEAL, COLORS, PLATES, TABLETS, WILDS, before_deal, board, early, position
from support import table

import azul_fast as az


def sample(engine, text, count=500):
    state = engine.parse_position(text)
    return [state.sample_deal(seed) for seed in range(count)]


def without_one_color(chances):
    mixed = {heap: chance for heap, chance in chances.items() if len(set(heap)) > 1}
    return {heap: chance / sum(mixed.values()) for heap, chance in mixed.items()}


def test_tablets(engine):
    triples = itertools.chain(*(itertools.product(*t) for t in itertools.combinations(TABLETS, 3)))
    drawn = sample(engine, AT_DEAL["tablets rows/border/wilds"])
    assert_distributed(drawn, uniform("tablets " + "/".join(faces) for faces in triples))


def test_a_plate_fits_its_back(engine):
    drawn = sample(engine, early(step="keep", hand="W", stack="S" + ",X" * 11))
    faces = (face for face in PLATES[9:] if face not in ("WBKT", "WBTR"))
    assert_distributed(drawn, uniform(f"plate {face}" for face in faces))


def test_backs_that_lie_deeper_change_the_chances_of_the_top_plate(engine):
    stack = "X," * 8 + "W,W,W,W,W"
    assert_distributed(sample(engine, early(stack=stack)), {"back S": 6 / 8, "back W": 2 / 8})
    drawn = sample(engine, early(display="SRTK,WBTR", stack=f"X,{stack}"))
    chances = {f"plate {face}": 1 / 9 for face in PLATES[2:9]}
    assert_distributed(drawn, chances | {f"plate {face}": 2 / 9 / 7 for face in PLATES[11:]})


def test_chips(engine):
    text = position(board(taken=0), board(WILDS, taken=0), chips="X/X/X/X", unturned="B,B,Y,RT")
    assert_distributed(sample(engine, text), {"chip B": 0.5, "chip Y": 0.25, "chip RT": 0.25})


def test_a_large_factory_of_one_color_is_drawn_again(engine):
    bag = (13, 2, 1, 0, 0)
    drawn = [deal.split("/")[0] for deal in sample(engine, before_deal("13,2,1,0,0"))]
    assert_distributed(drawn, without_one_color(heap_chances(COLORS, bag, 5)))


def test_a_second_draw_has_the_poured_tiles_too(engine):
    again = without_one_color(heap_chances(COLORS, (13,) * 5, 5))
    chances = {heap: chance * 9 / 61 for heap, chance in again.items()}
    for color in COLORS[1:]:
        chances["BBBB" + color] += 13 / 61
    drawn = [deal.split("/")[0] for deal in sample(engine, before_deal("4,0,0,0,0"), 1000)]
    assert_distributed(drawn, chances)


def test_the_small_factories_get_what_is_left(engine):
    drawn = [deal.split("/")[4] for deal in sample(engine, before_deal("6,6,6,6,0"))]
    assert_distributed(drawn, heap_chances(COLORS, (6, 6, 6, 6, 0), 4))


@table(
    {
        "no second color in the bag": ("5,0,0,0,0", "BBBBB/YYYY/RRRR/KKKK/TTTT", (8, 9, 9, 9, 9)),
        "a second draw": ("2,0,0,0,0", "YYYYR/RRRR/KKKK/TTTT/YYYY", (13, 5, 8, 9, 9)),
        "the bag's last": ("1,1,0,0,0", "BYRRR/RRRR/KKKK/TTTT/YYYY", (12, 8, 6, 9, 9)),
    },
    ("bag", "deal", "left"),
)
def test_a_given_deal(engine, bag, deal, left):
    assert engine.parse_position(before_deal(bag)).deal(deal).bag == left


@table(
    {
        "one color": ("9,1,0,0,0", "BBBBB/BBBB/YYYY/RRRR/KKKK", "color"),
        "not the bag's last": ("1,1,0,0,0", "BRRRR/YYYY/KKKK/TTTT/YYYY", "yellow"),
        "not in the bag": ("3,3,0,0,0", "BBYYR/BYRR/KKKK/TTTT/YYYY", "red"),
        "short": ("9,9,9,9,9", "BYRKT/BYRK/BYRK/BYRK/BYR", "tiles"),
        "four factories": ("9,9,9,9,9", "BYRKT/BYRK/BYRK/BYRK", "factories"),
    },
    ("bag", "deal", "cause"),
)
def test_tiles_that_cannot_be_drawn(engine, bag, deal, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(before_deal(bag)).deal(deal)


def test_too_few_tiles_fill_in_order_and_an_empty_factory_shows_its_chip(engine):
    first = board(lines="B/BB/BBB/YYYY/YYYYY/RRRRRR", dome="STSRSK/KYKTRB", taken=0)
    second = board(WILDS, lines="B/TT/RRR/KKKK/KKKKK/TTTTTT", dome="BBBB..", taken=0)
    state = engine.parse_position(before_deal("?", first, second))
    assert state.bag == (1, 3, 2, 1, 3)
    assert [len(tiles) for tiles in state.deal(state.sample_deal(1)).factories] == [5, 4, 1, 0, 0]
    dealt = state.deal("BYYYR/-/T/-/RKTT").deal("chip B").deal("chip Y")
    assert (dealt.to_dict()["chips"], dealt.to_move) == (["B", "X", "Y", "X"], 0)
    with pytest.raises(az.IllegalActionError):
        state.deal("BYYYR/RKT/TT/-/-")


def test_each_deal_is_taken_only_when_it_is_due(engine):
    for (deal, _), (due, text) in itertools.permutations(AT_DEAL.items(), 2):
        state = engine.parse_position(text)
        assert state.deal(due) != state
        with pytest.raises(az.IllegalActionError):
            state.deal(deal)


def test_a_given_deal_may_name_four_tablets_in_any_order(engine):
    state = engine.Rules("duel").initial_state().deal("tablets wilds, rows, corners, border")
    assert state.to_dict()["tablets"] == ["rows", "border", "corners", "wilds"]
