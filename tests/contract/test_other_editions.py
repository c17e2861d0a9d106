"""A move, deal or record of one edition, given to another, is refused as just that."""

import itertools

import pytest
from editions import EDITIONS, edition_of

import azul_fast as az


def strangers(variant):
    """Each other edition, and what a message says of its text."""
    own = edition_of(variant)
    for other in EDITIONS.values():
        if other is not own:
            yield other, f"of {other.title}, and this game is {own.title}"


def test_a_move(rules, state):
    for other, phrase in strangers(rules.variant):
        for move, call in itertools.product(other.moves, (state.play, state.parse_action)):
            with pytest.raises(az.NotationError, match=f"^'.*' is a move {phrase}"):
                call(move)


def test_a_deal(rules):
    for other, phrase in strangers(rules.variant):
        with pytest.raises(az.NotationError, match=f"^'.*' is a deal {phrase}"):
            rules.initial_state().deal(other.deals[0][1])


def test_a_slip_that_looks_foreign_keeps_its_own_cause(engine):
    with pytest.raises(az.NotationError, match=r"Summer Pavilion.*3B2"):
        engine.Rules("classic").initial_state().parse_action("3B")


def test_text_that_no_edition_reads_blames_none(rules):
    start = rules.initial_state()
    for call in (start.parse_action, start.deal):
        with pytest.raises(az.NotationError) as caught:
            call("3Q2")
        assert "this game is" not in str(caught.value)


def test_a_record(setup):
    variant, players = setup
    events = az.Game(az.Rules(*setup), seed=1).events
    for wrong in az.VARIANTS:
        own, other = edition_of(variant), edition_of(wrong)
        if other is not own:
            message = f"event 1 .* is a deal of {own.title}, and this game is {other.title}"
            with pytest.raises(az.NotationError, match=message):
                az.Record(wrong, players, events)
            with pytest.raises(az.InvalidStateError, match=f"{variant} position.* says {wrong}"):
                az.Record(wrong, players, start=az.Rules(*setup).initial_state())
