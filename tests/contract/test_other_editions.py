"""A move, deal or record of one edition, given to another, is refused as just that."""

import pytest
from editions import EDITIONS, edition_of
from support import EVERY_SETUP

import azul_fast as az


def reads(call, text):
    try:
        call(text)
    except az.AzulError as error:
        return not isinstance(error, az.NotationError)
    return True


def phrase(variant, what, text):
    """What a message says of text: it names the first edition that reads it. None for its own."""
    starts = [az.Rules(*setup).initial_state() for setup in EVERY_SETUP]
    readers = [
        edition_of(start.rules.variant)
        for start in starts
        if reads(start.deal if what == "deal" else start.parse_action, text)
    ]
    own = edition_of(variant)
    return (
        None
        if own in readers
        else f"is a {what} of {readers[0].title}, and this game is {own.title}"
    )


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_a_move_or_a_deal(engine, variant):
    start, refused = engine.Rules(variant).initial_state(), set()
    for name, other in EDITIONS.items():
        given = [("move", move, start.parse_action) for move in other.moves]
        for what, text, call in [*given, ("deal", other.deals[0][1], start.deal)]:
            if said := phrase(variant, what, text):
                with pytest.raises(az.NotationError, match=f"^'.*' {said}"):
                    call(text)
                refused.add((name, what))
    assert len(refused) == 2 * (len(EDITIONS) - 1)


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
    for wrong in (name for name, seats in EVERY_SETUP if seats == players):
        own, other = edition_of(variant), edition_of(wrong)
        if other is not own:
            message = f"event 1 .* is a deal of {own.title}, and this game is {other.title}"
            with pytest.raises(az.NotationError, match=message):
                az.Record(wrong, players, events)
            with pytest.raises(az.InvalidStateError, match=f"{variant} position.* says {wrong}"):
                az.Record(wrong, players, start=az.Rules(*setup).initial_state())
