"""Sampling deals and taking them."""

import re

import pytest
from editions import late_position

import azul_fast as az


def test_a_sampled_deal_is_canonical_and_both_engines_take_it(engine, setup):
    for seed in range(15):
        text = late_position(*setup, seed)
        deal = engine.parse_position(text).sample_deal(seed)
        core, reference = az.parse_position(text), az.reference.parse_position(text)
        assert str(core.deal(deal)) == str(reference.deal(deal))
        typed = f" Deal {deal.lower().replace('/', ', ')}\n"
        for state in (core, reference):
            assert state._dealt(deal)[1] == state._dealt(typed)[1] == deal


def test_a_seed_fixes_the_deal(before_tiles):
    sample = before_tiles.sample_deal
    assert sample(7) == sample(seed=7) != sample(8)
    assert sample(0) != sample(2**63) != sample(2**64 - 1)


def test_deals_without_a_seed_differ(before_tiles):
    sample = before_tiles.sample_deal
    assert len({sample(), sample(None), sample()}) > 1


def test_a_deal_that_lacks_a_tile_or_a_factory_is_refused(before_tiles):
    deal = before_tiles.sample_deal(1)
    for call in (before_tiles.deal, before_tiles._dealt):
        with pytest.raises(az.IllegalActionError, match="tiles"):
            call(re.sub(r"[A-Z]\d?$", "", deal))
        if "/" in deal:
            with pytest.raises(az.IllegalActionError, match="factories"):
                call(deal[:-5])


def test_a_deal_is_taken_only_when_it_is_awaited(states, opening):
    deal = states[0].sample_deal(1)
    for state, cause in (opening, "no deal"), (states[-1], "the game is over"):
        for call, argument in (state.deal, deal), (state._dealt, deal), (state.sample_deal, 1):
            with pytest.raises(az.IllegalActionError, match=cause):
                call(argument)
