"""Seeded random games: the engines agree, and each state keeps its invariants."""

import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import COLORS, SETUPS, apply_event, late_position, playout, views

import azul_fast as az

each_setup = pytest.mark.parametrize(("variant", "players"), SETUPS)
seeds = st.integers(0, 2**32)


def play_side_by_side(text, seed):
    """Play one game on both engines, which take turns by seed to deal. Returns its states."""
    leader, follower = (az, az.reference) if seed % 2 else (az.reference, az)
    start, twin = leader.parse_position(text), follower.parse_position(text)
    assert views(start) == views(twin)
    states = []
    for event, state in playout(start, seed):
        twin = apply_event(twin, event)
        assert views(state) == views(twin), event
        states.append(state)
    return states


@each_setup
@settings(max_examples=6)
@given(seed=seeds)
def test_engines_agree_from_the_start(variant, players, seed):
    play_side_by_side(str(az.Rules(variant, players).initial_state()), seed)


@each_setup
@settings(max_examples=15)
@given(seed=seeds)
def test_engines_agree_from_late_positions(variant, players, seed):
    play_side_by_side(late_position(variant, players, seed), seed)


def test_engines_agree_on_short_deals_and_every_ending():
    games = [play_side_by_side(late_position("classic", 4, seed), seed) for seed in range(80)]
    assert {game[-1].end_reason for game in games} == {"row", "no-tiles", "round-limit"}
    assert any(0 < len(tiles) < 4 for game in games for tiles in game[0].factories)
    assert any(999 in game[-1].scores for game in games)


@each_setup
@settings(max_examples=2)
@given(seed=seeds)
def test_an_action_plays_exactly_when_it_is_listed(variant, players, seed):
    start = az.parse_position(late_position(variant, players, seed))
    for _, state in list(playout(start, seed))[::-5][:6]:
        outcomes = []
        for twin in (state, az.reference.parse_position(str(state))):
            after = {}
            for action in range(-1, 326):
                try:
                    after[action] = str(twin.play(action))
                except az.IllegalActionError:
                    continue
            assert list(after) == twin.legal_actions()
            outcomes.append(after)
        assert outcomes[0] == outcomes[1]


def some_game(engine, setup, late, seed):
    if late:
        return playout(engine.parse_position(late_position(*setup, seed)), seed)
    return playout(engine.Rules(*setup).initial_state(), seed)


@settings(max_examples=25)
@given(setup=st.sampled_from(SETUPS), late=st.booleans(), seed=seeds)
def test_tiles_are_conserved(engine, setup, late, seed):
    before = None
    for event, state in some_game(engine, setup, late, seed):
        on_boards = "".join("".join(board.wall + board.lines) for board in state.boards)
        seen = Counter(state.center + "".join(state.factories) + on_boards)
        assert [seen[c] + state.bag[i] + state.lid[i] for i, c in enumerate(COLORS)] == [20] * 5
        assert min(state.bag + state.lid) >= 0
        if before is not None and isinstance(event, int):
            assert state.bag == before.bag
            assert all(now >= then for now, then in zip(state.lid, before.lid, strict=True))
        before = state


@settings(max_examples=15)
@given(setup=st.sampled_from(SETUPS), late=st.booleans(), seed=seeds)
def test_states_survive_text_pickle_and_copy(engine, setup, late, seed):
    states = [state for _, state in some_game(engine, setup, late, seed)]
    for state in states:
        twins = [engine.parse_position(str(state)), pickle.loads(pickle.dumps(state))]
        if state.to_move is None:
            twins += [copy.copy(state), copy.deepcopy(state)]
        for twin in twins:
            assert type(twin) is engine.State
            assert twin == state
            assert hash(twin) == hash(state)
    assert len(set(states)) == len({hash(state) for state in states}) == len(states)
