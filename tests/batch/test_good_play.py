"""`skilled`, `network` and the searches as policies, and seats that differ."""

import pickle
from itertools import pairwise

import numpy as np
import pytest
from support import EVERY_SETUP, MIDGAME, apply_event

import azul_fast as az
from azul_fast import _core
from azul_fast._batch import policies
from azul_fast._storage.weights import shipped_skilled

STATE = az.parse_position(MIDGAME)
each_learned = pytest.mark.parametrize("policy", ["skilled", "network"])


def events_of(run):
    return [record.events for record in run.records()]


@each_learned
@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_it_plays_legally_and_holds_its_own_in_greedys_seat(policy, variant, players, request):
    """The gain is small on some boards, and so many games measure it to about a point."""
    if (policy, variant, players) == ("skilled", "mosaic-1", 4):
        request.applymarker(pytest.mark.xfail(reason="a known weakness: see docs/strength.md"))
    rules, rivals = az.Rules(variant, players), ["greedy"] * (players - 1)
    usual, run = (az.simulate(rules, 150, [*rivals, last], 1) for last in ("greedy", policy))
    leads = [(each.scores[:, -1] - each.scores.mean(axis=1)).mean() for each in (usual, run)]
    assert leads[1] > leads[0] + (2 if variant in ("classic", "gray") else -1.5)
    record, state = next(run.records()), az.reference.parse_position(str(run.start))
    for event in record.events:
        state = apply_event(state, event)
    assert (state.is_over, state.scores) == (True, record.scores)


def test_each_policy_beats_the_one_before():
    ladder = ["random", "greedy", "skilled", "network"]
    for weaker, stronger in pairwise(ladder):
        assert az.simulate(az.Rules(), 200, (weaker, stronger), 1).won[:, 1].mean() > 0.75
    assert az.simulate(az.Rules(), 20, ("network", "best:nodes=300"), 1).won[:, 1].mean() > 0.6


@each_learned
def test_games_from_one_position_differ_within_their_first_round(policy):
    runs = (az.simulate(az.Game(az.Rules(), seed).state, 30, policy, 1) for seed in range(5))
    assert sum(len({events[:9] for events in events_of(run)}) for run in runs) > 25


@pytest.mark.parametrize("variant", ["classic", "gray", "pavilion"])
def test_skilled_picks_a_move_that_its_terms_rate_within_its_noise_of_the_best(variant):
    rules, checked = az.Rules(variant, 3), 0
    weights = np.frombuffer(shipped_skilled(rules), np.int8).astype(int)
    for record in az.simulate(rules, 3, "skilled", 1).records():
        for state, event in zip(record.states(), record.events, strict=False):
            actions, terms = _core.skilled_terms(state) if state.legal_actions() else ([], 0)
            if actions and not event.startswith("deal") and state.parse_action(event) in actions:
                ratings = weights[terms].sum(axis=1)
                assert ratings[actions.index(state.parse_action(event))] >= ratings.max() - 3
                checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    ("players", "policy"),
    [(2, "network"), (2, "level:2"), (2, ("best:nodes=200", "skilled")), (3, "best:nodes=30")],
    ids=str,
)
def test_a_game_depends_on_its_seed_and_index_alone(players, policy):
    rules = az.Rules(players=players)
    whole = events_of(az.simulate(rules, 5, policy, 1, threads=2))
    assert whole[3:] == events_of(az.simulate(rules, 2, policy, 1, first_game=3))
    assert len(set(whole)) == 5


def test_seats_that_are_alike_play_the_games_of_one_policy():
    run = az.simulate(az.Rules(), 20, ["Greedy", "greedy "], 1)
    assert run.policy == "greedy"
    assert events_of(run) == events_of(az.simulate(az.Rules(), 20, "greedy", 1))


def test_seats_can_be_named_in_one_text():
    run = az.simulate(STATE, 1, "best:nodes=1,000, level:2", 1)
    assert run.policy == "best:nodes=1000,level:2"


@pytest.mark.parametrize("policy", ["skilled", ("level:1", "greedy")], ids=str)
def test_a_pickle_keeps_its_games_when_the_weights_change(policy, monkeypatch):
    run = az.simulate(az.Rules(), 3, policy, 1)
    games, stored = events_of(run), pickle.dumps(run)
    monkeypatch.setattr(policies.Seat, "native", lambda *_: "random")
    assert events_of(pickle.loads(stored)) == games


@each_learned
def test_it_serves_as_an_agent_in_rollouts_and_in_a_tree(policy):
    agent = az.make_agent(policy)
    agent.reset(1)
    copy = pickle.loads(pickle.dumps(agent))
    for state in (STATE, az.Game(az.Rules("pavilion", 3), seed=1).state):
        assert copy.choose(state) == agent.choose(state) in state.legal_actions()
    moves = STATE.legal_actions()[:2]
    assert {each.action for each in az.rollouts(STATE, moves, 10, policy, 1)} == set(moves)
    assert az.analyze(STATE, az.Limit(nodes=30), agent=f"mcts:policy={policy}").nodes == 30


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("clever", "unknown policy 'clever'; choose from random, greedy, skilled, network, level"),
        (("greedy",) * 3, "one for each of 2 seats"),
        ((), "one for each of 2 seats"),
        ("greedy,", "unknown policy ''"),
        ("level:11", "level must be a whole number from 1 to 10"),
        ("level:N", "level must be a whole number"),
        ("best:seconds=1", "only nodes=N"),
        ("best:nodes=0", "nodes must be a whole number from 1"),
        (["greedy", None], "unknown policy None"),
    ],
)
def test_bad_policies(policy, cause):
    with pytest.raises(az.AzulError, match=cause):
        az.simulate(az.Rules(), 1, policy)


def test_the_core_refuses_weights_of_another_edition():
    policy = policies.checked_seat("skilled").native(az.Rules("pavilion"))
    with pytest.raises(az.AzulError, match="not for"):
        _core.simulate(STATE, 1, policy, 1, 0, 1)
