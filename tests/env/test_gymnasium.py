"""The Gymnasium environment."""

import copy
import pickle
import shlex
import sys

import bots
import numpy as np
import pytest
from support import EVERY_SETUP, needs_extra

import azul_fast as az

gymnasium = needs_extra("gymnasium", "gymnasium")

from gymnasium.utils.env_checker import check_env  # noqa: E402

from azul_fast.env.gymnasium import AzulEnv  # noqa: E402


def play_out(env, seed=None, choose=min):
    """The last step's result."""
    env.reset(seed=seed)
    while True:
        step = env.step(choose(np.flatnonzero(env.action_masks())))
        if step[2] or step[3]:
            return step
        assert step[1] == 0


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_gymnasiums_checker(variant, players):
    options = {"variant": variant, "players": players, "on_illegal": "forfeit"}
    check_env(gymnasium.make("azul_fast/Azul-v0", **options).unwrapped)


@pytest.mark.parametrize("variant", ["gray", "pavilion"])
@pytest.mark.parametrize("seat", [0, 2])
def test_each_step_shows_the_learners_turn(variant, seat):
    env = AzulEnv(variant=variant, players=3, seat=seat, reward="margin")
    observation, info = env.reset(seed=4)
    assert env.game.events[0] == az.Game(az.Rules(variant, 3), seed=4).events[0]
    env.action_space.seed(1)
    terminated = False
    while True:
        state = env.game.state
        assert np.array_equal(observation, az.observe(state, seat))
        assert np.array_equal(info["action_mask"], state.legal_mask())
        assert np.array_equal(env.action_masks(), state.legal_mask())
        assert (info["seat"], tuple(info["scores"]), info["forfeit"]) == (seat, state.scores, False)
        assert state.to_move == (None if terminated else seat)
        if terminated:
            break
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, _, info = env.step(action)
    rivals = [score for other, score in enumerate(state.scores) if other != seat]
    assert reward == state.scores[seat] - max(rivals) < 0


@pytest.mark.parametrize(
    ("variant", "opponent"),
    [
        ("classic", "random"),
        ("classic", "best"),
        ("gray", "level:1"),
        ("pavilion", "greedy"),
        ("pavilion", "mcts:nodes=5"),
        ("classic", bots.Dice),
        ("classic", az.make_agent("random")),
    ],
)
def test_a_seed_fixes_this_game_and_the_next(variant, opponent):
    env = AzulEnv(opponent, variant=variant)
    games = [play_out(env, seed) and env.game.events for seed in (1, None, 1, None)]
    assert games[:2] == games[2:]
    assert games[0] != games[1]


def advance(env, moves):
    """The game after so many of the learner's moves, or at its end."""
    for _ in range(moves):
        if env.unwrapped.action_masks().any():
            env.step(env.unwrapped.action_masks().argmax())
    return env.unwrapped.game.events


def pickled(env):
    return pickle.loads(pickle.dumps(env))


@pytest.mark.parametrize("clone", [copy.deepcopy, pickled])
@pytest.mark.parametrize(
    ("opponent", "options"),
    [
        ("mcts", {}),
        ("mcts:nodes=5", {"variant": "pavilion", "players": 3}),
        (az.make_agent("mcts"), {"players": 3}),
        ("alphabeta:nodes=3000", {}),
        ("level:3", {"players": 4}),
        ("random", {}),
        (bots.Dice, {}),
    ],
)
def test_a_copy_plays_on_like_the_original(opponent, options, clone):
    env = AzulEnv(opponent, limit=az.Limit(nodes=60), **options)
    env.reset(seed=1)
    unbroken = advance(env, 15)
    env.reset(seed=1)
    advance(env, 7)
    twins = [clone(env), clone(clone(env))]
    for one in (*twins, env):
        assert advance(one, 8) == unbroken
    next_games = {one.reset() and advance(one, 3) for one in (*twins, env)}
    assert len(next_games) == 1


@pytest.mark.slow
def test_a_copy_starts_its_own_outside_bot():
    command = shlex.join([sys.executable, "-m", "azul_fast", "engine", "--agent", "random"])
    with AzulEnv(f"cmd:{command}") as env:
        env.reset(seed=1)
        advance(env, 5)
        with copy.deepcopy(env) as twin:
            ahead = advance(twin, 5)
        assert advance(env, 5) == ahead


