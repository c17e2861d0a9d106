"""What every state of every game does."""

import copy
import io
import itertools
import pickle
from collections import Counter

import numpy as np
import pytest
from editions import edition_of, late_position
from support import EVERY_SETUP, playout, views

import azul_fast as az


@pytest.fixture
def games(engine, setup, states):
    """The states of a whole game, and those of one from a late position."""
    start = engine.parse_position(late_position(*setup, seed=2))
    return states, (start, *(state for _, state in playout(start, seed=2)))


def test_the_start(rules, states):
    start = states[0]
    assert (start.rules, start.round, start.next_starter) == (rules, 1, 0)
    assert (start.needs_deal, start.marker_in_center, start.center) == (True, True, "")
    assert set(start.factories) == {""}
    assert len(start.boards) == rules.players
    assert not any(start.lid)


def test_a_state_awaits_a_move_or_a_deal_or_is_over(states):
    for state in states:
        moves = state.to_move is not None
        assert moves + state.needs_deal + state.is_over == 1
        assert bool(state.legal_actions()) == moves
        assert bool(state.winners) == (state.end_reason in az.END_REASONS) == state.is_over
        assert state.scores == tuple(board.score for board in state.boards)
    end = states[-1]
    assert {end.scores[seat] for seat in end.winners} == {max(end.scores)}


def test_nobody_moves_at_a_deal_or_the_end(engine, states, opening):
    action = opening.legal_actions()[0]
    for state in (state for state in states if state.needs_deal or state.is_over):
        assert (state.to_move, state.legal_actions(), state.legal_mask().any()) == (None, [], False)
        assert engine.perft(state, 64) == 1
        with pytest.raises(az.IllegalActionError, match="is over" if state.is_over else "deal"):
            state.play(action)


def test_tiles_are_conserved(rules, games):
    edition = edition_of(rules.variant)
    for state in itertools.chain(*games):
        seen = Counter(edition.tiles_in_sight(state))
        seen.update(state.center + "".join(state.factories))
        for color, in_bag, in_lid in zip(edition.colors, state.bag, state.lid, strict=True):
            assert seen[color] + in_bag + in_lid == edition.tiles_per_color
        assert min(state.bag + state.lid) >= 0


def test_a_move_takes_nothing_from_the_bag_or_the_lid(games):
    for before, state in itertools.chain(*map(itertools.pairwise, games)):
        if not before.needs_deal:
            assert state.bag == before.bag
            assert all(now >= then for now, then in zip(state.lid, before.lid, strict=True))


def test_states_survive_text_pickle_and_copy(engine, games):
    for states in games:
        for index, state in enumerate(states):
            twins = [engine.parse_position(str(state))]
            if state.to_move is None or index % 5 == 0:
                twins += [pickle.loads(pickle.dumps(state)), copy.copy(state), copy.deepcopy(state)]
            for twin in twins:
                assert isinstance(twin, engine.State)
                assert type(twin) is type(state)
                assert twin == state
                assert hash(twin) == hash(state)
        assert len(set(states)) == len({hash(state) for state in states}) == len(states)


def test_a_pickle_names_only_the_public_parser(state):
    named = []

    class Watcher(pickle.Unpickler):
        def find_class(self, module, name):
            named.append((module.removesuffix(".reference"), name))
            return super().find_class(module, name)

    assert Watcher(io.BytesIO(pickle.dumps(state))).load() == state
    assert named == [("azul_fast", "parse_position")]


def test_every_pickle_protocol(rules, state):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps((state, rules), protocol)) == (state, rules)


def test_repr_is_the_call_that_makes_the_state(engine, state):
    assert repr(state) == f"{engine.__name__}.parse_position({str(state)!r})"


def test_a_state_equals_only_the_same_position_of_its_engine(engine, rules, states):
    start, other_engine = states[0], az.reference if engine is az else az
    unlike = [str(start), None, 3, other_engine.parse_position(str(start)), *states[1:]]
    for setup in set(EVERY_SETUP) - {(rules.variant, rules.players)}:
        unlike.append(engine.Rules(*setup).initial_state())
    assert [start == other for other in unlike] == [False] * len(unlike)
    assert all(start != other for other in unlike)


def test_the_mask_marks_the_legal_actions(rules, states):
    for state in states[::5]:
        mask = state.legal_mask()
        assert (mask.dtype, mask.shape) == (np.bool_, (rules.num_actions,))
        assert np.flatnonzero(mask).tolist() == state.legal_actions()


def test_results_belong_to_the_caller(state):
    before = views(state)
    state.legal_mask()[:] = True
    state.legal_actions().clear()
    state.play(state.legal_actions()[0])
    assert views(state) == before


def test_a_move_and_its_text_are_one(states):
    for state in states[::10]:
        actions = state.legal_actions()
        texts = [state.format_action(action) for action in actions]
        assert [state.parse_action(text) for text in texts] == actions
        assert [state.parse_action(text.swapcase()) for text in texts] == actions
        assert list(map(state.play, texts[-3:])) == list(map(state.play, actions[-3:]))


def test_perft_counts_move_sequences(engine, states):
    def count(state, depth):
        actions = state.legal_actions() if depth else []
        return sum(count(state.play(action), depth - 1) for action in actions) or 1

    # Just before a deal or the end, where sequences stop early.
    second = next(index for index, state in enumerate(states) if state.round == 2)
    for state in (states[second - 2], states[-3]):
        assert [engine.perft(state, n) for n in range(4)] == [count(state, n) for n in range(4)]
