"""Game, records and simulate serve every edition."""

import random

import pytest
from editions import late_position
from support import apply_event

import azul_fast as az


def test_a_game_is_recorded_replayed_and_taken_back(rules):
    game = az.Game(rules, seed=5)
    choose, trail = random.Random(1).choice, []
    while not game.state.is_over:
        action = choose(game.state.legal_actions())
        trail.append((action, game.state, game.events))
        game.push(action)

    record = az.Record.from_json(game.record().to_json())
    assert (record.events, record.scores) == (game.events, game.state.scores)
    assert str(record.final_state) == str(game.state)
    by_hand = az.Game(rules, auto_deal=False)
    for event in record.events:
        if by_hand.state.needs_deal:
            by_hand.deal(event.lower())
            assert f"deal {by_hand.undo_deal()}" == event
            by_hand.deal(event)
        else:
            by_hand.push(event)
    assert (by_hand.state, by_hand.events) == (game.state, game.events)

    later = game.events
    for action, state, events in reversed(trail):
        assert (game.pop(), game.state, game.events) == (action, state, events)
        if len(later) > len(events) + 1:  # a deal followed, and the same one follows again
            game.push(action)
            assert game.events == later
            game.pop()
        later = events


def test_a_record_may_start_at_any_deal(engine, setup):
    for seed in range(3):
        start = engine.parse_position(late_position(*setup, seed))
        record = az.Game(start, seed).record()
        assert (record.start, record.events[0]) == (str(start), f"deal {start.sample_deal(seed)}")
        assert all(event.startswith("deal") for event in record.events)
        assert az.Game.from_record(record).state == record.final_state


@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_simulated_games_replay_to_their_results(engine, setup, policy):
    for seed, text in enumerate([str(az.Rules(*setup).initial_state()), late_position(*setup, 3)]):
        run = az.simulate(az.parse_position(text), 2, policy, seed)
        records = list(run.records())
        assert len(records) == 2
        for game, record in enumerate(records):
            state = engine.parse_position(text)
            for event in record.events:
                state = apply_event(state, event)
            assert state.scores == tuple(run.scores[game])
            assert state.winners == tuple(run.won[game].nonzero()[0])
            assert state.round == run.rounds[game]
            assert state.end_reason == az.END_REASONS[run.end_reasons[game]]
            assert sum(not event.startswith("deal") for event in record.events) == run.moves[game]
