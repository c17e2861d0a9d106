"""The core's side of training: features, estimates and self-play."""

import functools
import random

import numpy as np
import pytest
from support import SETUPS, late_position, playout

import azul_fast as az
from azul_fast import _core
from azul_fast._storage.weights import shipped_evaluation, shipped_weights
from azul_fast._training.history import Subject
from azul_fast._training.memory import game_bytes

each_setup = pytest.mark.parametrize("rules", [az.Rules(*setup) for setup in SETUPS], ids=str)


@functools.cache
def positions(rules):
    """From random games, some of which start with crowded boards and extreme numbers."""
    late = [late_position(rules.variant, rules.players, seed) for seed in range(8)]
    starts = [rules.initial_state()] * 3 + [az.parse_position(text) for text in late]
    return [state for seed, start in enumerate(starts) for _, state in playout(start, seed)]


def evaluations(rules):
    kinds = ("network", "linear") if rules.players == 2 else ("network",)
    return [shipped_evaluation(rules, kind) for kind in kinds]


@each_setup
def test_features_are_in_range(rules):
    samples = _core.encode([state for state in positions(rules) if not state.is_over])
    assert samples["stages"].max() < _core.STAGES
    if rules.players > 2:
        for name in ("boards", "cells", "seats", "colors", "picks"):
            *rows, _ = _core.SEAT_SHAPES["colors" if name == "picks" else name]
            assert samples[name].max() < np.prod(rows)
        return
    assert max(samples["seats"].max(), samples["table"].max()) < _core.FEATURES
    # The export adds the towers' bias to these features, so each position needs exactly one.
    assert ((samples["table"] >= _core.ROUND_FEATURE).sum(1) == 1).all()
    assert not np.isin(samples["seats"], range(_core.ROUND_FEATURE, _core.FEATURES)).any()


@each_setup
def test_every_instruction_set_gives_the_same_estimates(rules):
    if len(_core.cpus()) == 1:
        pytest.skip("this machine has one instruction set")
    rng, shipped = np.random.default_rng(1), shipped_weights(rules, "network").arrays

    def filled(draw):
        return {k: draw(np.iinfo(a.dtype), a.shape).astype(a.dtype) for k, a in shipped.items()}

    for arrays in (
        shipped,
        filled(lambda limits, shape: rng.integers(limits.min, limits.max, shape)),
        filled(lambda limits, shape: rng.choice([limits.min, limits.max], shape)),
    ):
        first, *others = (_core.network_evaluation(rules.players, arrays, c) for c in _core.cpus())
        for state in positions(rules)[::5]:
            assert {other.estimate(state) for other in others} == {first.estimate(state)}


@each_setup
def test_the_order_of_factories_does_not_matter(rules):
    rng = random.Random(1)
    for state in positions(rules)[::5]:
        words = str(state).split(" ")
        words[4] = "/".join(rng.sample(words[4].split("/"), len(state.factories)))
        shuffled = az.parse_position(" ".join(words))
        for evaluation in evaluations(rules):
            assert evaluation.estimate(shuffled) == evaluation.estimate(state)


@each_setup
def test_a_finished_game_gets_its_result(rules):
    finished = [state for state in positions(rules) if state.is_over]
    assert finished
    for state in finished:
        scores, seats = state.scores, range(rules.players)
        for evaluation in evaluations(rules):
            wins, margins = evaluation.estimate(state)
            assert wins == pytest.approx([(s in state.winners) / len(state.winners) for s in seats])
            assert list(margins) == [scores[s] - max(scores[:s] + scores[s + 1 :]) for s in seats]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_search_does_not_depend_on_what_was_cached(players):
    evaluation = shipped_evaluation(az.Rules("gray", players), "network")

    def searcher(state):
        engine = "alphabeta" if players == 2 else "mcts"
        return _core.Player(state, engine, evaluation, memory_bytes=2**20)

    def report(search, state):
        search.reset(1)
        return search.analyze(state, None, 300, 3)

    for variant in (name for name, facts in _core.VARIANTS.items() if facts.weights):
        used = searcher(az.Rules(variant, players).initial_state())
        for state in positions(az.Rules(variant, players))[:150:15]:
            if state.to_move is not None:
                assert report(used, state) == report(searcher(state), state)


@each_setup
@pytest.mark.parametrize("nodes", [0, 70])
def test_self_play_shares_one_win_and_ignores_threads_and_batches(rules, nodes):
    def play(games, first, threads):
        evaluation, starts = shipped_evaluation(rules, "network"), [rules.initial_state()]
        return _core.self_play(evaluation, starts, games, nodes, 7, first, threads)

    samples, halves = play(4, 0, 1), (play(2, 0, 2), play(2, 2, 1))
    np.testing.assert_allclose(samples["wins"].sum(1), 1, atol=1e-4)
    if rules.players > 2:
        np.testing.assert_allclose(samples["edges"].sum(1), 0, atol=0.1)
        assert samples["edges"].std() > 2
    for name, array in samples.items():
        np.testing.assert_array_equal(array, np.concatenate([half[name] for half in halves]))
    expected = 4 * game_bytes(Subject("network", (rules.variant,), rules.players, 0))
    assert 0.6 < sum(array.nbytes for array in samples.values()) / expected < 1.3


@pytest.mark.parametrize("players", [3, 4])
def test_a_rounds_last_move_is_reported_with_its_estimate(players):
    """The search has met the same boards during the round, when their features differ."""
    rules = az.Rules(players=players)
    evaluation = shipped_evaluation(rules, "network")
    search, checked = _core.Player(rules.initial_state(), "mcts", evaluation), 0
    for state in positions(rules)[:200]:
        if state.to_move is None:
            continue
        search.reset(1)
        for move in search.analyze(state, None, 40, 3)["moves"]:
            if (after := state.play(move["action"])).needs_deal:
                wins, margins = evaluation.estimate(after)
                assert move["margin"] == pytest.approx(margins[state.to_move])
                sharpened = np.power(wins, 9 / 8)
                share = sharpened[state.to_move] / sharpened.sum()
                assert move["win_chance"] == pytest.approx(share, abs=1e-5)
                checked += 1
    assert checked > 10


def test_the_next_deal_counts_on_the_lid_once_the_bag_runs_short():
    rules = az.Rules(players=4)
    stages = _core.SEAT_SHAPES["hidden"][0]
    waiting = [s for _, s in playout(rules.initial_state(), 1) if s.needs_deal]
    assert min(sum(state.bag) for state in waiting) < 36
    samples = _core.encode(waiting)
    first_of_deal = 1 + 7 * 4 * 3 + 8 * 13  # color_feature::kDeal, with 15 for each stage
    features = samples["colors"][:, :, 2].astype(int) - first_of_deal
    assert features.max() < 15 * stages
    np.testing.assert_allclose((features % 15).sum(1), 36, atol=2)
