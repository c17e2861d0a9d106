"""Whole games of Azul Duel, on both engines."""

import random

import pytest
from duel import late_position
from support import TESTS, apply_event, each_case, outside_file, read_jsonl

import azul_fast as az


def replay(engine, events):
    """The number of legal actions before each move, and the last position."""
    state, counts = engine.Rules("duel").initial_state(), []
    for event in events:
        if not state.needs_deal:
            counts.append(len(state.legal_actions()))
        state = apply_event(state, event)
    return counts, state


@each_case("duel-games")
def test_a_stored_game(engine, case):
    counts, end = replay(engine, case["events"])
    assert (counts, list(end.scores), end.is_over) == (case["legal"], case["scores"], True)


def test_another_engines_games(engine):
    for game in read_jsonl(outside_file("duel-games.jsonl")):
        _, end = replay(engine, game["events"])
        assert (list(end.scores), end.is_over) == (game["scores"], True)


def test_the_version_1_sample_opens(engine):
    (record,) = az.read_records(TESTS / "samples" / "records-1-duel.jsonl")
    _, end = replay(engine, record.events)
    assert (record.rules, record.scores, end.is_over) == (az.Rules("duel"), end.scores, True)


@pytest.mark.parametrize("seed", range(3))
def test_the_engines_hide_the_same_in_games_with_many_draws(seed):
    rng, hidden = random.Random(seed), 0
    core, twin = (engine.Rules("duel").initial_state() for engine in (az, az.reference))
    draw = core.parse_action("draw")
    while core.round < 5:
        if core.needs_deal:
            event = "deal " + rng.choice([core, twin]).sample_deal(seed)
        else:
            actions = core.legal_actions()
            event = draw if draw in actions and rng.random() < 0.7 else rng.choice(actions)
        core, twin = apply_event(core, event), apply_event(twin, event)
        for seat in (0, 1):
            seen, twin_seen = core.seen_by(seat), twin.seen_by(seat)
            assert (str(seen), seen.to_move) == (str(twin_seen), twin_seen.to_move)
            assert az.parse_position(str(seen)) == seen
            hidden += seen != core
    assert hidden > 100


def test_late_positions_reach_the_rare_deals():
    starts = [az.parse_position(late_position("duel", 2, seed)) for seed in range(100)]
    deals = [start.deal(start.sample_deal(1)).factories for start in starts]
    assert any(len(set(large)) == 1 for large, *_ in deals)
    assert any(0 < len(tiles) < 4 for _, *small in deals for tiles in small)
    assert any(not large for large, *_ in deals)
