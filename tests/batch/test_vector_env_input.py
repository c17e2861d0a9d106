"""What VectorEnv accepts as arguments, actions and buffers, and what it refuses."""

import array
import collections
import itertools
import pickle
import re

import numpy as np
import pytest
from stepping import as_bytes, copied, random_actions, run
from support import MIDGAME, playout, table

import azul_fast as az

START = az.parse_position(MIDGAME)
LEGAL = [START.parse_action(move) for move in ("CBF", "1Y1", "3KF")]
A, B, _ = LEGAL
*_, (_, OVER) = playout(START, seed=1)


@pytest.fixture
def env():
    env = az.VectorEnv(num_envs=3, seed=1, starts=START)
    env.reset()
    return env


@pytest.fixture
def out():
    return az.VectorEnv(num_envs=3, seed=2).reset()


def unaligned(values):
    shifted = np.zeros(values.nbytes + 1, np.uint8)[1:].view(values.dtype).reshape(values.shape)
    shifted[:] = values
    return shifted


def read_only(values):
    values = values.copy()
    values.flags.writeable = False
    return values


DTYPES = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]
FORMS = {dtype: np.array(LEGAL, dtype) for dtype in DTYPES} | {
    "list": LEGAL,
    "tuple": tuple(LEGAL),
    "deque": collections.deque(LEGAL),
    "array module": array.array("H", LEGAL),
    "mixed integers": [np.uint64(A), np.int8(B), np.array(LEGAL[2])],
    "objects": np.array(LEGAL, object),
    "strided": np.repeat(LEGAL, 2)[::2],
    "reversed": np.array(LEGAL[::-1])[::-1],
    "unaligned": unaligned(np.array(LEGAL)),
    "read-only": read_only(np.array(LEGAL)),
}


@pytest.mark.parametrize("form", FORMS)
def test_actions_in_any_integer_form(env, form):
    env.step(FORMS[form])
    assert env.states() == [START.play(action) for action in LEGAL]


@table(
    {
        "illegal": ([A, B, 60], "environment 2, action 60: "),
        "first of several": ([A, 61, 60], "environment 1, action 61: "),
        "negative": (np.array([A, B, -1], np.int8), "environment 2, action -1: "),
        "past the last": ([A, B, 180], "environment 2, action 180: "),
        "legal in 16 bits": ([A, B + 2**16, A], f"environment 1, action {B + 2**16}: "),
        "legal in 32 bits": ([A, B - 2**32, A], f"environment 1, action {B - 2**32}: "),
        "legal in 64 bits": ([A, B + 2**64, A], f"environment 1, action {B + 2**64}: no such"),
        "unsigned": (np.array([A, B, 2**63], np.uint64), f"environment 2, action {2**63}: no"),
        "huge": ([A, 10**5000, B], "environment 1, action a huge number: no such action"),
        "floats": (np.array(LEGAL, float), "environment 0, action 5.0: expected an integer"),
        "one float": ([A, 36.0, A], "environment 1, action 36.0: expected an integer, not float"),
        "nan": ([A, B, np.nan], "environment 2, action nan: expected an integer"),
        "bools": (np.ones(3, bool), "environment 0, action True: expected an integer, not bool"),
        "one bool": ([A, True, B], "environment 1, action True: expected an integer, not bool"),
        "numpy bool": ([A, np.True_, B], "environment 1, action True: expected an integer"),
        "none": ([A, None, B], "environment 1, action None: expected an integer"),
        "text": ([A, B, "3KF"], "environment 2, action '3KF': expected an integer, not str"),
        "ragged": ([A, [B, A], B], f"environment 1, action [{B}, {A}]: expected an integer"),
        "ragged deque": (collections.deque([A, B, [A]]), "environment 2, action [5]: expected"),
        "column": (np.array([LEGAL]).T, "(3,), not (3, 1): environment 0 has the action [5]"),
        "row": (np.array([LEGAL]), "not (1, 3): environment 0 has the action [5, 36, 113]"),
        "masks": (np.ones((3, 180), bool), "not (3, 180): environment 0 has the action"),
        "too few": ([A, B], "not (2,): environment 2 has no action"),
        "empty": (np.empty((0, 3), int), "not (0, 3): environment 0 has no action"),
        "too many": (np.array([*LEGAL, 7]), "there is no environment 3 for the action 7"),
        "far too many": (range(10**15), "there is no environment 3 for the action 3"),
        "a number": (A, "not (): environment 0 needs its action in a list or an array, not 5"),
        "a word": ("3KF", "environment 0 needs its action in a list or an array, not '3KF'"),
        "a set": (set(LEGAL), "environment 0 needs its action in a list or an array"),
    },
    names=("actions", "message"),
)
def test_bad_actions_are_named_and_nothing_changes(env, out, actions, message):
    before = pickle.dumps(env), as_bytes(out)
    with pytest.raises(az.AzulError, match=re.escape(message)):
        env.step(actions, out=out)
    assert (pickle.dumps(env), as_bytes(out)) == before
    env.step(LEGAL)
    assert env.states() == [START.play(action) for action in LEGAL]


@pytest.mark.parametrize("variant", ["classic", "gray", "pavilion"])
def test_exactly_the_masked_actions_are_refused_and_the_engine_says_why(variant):
    env = az.VectorEnv(az.Rules(variant), 3, seed=1, threads=2)
    step = run(env, env.reset(), 14)[-1]
    states, actions = env.states(), step.masks.argmax(axis=1)
    for action in np.flatnonzero(~step.masks[2]):
        with pytest.raises(az.IllegalActionError) as alone:
            states[2].play(action)
        with pytest.raises(az.IllegalActionError) as refused:
            env.step([*actions[:2], action])
        assert str(refused.value) == f"environment 2, action {action}: {alone.value}"
    assert env.states() == states


