"""Damaged text: both engines read it alike, or refuse it with the same kind of error."""

import itertools
import random
import re

import pytest
from editions import EDITIONS, edition_of
from support import playout

import azul_fast as az

PIECES = [
    *"xXCp.-*?/:,>\"'` \t\n\0\x1f0123456789",
    *"\xa0\xad\u200b\u200e\u2013\u2026\u2192\u201c\u201e\u212a\uff0d\U0001f600",
    *["", "", "deal", "end", "p1", "p2", "p4", "999", "256", "9" * 20, *az.VARIANTS],
]


@pytest.fixture(params=EDITIONS)
def edition(request):
    return EDITIONS[request.param]


def mutate(edition, texts, rng):
    """One of the texts, with one to three slips."""
    pieces = [*PIECES, *edition.colors, *edition.words]
    letters = "".join(dict.fromkeys(color[0] for color in edition.colors))
    alike = [letters + ".", letters + "-", "0123456789"]
    text = rng.choice(texts)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        parts = rng.choice([list, re.compile("([ /:,])").split, re.compile("( )").split])(text)
        if not text:
            break
        here, there = rng.randrange(len(parts)), rng.randrange(len(parts))
        match rng.randrange(6):
            case 0:
                parts.insert(here, rng.choice(pieces))
            case 1:
                parts[here] = rng.choice(pieces)
            case 2:
                parts[here], parts[there] = parts[there], parts[here]
            case 3:
                parts[here] *= rng.choice([0, 2])
            case _:  # a slip that keeps the text readable
                parts, here = list(text), rng.randrange(len(text))
                parts[here] = rng.choice([c for k in alike if text[here] in k for c in k] or " ")
        text = "".join(parts)
    return text


def outcome(call, text):
    try:
        return str(call(text))
    except az.AzulError as error:
        return type(error)


def agreed_outcome(core_call, reference_call, text):
    result = outcome(core_call, text)
    assert result == outcome(reference_call, text), ascii(text)
    return result


def kinds(outcomes):
    return {str if isinstance(result, str) else result for result in outcomes}


def test_damaged_positions(edition):
    rng = random.Random(1)
    texts = [mutate(edition, edition.positions, rng) for _ in range(8000)]
    outcomes = [agreed_outcome(az.parse_position, az.reference.parse_position, t) for t in texts]
    assert kinds(outcomes) == {str, az.NotationError, az.InvalidStateError}

    accepted = sorted({text for text in outcomes if isinstance(text, str)} - set(edition.positions))
    for seed, text in enumerate(accepted):
        for _, state in itertools.islice(playout(az.parse_position(text), seed), 12):
            assert az.parse_position(str(state)) == state, text
            assert str(az.reference.parse_position(str(state))) == str(state), text


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_damaged_moves(variant):
    rng, edition = random.Random(variant), edition_of(variant)
    readers = [engine.Rules(variant).initial_state().parse_action for engine in (az, az.reference)]
    outcomes = [agreed_outcome(*readers, mutate(edition, edition.moves, rng)) for _ in range(3000)]
    assert kinds(outcomes) - {az.IllegalActionError} == {str, az.NotationError}


def test_damaged_deals(edition):
    rng = random.Random(3)
    for position, deal in edition.deals:
        dealers = [engine.parse_position(position).deal for engine in (az, az.reference)]
        forms = [deal, deal.removeprefix("deal "), deal.replace("/", " "), deal.replace("/", ", ")]
        outcomes = [agreed_outcome(*dealers, mutate(edition, forms, rng)) for _ in range(2000)]
        assert kinds(outcomes) == {str, az.NotationError, az.IllegalActionError}
