"""Records: their checks and their JSON."""

import json
import pickle
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seating import nearest_rules
from support import TESTS, outside_file

import azul_fast as az

DEAL = "deal BBYR/KKWW/BYRK/YYRW/BRKW"
GAME = {"format": "azul-fast/1", "variant": "classic", "players": 2, "events": [DEAL, "3B2"]}

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda values: st.lists(values, max_size=3) | st.dictionaries(st.text(), values, max_size=3),
    max_leaves=6,
)


@st.composite
def records(draw):
    rules = nearest_rules(draw(st.sampled_from(az.VARIANTS)), draw(st.integers(2, 4)))
    seed = draw(st.integers(0, 2**64 - 1))
    game, choose = az.Game(rules, seed), random.Random(seed).choice
    for _ in range(draw(st.integers(0, 200))):
        if not game.state.is_over:
            game.push(choose(game.state.legal_actions()))
    cut = draw(st.integers(0, len(game.events)))
    names = st.lists(st.text(), min_size=rules.players, max_size=rules.players)
    return az.Record(
        rules.variant,
        rules.players,
        game.events[cut:],
        start=list(game.record().states())[cut] if cut else None,
        names=draw(st.none() | names),
        scores=draw(st.sampled_from([None, game.state.scores])),
        extra=draw(st.dictionaries(st.text().map("x-{}".format), json_values, max_size=3)),
    )


@settings(max_examples=40)
@given(games=st.lists(records(), max_size=3), indent=st.sampled_from([None, 0, 2]))
def test_records_round_trip(tmp_path_factory, games, indent):
    path = tmp_path_factory.mktemp("records") / "games.jsonl"
    assert az.write_records(path, games) == len(games)
    assert list(az.read_records(path)) == games
    array = json.dumps([game.to_dict() for game in games], indent=indent, ensure_ascii=False)
    path.write_text(array, encoding="utf-8")
    assert list(az.read_records(path)) == games
    for game in games:
        assert az.Record.from_json(game.to_json()) == game
        assert hash(pickle.loads(pickle.dumps(game))) == hash(game)


@settings(max_examples=150)
@given(key=st.sampled_from([*GAME, "start", "names", "scores"]), value=json_values)
def test_any_value_of_any_key_is_read_or_refused_by_name(key, value):
    try:
        record = az.Record.from_json(json.dumps(GAME | {key: value}))
    except az.AzulError as error:
        assert key.removesuffix("s") in str(error)  # noqa: PT017
    else:
        assert az.Record.from_json(record.to_json()) == record


@pytest.mark.parametrize("outside", [False, True])
def test_known_games_replay_to_their_scores(outside):
    path = outside_file("ludometer-games.jsonl") if outside else TESTS / "cases" / "games.jsonl"
    expected = [tuple(json.loads(line)["scores"]) for line in path.read_text().splitlines()]
    assert [record.final_state.scores for record in az.read_records(path)] == expected


def test_states_run_from_the_start_to_the_last_event():
    first = az.Rules().initial_state()
    dealt = first.deal(DEAL.removeprefix("deal "))
    assert list(az.Record.from_dict(GAME).states()) == [first, dealt, dealt.play("3B2")]


def test_typed_values_become_canonical():
    typed = {
        "variant": "Classic",
        "players": 2.0,
        "events": [" DEAL rybb/wkwk/BYRK/YYRW/BRKW", "F3 blue -> 2"],
        "scores": [0.0, 0],
        "names": None,
        "start": None,
    }
    assert az.Record.from_dict(GAME | typed).to_json() == json.dumps(GAME | {"scores": [0, 0]})
    assert az.Record(scores=np.zeros(2, np.int16)).scores == (0, 0)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"format": "azul-fast/2"}, az.NotationError, "'azul-fast/2' is newer"),
        ({"format": "chess/1"}, az.NotationError, "unknown format 'chess/1'"),
        ({"format": ["azul-fast/1"]}, az.NotationError, "unknown format"),
        ({"format": None}, az.NotationError, 'no "format"'),
        ({"variant": "chess"}, az.NotationError, "unknown variant 'chess'"),
        ({"players": True}, az.NotationError, "players: expected int, got bool"),
        ({"events": "3B2"}, az.NotationError, "events: expected array, got str"),
        ({"events": [DEAL, 91]}, az.NotationError, r"event 2 \(91\): .* must be text"),
        ({"events": [DEAL, "what"]}, az.NotationError, r"event 2 \('what'\)"),
        ({"events": [DEAL, "\ud800"]}, az.NotationError, "event 2 "),
        ({"events": [DEAL, "3B2", "3B2"]}, az.IllegalActionError, r"event 3 \('3B2'\)"),
        ({"events": [DEAL, DEAL]}, az.IllegalActionError, "event 2 "),
        ({"events": ["3B2"]}, az.IllegalActionError, "event 1 "),
        ({"scores": [1, 0]}, az.InvalidStateError, r"given as \[1, 0\], .* lead to \[0, 0\]"),
        ({"scores": [0]}, az.InvalidStateError, "scores are given"),
        ({"scores": [False, 0]}, az.NotationError, r"scores\[0\]: expected int"),
        ({"names": ["Ann"]}, az.NotationError, "names must be 2"),
        ({"start": "classic"}, az.NotationError, "start: "),
        ({"start": "\ud800"}, az.NotationError, "start: "),
        ({"start": str(az.Rules("gray").initial_state())}, az.InvalidStateError, "is a gray"),
    ],
)
def test_a_broken_record_is_refused_by_cause(change, error, message):
    with pytest.raises(error, match=message):
        az.Record.from_dict(GAME | change)


@pytest.mark.parametrize("key", GAME)
def test_a_missing_key_is_named(key):
    with pytest.raises(az.NotationError, match=f'no "{key}"'):
        az.Record.from_dict({name: GAME[name] for name in GAME if name != key})


def test_extra_keys_must_read_back_from_json():
    cycle = []
    cycle.append(cycle)
    for value in (float("nan"), {1: 2}, {1, 2}, b"x", 10**5000, cycle):
        with pytest.raises(az.NotationError, match=r"not plain JSON|nested more than 32"):
            az.Record(extra={"note": value})
    with pytest.raises(az.NotationError, match="own key 'scores'"):
        az.Record(extra={"scores": [9, 9]})
    with pytest.raises(az.NotationError, match="limit of 1 MB"):
        az.Record(extra={"note": "x" * 2**20}).to_json()


@pytest.mark.parametrize("text", ["", "[]", json.dumps([GAME, GAME]), None, b"{}"])
def test_from_json_takes_the_text_of_one_game(text):
    with pytest.raises(az.NotationError, match=r"expected one record|must be text"):
        az.Record.from_json(text)
