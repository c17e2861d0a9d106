"""Sampling deals and taking them."""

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


def test_a_seed_fixes_the_deal(rules):
    start = rules.initial_state()
    assert start.sample_deal(7) == start.sample_deal(seed=7) != start.sample_deal(8)
    assert start.sample_deal(0) != start.sample_deal(2**63) != start.sample_deal(2**64 - 1)


def test_deals_without_a_seed_differ(rules):
    start = rules.initial_state()
    assert len({start.sample_deal(), start.sample_deal(None), start.sample_deal()}) > 1


def test_a_deal_that_lacks_a_tile_or_a_factory_is_refused(rules):
    start = rules.initial_state()
    deal = start.sample_deal(1)
    for call in (start.deal, start._dealt):
        with pytest.raises(az.IllegalActionError, match="tiles"):
            call(deal[:-1])
        with pytest.raises(az.IllegalActionError, match="factories"):
            call(deal[:-5])


def test_a_deal_is_taken_only_when_it_is_awaited(states):
    deal = states[0].sample_deal(1)
    for state, cause in (states[1], "no deal"), (states[-1], "the game is over"):
        for call, argument in (state.deal, deal), (state._dealt, deal), (state.sample_deal, 1):
            with pytest.raises(az.IllegalActionError, match=cause):
                call(argument)
