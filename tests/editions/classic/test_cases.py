"""The recorded cases, on both engines."""

import math
import statistics

import pytest
from support import apply_event, each_case, outside_file, playout, read_jsonl

import azul_fast as az

DEEPEST_REFERENCE_COUNT = 60_000
REFERENCE_GAMES = 120


def replay(engine, record):
    state = engine.Rules(record["variant"], record["players"]).initial_state()
    for event in record["events"]:
        state = apply_event(state, event)
    return state


@each_case("steps", "name")
def test_step(engine, case):
    after = apply_event(engine.parse_position(case["position"]), case["event"])
    assert str(after) == case["after"]
    assert after == engine.parse_position(case["after"])
    assert list(after.winners) == case.get("winners", [])


@each_case("games")
def test_game_replays_to_its_scores(engine, case):
    end = replay(engine, case)
    assert end.is_over
    assert list(end.scores) == case["scores"]


def test_games_of_another_engine_replay_to_their_scores(engine):
    records = read_jsonl(outside_file("ludometer-games.jsonl"))
    ends = [replay(engine, record) for record in records]
    assert [end.is_over for end in ends] == [True] * 30
    assert [list(end.scores) for end in ends] == [record["scores"] for record in records]


@each_case("perft")
def test_perft(engine, case):
    state = engine.parse_position(case["position"])
    limit = DEEPEST_REFERENCE_COUNT if engine is az.reference else math.inf
    counts = [1, *(count for count in case["counts"] if count <= limit)]
    assert [engine.perft(state, depth) for depth in range(len(counts))] == counts


@each_case("typed", "name")
def test_typed_position(engine, case):
    assert str(engine.parse_position(case["text"])) == case["position"]


@each_case("refused", "fault")
def test_refused_position(engine, case):
    unreadable = case["fault"] in {
        "unknown variant",
        "unknown color",
        "negative score",
        "empty text",
    }
    with pytest.raises(az.NotationError if unreadable else az.InvalidStateError):
        engine.parse_position(case["text"])


@each_case("refused-events", "fault")
def test_refused_event(engine, case):
    state = engine.parse_position(case["position"])
    with pytest.raises(az.IllegalActionError):
        apply_event(state, case["event"])
    assert str(state) == case["position"]


@each_case("random-play")
def test_random_play_on_the_reference(case):
    start = az.reference.Rules(case["variant"], case["players"]).initial_state()
    samples = {"moves": [], "rounds": [], "score": []}
    for seed in range(REFERENCE_GAMES):
        events, states = zip(*playout(start, seed), strict=True)
        samples["moves"].append(sum(isinstance(event, int) for event in events))
        samples["rounds"].append(states[-1].round)
        samples["score"].append(statistics.mean(states[-1].scores))
    for name, values in samples.items():
        # The recorded error gives the spread better than a small sample of a long tail does.
        error = case[name]["error"] * math.sqrt(1 + case["games"] / REFERENCE_GAMES)
        assert statistics.mean(values) == pytest.approx(case[name]["mean"], abs=4 * error), name
