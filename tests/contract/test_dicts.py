"""Positions as dicts."""

import copy
import json
import random
import re

import numpy as np
import pytest

import azul_fast as az

ODD = [None, True, -1, 0, 1, 3, 2.0, 2.5, float("nan"), 10**30, "", "-", "b", "BB", "?", "deal"]
ODD += ["end", "pay", "keep", "S36B", "x....", "B Y", "\ud800", "é", [], ["B"], {}, b"B", {1}]


def test_every_position_comes_back_through_json(engine, states):
    for state in states:
        fields = state.to_dict()
        assert json.loads(json.dumps(fields)) == fields
        assert engine.position_from_dict(fields) == state


def test_a_bag_may_be_uncounted(engine, state):
    uncounted = re.sub(r" [\d,]+,\d+ ", " ? ", str(state))
    read = engine.position_from_dict(state.to_dict() | {"bag": None})
    assert read == engine.parse_position(uncounted)


def test_tuples_and_other_kinds_of_whole_number_are_read(engine, state):
    fields = state.to_dict() | {"round": 2.0, "bag": tuple(np.array(state.bag))}
    assert engine.position_from_dict(fields) == state


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
@pytest.mark.parametrize(
    ("change", "error", "named"),
    [
        (lambda d: d.pop("center"), az.NotationError, "center: it is missing"),
        (lambda d: d.update(lid=[]), az.NotationError, "unknown field 'lid'"),
        (lambda d: d.update(variant="chess"), az.NotationError, "variant: "),
        (lambda d: d.update(round=True), az.NotationError, "round: "),
        (lambda d: d.update(round=10**5000), az.InvalidStateError, "round: "),
        (lambda d: d.update(turn="p1"), az.NotationError, "turn: "),
        (lambda d: d.update(next_starter=2), az.InvalidStateError, "starter: "),
        (lambda d: d.update(bag=[1, 2]), az.NotationError, "bag: "),
        (lambda d: d.update(center="B" * 10**6), az.NotationError, "center: "),
        (lambda d: d.update(factories=[""] * 10**6), az.NotationError, "factories: "),
        (lambda d: d.update(center=d), az.NotationError, "center"),
        (lambda d: d["factories"].insert(1, "Q"), az.NotationError, "factories[1]: unknown color"),
        (lambda d: d["boards"][1].update(score="5"), az.NotationError, "boards[1].score: "),
        (lambda d: d["boards"][1].update(score=1000), az.InvalidStateError, "2 score: "),
        (lambda d: d["boards"].pop(), az.InvalidStateError, "boards: "),
    ],
)
def test_an_error_names_the_field(engine, variant, change, error, named):
    fields = engine.Rules(variant).initial_state().to_dict()
    change(fields)
    with pytest.raises(error, match=re.escape(named)) as caught:
        engine.position_from_dict(fields)
    assert len(str(caught.value)) < 250


@pytest.mark.parametrize("given", [None, "classic", [], 3, object()], ids=type)
def test_only_a_dict_is_read(engine, given):
    with pytest.raises(az.NotationError, match="position: expected"):
        engine.position_from_dict(given)


def slots(value):
    """Every container inside a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def read_by(engine, fields):
    try:
        return str(engine.position_from_dict(fields))
    except (az.NotationError, az.InvalidStateError):
        return None


def test_the_engines_accept_the_same_changed_dicts(setup):
    rng, accepted = random.Random(1), 0
    record = next(az.simulate(az.Rules(*setup), 1, "greedy", seed=1).records())
    for state in rng.choices(list(record.states()), k=300):
        fields = state.to_dict()
        container, key = rng.choice(list(slots(fields)) + [(fields, key) for key in fields] * 3)
        container[key] = copy.copy(rng.choice(ODD))
        read = read_by(az, fields)
        assert read == read_by(az.reference, fields), fields
        accepted += read is not None
    assert 0 < accepted < 300
