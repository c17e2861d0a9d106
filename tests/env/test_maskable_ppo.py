"""Stable-Baselines3 with the registered id, and the MaskablePPO example, at a tiny size."""

import re
import subprocess
import sys

import pytest
from support import TESTS, needs_extra

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def sb3_contrib():
    return needs_extra("sb3_contrib", "examples")


def test_stable_baselines_takes_the_registered_id(sb3_contrib):
    from stable_baselines3.common.env_util import make_vec_env

    import azul_fast.env.gymnasium  # noqa: F401

    tables = make_vec_env("azul_fast/Azul-v0", 2, seed=1)
    tables.reset()
    first, second = tables.get_images()
    assert first.shape == second.shape
    assert (first != second).any()
    model = sb3_contrib.MaskablePPO("MlpPolicy", "azul_fast/Azul-v0", n_steps=64, n_epochs=1)
    assert model.learn(64).ep_info_buffer  # a whole game, with no illegal move


def test_it_trains_and_prints_both_scores(tmp_path):
    script = TESTS.parent / "examples" / "maskable_ppo.py"
    command = [sys.executable, script, "--steps", "1", "--games", "64"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    scores = dict(re.findall(r"^(\w+): ([\d.]+)% against random$", done.stdout, re.MULTILINE))
    assert list(scores) == ["before", "after"]
    assert 30 < float(scores["before"]) < 70
    assert "4,096 steps" in done.stdout
