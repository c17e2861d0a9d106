"""The PettingZoo environment."""

import functools
import pickle
import random

import numpy as np
import pytest
from support import EVERY_SETUP, needs_extra

import azul_fast as az

needs_extra("pettingzoo", "pettingzoo")

from pettingzoo import test as suite  # noqa: E402

from azul_fast.env import pettingzoo  # noqa: E402


def started(seed=1, **options):
    env = pettingzoo.env(**options)
    env.reset(seed=seed)
    return env


def play_out(env, choose):
    """Each agent's reward and flags, as `last` gives them at the end."""
    endings = {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            endings[agent] = reward, terminated, truncated
            env.step(None)
        else:
            assert reward == 0
            env.step(choose(np.flatnonzero(observation["action_mask"])))
    return [endings[agent] for agent in env.possible_agents]


# Nobody has a legal action in a finished game.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_pettingzoos_api_and_seed_tests(variant, players):
    make = functools.partial(pettingzoo.env, variant=variant, players=players)
    env = make()
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    suite.api_test(env)
    suite.seed_test(make, num_cycles=20)


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_pettingzoos_render_test(variant, players):
    suite.render_test(functools.partial(pettingzoo.env, variant=variant, players=players))


@pytest.mark.parametrize("variant", ["gray", "pavilion"])
def test_it_follows_the_game_of_the_same_seed(variant):
    env, game = started(7, variant=variant, players=3), az.Game(az.Rules(variant, 3), seed=7)
    rng = random.Random(1)
    while not (state := game.state).is_over:
        assert env.agent_selection == f"player_{state.to_move}"
        assert np.array_equal(env.state(), az.observe(state, 0))
        for seat, agent in enumerate(env.agents):
            seen = env.observe(agent)
            assert np.array_equal(seen["observation"], az.observe(state, seat))
            legal = state.legal_actions() if seat == state.to_move else []
            assert np.flatnonzero(seen["action_mask"]).tolist() == legal
        action = rng.choice(state.legal_actions())
        env.step(action)
        game.push(action)
    assert env.game.events == game.events


@pytest.mark.parametrize("reward", ["win", "margin"])
@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 4), ("pavilion", 3)])
def test_rewards_are_the_vector_environments(variant, players, reward):
    for seed in range(5):
        env = started(seed, variant=variant, players=players, reward=reward)
        endings = play_out(env, random.Random(seed).choice)
        game = env.game
        last_move = game.pop()
        vector = az.VectorEnv(starts=game.state, reward=reward)
        vector.reset()
        rewards = vector.step([last_move]).rewards[0]
        assert endings == [(pytest.approx(paid), True, False) for paid in rewards]


def test_the_round_limit_truncates():
    env = started(players=3)
    assert play_out(env, max) == [(0, False, True)] * 3  # the highest action is to the floor
    assert env.game.state.end_reason == "round-limit"


def test_a_seed_fixes_the_games_that_follow():
    def deals(seed):
        env = started(seed)
        return [env.reset() or env.game.events for _ in range(3)]

    assert deals(1) == deals(np.uint8(1)) != deals(2)
    assert len(set(deals(1))) == 3


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (np.int64(0), "action 0: the center is empty"),
        ("CB1", "action 'CB1': the center is empty"),
        (999, "action 999: no such action"),
        (True, "action True: expected an action number"),
        (None, "action None: player_0 has a move to make"),
    ],
)
def test_an_illegal_action_is_named_and_changes_nothing(action, message):
    env = started()
    before = env.game.events
    with pytest.raises(az.IllegalActionError, match=message):
        env.step(action)
    assert (env.game.events, env.agent_selection) == (before, "player_0")


def test_calls_out_of_order_are_refused():
    env = pettingzoo.env()
    for call in (env.last, env.state, lambda: env.step(0)):
        with pytest.raises(az.AzulError, match=r"call reset\(\) first"):
            call()
    env.reset(seed=1)
    while legal := env.game.state.legal_actions():
        env.step(legal[0])
    with pytest.raises(az.IllegalActionError, match="each agent steps with None"):
        env.step(0)
    play_out(env, min)
    with pytest.raises(az.IllegalActionError, match=r"the game is over; call reset\(\)"):
        env.step(None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pettingzoo.env(players=5), "players must be"),
        (lambda: pettingzoo.env(reward="points"), "unknown reward"),
        (lambda: pettingzoo.env(render_mode="svg"), "choose from ansi, human, rgb_array"),
        (lambda: started(seed=-1), "seed must be"),
        (lambda: started().observe("player_2"), "unknown agent 'player_2'"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(az.AzulError, match=message):
        call()


def test_ansi_returns_the_table_and_human_prints_it_unasked(capsys):
    assert "Seat 1 to move" in started(render_mode="ansi").render()
    assert not capsys.readouterr().out
    env = started(render_mode="human")
    assert "Seat 1 to move" in capsys.readouterr().out
    env.step(env.game.state.legal_actions()[0])
    assert "Seat 2 to move" in capsys.readouterr().out


def test_copies_are_independent():
    env = started()
    twin = pickle.loads(pickle.dumps(env))
    env.game.push(env.game.state.legal_actions()[-1])
    assert play_out(env, min) == play_out(twin, min)
    assert env.game.events == twin.game.events
