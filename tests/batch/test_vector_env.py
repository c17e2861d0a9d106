"""VectorEnv: its games, results, seeds, starts and pickles."""

import copy
import pickle
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from encoder import encode, twin
from stepping import as_bytes, random_actions, run
from support import EVERY_SETUP, board_text, position_text

import azul_fast as az

ONE_OF_EACH = [("classic", 2), ("gray", 3), ("pavilion", 2)]
ALMOST_A_ROW = {"wall": "BYRK./...../...../...../.....", "lines": "W/-/-/-/-"}


def dealt_like(waiting, dealt):
    """Give the reference engine the deal that the environment drew. It checks the deal."""
    if dealt.rules.edition not in ("classic", "pavilion"):
        return twin(dealt)  # several deals may have come, and left no trace
    extra = Counter(getattr(dealt, "supply", "")) - Counter(getattr(waiting, "supply", ""))
    parts = ["+" + "".join(extra.elements())] if extra else []
    if getattr(waiting, "phase", "deal") == "deal":
        parts += [factory or "-" for factory in dealt.factories]
    return waiting.deal("/".join(parts))


def win_values(last):
    players = len(last.scores)
    shares = [(seat in last.winners) / len(last.winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_a_whole_game_and_its_restart_agree_with_the_reference(variant, players):
    env, rng = az.VectorEnv(az.Rules(variant, players), 3, seed=players), np.random.default_rng(1)
    opening = az.reference.Rules(variant, players).initial_state()
    step, state, ended, moves = env.reset(), opening, False, 0
    while True:
        if state.needs_deal:
            state = dealt_like(state, env.states()[2])
        assert np.flatnonzero(step.masks[2]).tolist() == state.legal_actions()
        assert step.to_move[2] == state.to_move
        if moves % 8 == 0 or ended:
            assert str(env.states()[2]) == str(state)
            assert step.observations[2].tolist() == encode(state, state.to_move)
        if ended:
            break
        actions, mover, moves = random_actions(step.masks, rng), state.to_move, moves + 1
        step, state = env.step(actions), state.play(int(actions[2]))
        if ended := state.is_over:
            assert step.truncated[2] == (state.end_reason == "round-limit") != step.terminated[2]
            assert step.final_observations[2].tolist() == encode(state, mover)
            assert tuple(step.final_scores[2]) == state.scores
            assert step.rewards[2].tolist() == pytest.approx(win_values(state))
            state = opening
        else:
            assert not any(array[2].any() for array in step[3:])


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_every_row_shows_its_own_game(variant, players):
    env = az.VectorEnv(az.Rules(variant, players), 40, seed=1)
    step = env.reset()
    for seed in range(4):
        step = run(env, step, 27, seed)[-1]
        states = env.states()
        assert step.observations.tolist() == [az.observe(state).tolist() for state in states]
        assert step.masks.view(np.uint8).tolist() == [s.legal_mask().tolist() for s in states]
        assert step.to_move.tolist() == [state.to_move for state in states]
        assert (step.observations <= env.layout.high).all()


def test_the_arrays_types_and_shapes():
    step = az.VectorEnv(az.Rules(players=3), 5).reset()
    assert [(name, a.dtype.name, a.shape) for name, a in step._asdict().items()] == [
        ("observations", "uint8", (5, 214)),
        ("masks", "bool", (5, 240)),
        ("to_move", "int8", (5,)),
        ("rewards", "float32", (5, 3)),
        ("terminated", "bool", (5,)),
        ("truncated", "bool", (5,)),
        ("final_observations", "uint8", (5, 214)),
        ("final_scores", "int16", (5, 3)),
    ]
    assert not any(array.any() for array in step[3:])


def last_step(scores, reward, round=50, **first_board):
    """Seat 1 drops the table's last tile on its floor, for a point."""
    boards = [board_text(scores[0] + 1, **first_board), *map(board_text, scores[1:])]
    start = az.parse_position(position_text(*boards, round=round, center="R"))
    env = az.VectorEnv(starts=start, reward=reward)
    env.reset()
    return env.step([start.parse_action("CRF")])


@pytest.mark.parametrize(
    ("scores", "wins", "margins"),
    [
        ([30, 20], [1, -1], [10, -10]),
        ([20, 300], [-1, 1], [-280, 280]),
        ([20, 20], [0, 0], [0, 0]),
        ([5, 9, 7], [-1 / 2, 1, -1 / 2], [-4, 2, -2]),
        ([9, 4, 9], [1 / 4, -1 / 2, 1 / 4], [0, -5, 0]),
        ([1, 2, 3, 8], [-1 / 3, -1 / 3, -1 / 3, 1], [-7, -6, -5, 5]),
        ([3, 8, 8, 1], [-1 / 3, 1 / 3, 1 / 3, -1 / 3], [-5, 0, 0, -7]),
        ([6, 6, 6, 6], [0, 0, 0, 0], [0, 0, 0, 0]),
    ],
)
def test_rewards_at_the_round_limit(scores, wins, margins):
    for reward, expected in ("win", wins), ("margin", margins):
        step = last_step(scores, reward)
        assert step.rewards[0].tolist() == pytest.approx(expected)
        assert step.final_scores[0].tolist() == scores
        assert (step.terminated[0], step.truncated[0]) == (False, True)


@pytest.mark.parametrize("round", [5, 50])
def test_a_complete_row_terminates_and_breaks_a_tie(round):
    step = last_step([13, 20], "win", round, **ALMOST_A_ROW)  # 5 for the tile and 2 for the row
    assert (step.terminated[0], step.truncated[0]) == (True, False)
    assert (step.final_scores[0].tolist(), step.rewards[0].tolist()) == ([20, 20], [1, -1])
    assert last_step([13, 20], "margin", round, **ALMOST_A_ROW).rewards[0].tolist() == [0, 0]


@pytest.mark.parametrize(("variant", "players"), ONE_OF_EACH)
def test_results_do_not_depend_on_threads(variant, players):
    def results(threads):
        env = az.VectorEnv(az.Rules(variant, players), 7, seed=3, threads=threads)
        steps = run(env, env.reset(), 200)
        assert any(step.terminated.any() for step in steps)
        return as_bytes(*steps)

    assert results(1) == results(3)


def test_more_threads_than_games():
    one, many = (az.VectorEnv(num_envs=2, seed=1, threads=threads) for threads in (1, 256))
    assert as_bytes(one.reset()) == as_bytes(many.reset())


def test_the_gil_is_released_and_a_second_caller_is_refused():
    env, met = az.VectorEnv(num_envs=5000, seed=1), threading.Event()
    first = env.reset()

    def step_until_met(legal):
        step = first
        for _ in range(10_000):
            try:
                step = env.step(step.masks.argmax(axis=1) if legal else np.full(5000, -1))
            except az.AzulError as error:
                if "already running" in str(error):  # so Python ran during a native step
                    met.set()
            if met.wait(0 if legal else 0.001):
                return

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(step_until_met, [True, False]))
    assert met.is_set()


def openings(env, *seed):
    env.reset(*seed)
    return env.states()


def test_a_seed_repeats_and_a_drawn_one_can_be_read():
    drawn = az.VectorEnv(num_envs=4)
    again = az.VectorEnv(num_envs=4, seed=drawn.seed)
    assert as_bytes(*run(drawn, drawn.reset(), 150)) == as_bytes(*run(again, again.reset(), 150))
    assert az.VectorEnv().seed != drawn.seed


def test_neighbouring_seeds_slots_and_episodes_share_no_games():
    envs = [az.VectorEnv(az.Rules(players=4), 50, seed) for seed in (0, 1, 2, 50, 2**64 - 1)]
    states = [state for env in envs for _ in range(4) for state in openings(env)]
    assert len(set(states)) == len(states) == 1000


def test_a_slots_games_do_not_depend_on_the_number_of_slots():
    few, many = az.VectorEnv(num_envs=2, seed=1), az.VectorEnv(num_envs=9, seed=1)
    assert [openings(few) for _ in range(3)] == [openings(many)[:2] for _ in range(3)]


def test_a_reset_with_a_seed_begins_again_and_one_without_goes_on():
    fresh = az.VectorEnv(num_envs=3, seed=5)
    first, second = openings(fresh), openings(fresh)
    used = az.VectorEnv(num_envs=3, seed=6)
    run(used, used.reset(), 200)
    assert (openings(used, 5), used.seed) == (first, 5)
    assert (openings(used), used.seed) == (second, 5)
    assert openings(used, 0) == openings(az.VectorEnv(num_envs=3, seed=0)) != first


def test_a_game_that_ends_is_followed_by_the_one_that_a_reset_gives():
    played, skipped = az.VectorEnv(seed=1), az.VectorEnv(seed=1)
    step, rng = played.reset(), np.random.default_rng(0)
    skipped.reset()
    for _ in range(2):
        while not (step := played.step(random_actions(step.masks, rng))).terminated[0]:
            pass
        assert played.states() == openings(skipped)
    assert openings(played) == openings(skipped)


def test_starts_are_taken_in_turn():
    starts = [
        az.parse_position(position_text(board_text(score), round=50, center="R"))
        for score in range(5)
    ]
    env = az.VectorEnv(num_envs=2, starts=starts)
    assert env.rules == az.Rules()
    assert openings(env) == starts[:2]
    assert openings(env) == starts[2:4]
    assert env.step([starts[0].parse_action("CRF")] * 2).truncated.all()
    assert env.states() == [starts[4], starts[0]]


def test_a_start_is_followed_by_different_deals():
    last_move = az.parse_position(position_text(center="R"))
    env = az.VectorEnv(num_envs=20, seed=1, starts=last_move)
    assert openings(env) == [last_move] * 20
    env.step([last_move.parse_action("CRF")] * 20)
    assert len(set(env.states())) == 20

    waiting = last_move.play("CRF")
    dealt = openings(az.VectorEnv(num_envs=20, seed=1, starts=waiting))
    assert len({str(dealt_like(twin(waiting), state)) for state in dealt}) == 20


@pytest.mark.parametrize(("variant", "players"), ONE_OF_EACH)
@pytest.mark.parametrize("clone", [lambda env: pickle.loads(pickle.dumps(env)), copy.deepcopy])
def test_a_copy_made_midgame_has_the_same_future(variant, players, clone):
    rules = az.Rules(variant, players)
    starts = [rules.initial_state(), az.Game(rules, seed=1).state]
    env = az.VectorEnv(rules, 5, reward="margin", starts=starts)
    step = run(env, env.reset(seed=9), 170)[-1]
    other = clone(env)
    future = run(env, step, 200)
    assert any(step.rewards.any() for step in future)
    assert as_bytes(*future, env.reset()) == as_bytes(*run(other, step, 200), other.reset())


def test_an_environment_pickles_before_its_first_reset():
    env = az.VectorEnv(num_envs=3)
    assert openings(pickle.loads(pickle.dumps(env))) == openings(env)