def test_results_are_never_overwritten():
    env, rng = az.VectorEnv(num_envs=4, seed=1), np.random.default_rng(0)
    steps = [env.reset()]
    copies = [copied(steps[0])]
    for _ in range(100):
        steps.append(env.step(random_actions(steps[-1].masks, rng)))
        copies.append(copied(steps[-1]))
    env.reset()
    assert as_bytes(*steps) == as_bytes(*copies)


def test_scribbling_on_a_result_does_not_make_an_action_legal(env):
    env.reset().masks[:] = True
    with pytest.raises(az.IllegalActionError):
        env.step([A, B, 60])


@pytest.mark.parametrize(("variant", "players"), [("classic", 3), ("gray", 2), ("pavilion", 2)])
def test_out_gets_every_byte_and_its_neighbours_none(variant, players):
    plain, buffered = (az.VectorEnv(az.Rules(variant, players), 3, seed=1) for _ in range(2))
    step, rng = plain.reset(), np.random.default_rng(0)
    rollout = [np.empty((3, *part.shape), part.dtype) for part in step]
    out, ends = az.Step(*(part[1] for part in rollout)), 0
    assert buffered.reset(out=out) is out
    assert as_bytes(out) == as_bytes(step)
    for _ in range(150):
        for part in rollout:
            part.view(np.uint8).fill(0xAB)
        step = plain.step(actions := random_actions(step.masks, rng))
        assert buffered.step(actions, out=out) is out
        assert as_bytes(out) == as_bytes(step)
        assert all((part[::2].view(np.uint8) == 0xAB).all() for part in rollout)
        ends += step.terminated.sum()
    assert ends


SPOILERS = {
    "dtype": lambda part: part.astype(np.uint32),
    "short": lambda part: part[:2],
    "long": lambda part: np.concatenate([part, part]),
    "extra axis": lambda part: part[..., None],
    "strided": lambda part: np.repeat(part, 2, axis=0)[::2],
    "read-only": read_only,
    "list": lambda part: part.tolist(),
    "missing": lambda part: None,
}


def check_out_is_refused(env, out, message):
    before = pickle.dumps(env)
    for call in lambda: env.step(LEGAL, out=out), lambda: env.reset(99, out=out):
        with pytest.raises(az.AzulError, match=message):
            call()
    assert pickle.dumps(env) == before


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_wrong_buffer_is_named(env, out, fault):
    before = as_bytes(out)
    for name, part in out._asdict().items():
        check_out_is_refused(env, out._replace(**{name: SPOILERS[fault](part)}), rf"out\.{name} ")
    assert as_bytes(out) == before


def test_buffers_that_the_core_cannot_write_as_they_are(env, out):
    for rewards in (
        out.rewards.astype(out.rewards.dtype.newbyteorder()),
        np.asfortranarray(out.rewards),
        unaligned(out.rewards),
    ):
        check_out_is_refused(env, out._replace(rewards=rewards), "out.rewards must be")
    check_out_is_refused(env, tuple(out), "out must be a Step")


def test_buffers_may_touch_but_not_overlap(env, out):
    check_out_is_refused(env, out._replace(truncated=out.terminated), "share memory")
    check_out_is_refused(env, out._replace(truncated=out.masks[1, :3]), "masks and out.truncated")
    flags = np.empty(6, bool)
    overlapping = out._replace(terminated=flags[:3], truncated=flags[2:5])
    check_out_is_refused(env, overlapping, "out.terminated and out.truncated share memory")
    env.step(LEGAL, out=out._replace(terminated=flags[:3], truncated=flags[3:]))
    assert not flags.any()


def test_actions_may_lie_in_out(env, out):
    out.to_move[:] = LEGAL
    env.step(out.to_move, out=out)
    assert env.states() == [START.play(action) for action in LEGAL]


@table(
    {
        "no games": ({"num_envs": 0}, "num_envs must be a whole number from 1 to 1,000,000"),
        "too many games": ({"num_envs": 10**12}, "num_envs must be"),
        "fractional games": ({"num_envs": 2.0}, "num_envs must be"),
        "rules": ({"rules": "classic"}, "rules must be a Rules"),
        "seed": ({"seed": -1}, "seed must be"),
        "threads": ({"threads": 257}, "threads must be"),
        "reward": ({"reward": "score"}, "unknown reward 'score'; choose from win, margin"),
        "no starts": ({"starts": []}, "starts is empty"),
        "text start": ({"starts": MIDGAME}, "parse_position"),
        "finished start": ({"starts": [START, OVER]}, r"starts\[1\]: the game is over"),
        "mixed starts": ({"starts": [START, az.Rules("gray").initial_state()]}, r"starts\[1\] is"),
        "endless starts": ({"starts": itertools.repeat(START)}, "starts holds at most 1,000,000"),
        "other rules": ({"rules": az.Rules(players=3), "starts": START}, "but the rules are"),
    },
    names=("arguments", "message"),
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(az.AzulError, match=message):
        az.VectorEnv(**arguments)


def test_a_reset_must_come_first_and_a_refused_one_does_not_count():
    env = az.VectorEnv(seed=1)
    with pytest.raises(az.AzulError, match="seed must be"):
        env.reset("1")
    for call in env.states, lambda: env.step([0]):
        with pytest.raises(az.AzulError, match=r"call reset\(\) first"):
            call()
    assert env.seed == 1