def test_every_seat_is_drawn():
    env = AzulEnv("random", players=4)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize("limit", [None, az.Limit(seconds=2)])
def test_each_seat_has_its_own_opponent_and_gets_the_limit(limit):
    calls = set()

    class Spy:
        def choose(self, state, limit):
            calls.add((self, state.to_move, limit))
            return state.legal_actions()[0]

    play_out(AzulEnv(Spy, players=4, seat=1, limit=limit), seed=1)
    spies, seats, limits = zip(*calls, strict=True)
    assert (len(set(spies)), sorted(seats)) == (3, [0, 2, 3])
    assert set(limits) == {limit or az.Limit(nodes=1000)}


def test_the_round_limit_truncates():
    env = AzulEnv(lambda state, limit: state.legal_actions()[-1])  # always to the floor
    assert play_out(env, 1, max)[1:4] == (0, False, True)


def test_an_illegal_action_is_named_and_the_game_goes_on():
    env = AzulEnv(seat=0)
    env.reset(seed=1)
    with pytest.raises(az.IllegalActionError, match="action 0: the center is empty"):
        env.step(np.int64(0))
    assert len(env.game.events) == 1
    env.step(env.action_masks().argmax())
    assert len(env.game.events) == 3


@pytest.mark.parametrize(
    ("players", "reward", "paid"), [(2, "win", -1), (3, "win", -0.5), (2, "margin", -999)]
)
def test_a_forfeit_loses_and_is_flagged(players, reward, paid):
    env = AzulEnv(players=players, reward=reward, seat=0, on_illegal="forfeit")
    env.reset(seed=1)
    _, *outcome, info = env.step(0)
    assert (outcome, info["forfeit"]) == ([paid, True, False], True)
    assert not info["action_mask"].any()
    with pytest.raises(az.IllegalActionError, match=r"call reset\(\)"):
        env.step(0)


def test_steps_outside_a_game_are_refused():
    env = AzulEnv(on_illegal="forfeit")
    with pytest.raises(az.AzulError, match=r"call reset\(\)"):
        env.step(0)
    assert play_out(env, seed=1)[1:4] == (-1, True, False)
    with pytest.raises(az.AzulError, match=r"call reset\(\)"):
        env.step(0)


@pytest.mark.parametrize(
    ("opponent", "error", "message"),
    [
        (bots.raises, ZeroDivisionError, "zero"),
        (lambda state, limit: 999, az.AzulError, "played 999"),
    ],
)
def test_an_opponents_fault_reaches_the_caller_and_is_no_forfeit(opponent, error, message):
    env = AzulEnv(opponent, seat=0, on_illegal="forfeit")
    env.reset(seed=1)
    with pytest.raises(error, match=message):
        env.step(env.action_masks().argmax())
    with pytest.raises(az.AzulError, match=r"call reset\(\)"):
        env.step(env.game.state.legal_actions()[0])


@pytest.mark.slow
def test_close_ends_outside_bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with AzulEnv(bots.scripted(), players=3, seat=2) as env:
        env.reset(seed=1)
        assert len(bots.running_bots()) == 2
    assert not bots.running_bots()


def test_gymnasiums_vector_environment_batches_it():
    envs = gymnasium.make_vec("azul_fast/Azul-v0", 3, opponent="random")
    _, info = envs.reset(seed=1)
    finished = 0
    for _ in range(80):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        finished += terminated.sum()
    assert finished >= 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponent": "clever"}, "unknown agent 'clever'"),
        ({"opponent": 3}, "3 is not a bot"),
        ({"opponent": "alphabeta", "players": 3}, "two-player games only"),
        ({"seat": 2}, "seat must be a whole number from 0 to 1"),
        ({"limit": 100}, "limit must be a Limit"),
        ({"on_illegal": "ignore"}, "choose from raise, forfeit"),
    ],
)
def test_bad_arguments(options, message):
    with pytest.raises(az.AzulError, match=message):
        AzulEnv(**options)
