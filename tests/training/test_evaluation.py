"""The core's side of training: estimates and self-play."""

import functools
import random
from dataclasses import replace

import numpy as np
import pytest
from support import SETUPS, late_position, playout

import azul_fast as az
from azul_fast import _core
from azul_fast._storage.weights import shipped_evaluation, shipped_weights
from azul_fast._training.history import Subject
from azul_fast._training.memory import game_bytes

PAVILIONS = [("pavilion", 2), ("pavilion-gray", 3), ("pavilion", 4)]
each_setup = pytest.mark.parametrize(
    "rules", [az.Rules(*setup) for setup in SETUPS + PAVILIONS], ids=str
)
DEAL = 0xFFFF


@functools.cache
def positions(rules):
    """From random games, some of which start with crowded boards and extreme numbers."""
    starts = [rules.initial_state()] * 3
    if rules.edition == "classic":
        late = (late_position(rules.variant, rules.players, seed) for seed in range(8))
        starts += map(az.parse_position, late)
    return [state for seed, start in enumerate(starts) for _, state in playout(start, seed)]


def evaluations(rules):
    kinds = _core.VARIANTS[rules.variant].kinds if rules.players == 2 else ("network",)
    return [shipped_evaluation(rules, kind) for kind in kinds]


def self_play(rules, games, nodes=0, ending_nodes=0, horizon=12, first=0, threads=1):
    evaluation, starts = shipped_evaluation(rules, "network"), [rules.initial_state()]
    return _core.self_play(
        evaluation, starts, games, nodes, ending_nodes, horizon, 7, first, threads
    )


@pytest.mark.parametrize(
    "rules", [az.Rules(), az.Rules("gray", 3), az.Rules("pavilion", 4)], ids=str
)
def test_every_instruction_set_gives_the_same_estimates_and_policy(rules):
    if len(_core.cpus()) == 1:
        pytest.skip("this machine has one instruction set")
    rng, shipped = np.random.default_rng(1), shipped_weights(rules, "network")

    def filled(draw):
        arrays = shipped.arrays.items()
        drawn = {k: draw(np.iinfo(a.dtype), a.shape).astype(a.dtype) for k, a in arrays}
        return replace(shipped, arrays=drawn)

    def outputs(evaluation):
        played = _core.self_play(evaluation, [rules.initial_state()], 1, 0, 0, 12, 1, 0, 1)
        return np.concatenate([*evaluation.evaluate(positions(rules)), played["played"]], None)

    for weights in (
        shipped,
        filled(lambda limits, shape: rng.integers(limits.min, limits.max, shape)),
        filled(lambda limits, shape: rng.choice([limits.min, limits.max], shape)),
    ):
        first, *others = (outputs(weights.evaluation(cpu)) for cpu in _core.cpus())
        for other in others:
            np.testing.assert_array_equal(other, first)


@each_setup
def test_neither_the_order_of_factories_nor_earlier_positions_matter(rules):
    rng, states = random.Random(1), positions(rules)[::9]
    for evaluation in evaluations(rules):
        together = np.stack(evaluation.evaluate(positions(rules)), 1)[::9]
        for state, expected in zip(states, together, strict=True):
            fields = state.to_dict()
            rng.shuffle(fields["factories"])
            alone = evaluation.evaluate([az.position_from_dict(fields)])
            np.testing.assert_array_equal(np.concatenate(alone), expected, err_msg=str(state))


@each_setup
def test_a_finished_game_gets_its_result(rules):
    finished = [state for state in positions(rules) if state.is_over]
    assert finished
    for evaluation in evaluations(rules):
        for state, wins, margins in zip(finished, *evaluation.evaluate(finished), strict=True):
            scores, seats = state.scores, range(rules.players)
            assert wins == pytest.approx([(s in state.winners) / len(state.winners) for s in seats])
            assert list(margins) == [scores[s] - max(scores[:s] + scores[s + 1 :]) for s in seats]


@pytest.mark.parametrize(
    ("variant", "players"), [("gray", 2), ("classic", 3), ("mosaic-1", 4), ("pavilion", 2)]
)
def test_a_search_does_not_depend_on_what_was_cached(variant, players):
    rules = az.Rules(variant, players)

    def searcher():
        evaluation = shipped_evaluation(rules, "network")
        return _core.Player(rules.initial_state(), "best", evaluation, memory_bytes=2**20)

    def report(search, state):
        search.reset(1)
        return search.analyze(state, None, 300, 3)

    used = searcher()
    for state in positions(rules)[:150:7]:
        if not state.is_over:
            assert report(used, state) == report(searcher(), state)


@each_setup
@pytest.mark.parametrize("nodes", [0, 40])
def test_self_play_shares_one_win_and_ignores_threads_and_batches(rules, nodes):
    whole = self_play(rules, 4, nodes)
    halves = self_play(rules, 2, nodes, threads=2), self_play(rules, 2, nodes, first=2)
    wins, _, edges = whole["targets"].swapaxes(0, 1)
    np.testing.assert_allclose(wins.sum(1), 1, atol=1e-4)
    np.testing.assert_allclose(edges.sum(1), 0, atol=0.1)
    assert edges.std() > 1
    for name, array in whole.items():
        np.testing.assert_array_equal(array, np.concatenate([half[name] for half in halves]))
    stored = sum(a.nbytes for a in whole.values()) - whole["targets"].nbytes // 2
    expected = 4 * game_bytes(Subject("network", (rules.variant,), rules.players, 0))
    assert 0.5 < stored / expected < 1.2


@pytest.mark.parametrize("raised", [0, 4000])
def test_a_policy_rules_out_most_moves_however_high_its_logits(raised):
    rules = az.Rules()
    shipped = shipped_weights(rules, "network")
    moves = shipped.arrays["moves"].copy()
    moves[0] += raised
    evaluation = replace(shipped, arrays=shipped.arrays | {"moves": moves}).evaluation()
    search = _core.Player(rules.initial_state(), "alphabeta", evaluation, memory_bytes=2**20)
    for seed in range(5):
        state = az.Game(rules, seed=seed).state
        assert search.analyze(state, None, 1, 1)["nodes"] < len(state.legal_actions()) / 2


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", ["classic", "gray"])
def test_self_play_favors_no_factory(variant, players):
    rules = az.Rules(variant, players)
    games = self_play(rules, 40)
    openings = games["best"][np.cumsum(games["lengths"].astype(int)) - games["lengths"] + 1]
    factories = [rules.initial_state().format_action(int(action))[0] for action in openings]
    assert max(map(factories.count, factories)) < len(factories) / 2


def test_the_last_moves_of_a_game_get_solved_targets():
    games = self_play(az.Rules(), 20, ending_nodes=300)
    margins = games["targets"][:, 1, 0]
    last = np.cumsum(games["lengths"].astype(int)) - 1
    solved = (margins[last - 3] == margins[last]) & (margins[last] % 1 == 0)
    assert solved.mean() > 0.3
    assert not (margins[last - 20] % 1 == 0).all()


def test_a_longer_horizon_lets_more_of_the_result_into_early_targets():
    def spread(horizon):
        games = self_play(az.Rules(), 40, horizon=horizon)
        firsts = np.cumsum(games["lengths"].astype(int)) - games["lengths"]
        assert (games["played"][firsts] == DEAL).all()
        return games["targets"][firsts, 1, 0].std()

    assert spread(1000) > 3 * spread(1)
