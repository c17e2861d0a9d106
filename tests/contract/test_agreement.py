"""Seeded games: the engines agree at every step."""

import random

from editions import late_position
from hypothesis import given, settings
from hypothesis import strategies as st
from support import apply_event, playout, views

import azul_fast as az

seeds = st.integers(0, 2**32)


def is_refused(state, action):
    try:
        state.play(action)
    except az.IllegalActionError:
        return True
    return False


def entries(state, event):
    return [(entry.seat, entry.points, entry.reason) for entry in state.explain(event)]


def follow(twin, steps, seed):
    """The twin repeats another engine's events. Returns that engine's states."""
    rng, actions, states = random.Random(seed), twin.rules.num_actions, []
    other = az.reference if isinstance(twin, az.State) else az
    before = other.parse_position(str(twin))
    for event, state in steps:
        assert entries(before, event) == entries(twin, event), event
        before = state
        twin = apply_event(twin, event)
        seen = views(state)
        assert seen == views(twin), event
        action = rng.randrange(actions)
        is_illegal = action not in seen["legal_actions"]
        assert is_refused(state, action) == is_refused(twin, action) == is_illegal, action
        states.append(state)
    return states


def play_side_by_side(text, seed):
    """Play one game on both engines, which take turns by seed to deal. Returns its states."""
    leader, follower = (az, az.reference) if seed % 2 else (az.reference, az)
    start, twin = leader.parse_position(text), follower.parse_position(text)
    assert views(start) == views(twin)
    return follow(twin, playout(start, seed), seed)


@settings(max_examples=6)
@given(seed=seeds)
def test_random_games(setup, seed):
    play_side_by_side(str(az.Rules(*setup).initial_state()), seed)


@settings(max_examples=15)
@given(seed=seeds)
def test_random_games_from_late_positions(setup, seed):
    play_side_by_side(late_position(*setup, seed), seed)


def test_greedy_games(setup):
    for seed, record in enumerate(az.simulate(az.Rules(*setup), 2, "greedy", seed=1).records()):
        _, *states = record.states()
        twin = az.reference.Rules(*setup).initial_state()
        assert follow(twin, zip(record.events, states, strict=True), seed)[-1].is_over


def test_short_deals_and_every_ending_of_the_original_game():
    games = [play_side_by_side(late_position("classic", 4, seed), seed) for seed in range(80)]
    assert {game[-1].end_reason for game in games} == {"row", "no-tiles", "round-limit"}
    assert any(0 < len(tiles) < 4 for game in games for tiles in game[0].factories)
    assert any(999 in game[-1].scores for game in games)


@settings(max_examples=2)
@given(seed=seeds)
def test_an_action_plays_exactly_when_it_is_listed(setup, seed):
    start = az.parse_position(late_position(*setup, seed))
    for _, state in list(playout(start, seed))[::-5][:6]:
        outcomes = []
        for twin in (state, az.reference.parse_position(str(state))):
            after = {}
            for action in range(-1, max(326, twin.rules.num_actions + 1)):
                try:
                    after[action] = str(twin.play(action))
                except az.IllegalActionError:
                    continue
            assert list(after) == twin.legal_actions()
            outcomes.append(after)
        assert outcomes[0] == outcomes[1]
