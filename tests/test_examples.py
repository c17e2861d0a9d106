"""Each script in examples/, run at a tiny size."""

import re

import numpy as np
import pytest
from building import EXAMPLES, compiled_folder, python
from support import needs_extra

import azul_fast as az

pytestmark = pytest.mark.slow


def test_first_bot(tmp_path):
    printed = python(tmp_path, EXAMPLES / "first_bot.py", "--games", 6, "--opponents", "random")
    assert printed == "tidy scores 100% against random in 6 games\n"


def test_compiled_policy(tmp_path, tmp_path_factory):
    built = compiled_folder(tmp_path_factory)  # up to date, which saves compiling it twice
    printed = python(tmp_path, EXAMPLES / "compiled_policy.py", "--games", 100, "--folder", built)
    at_random, tidily = map(float, re.findall(r"mean score ([\d.]+)", printed))
    assert at_random < 10 < 40 < tidily
    assert re.search(r"opens with \d[BYRKW]\d$", printed)


def test_first_player_advantage(tmp_path):
    needs_extra("matplotlib", "examples")
    printed = python(tmp_path, EXAMPLES / "first_player_advantage.py", "--games", 200)
    assert (tmp_path / "first_player_advantage.png").read_bytes().startswith(b"\x89PNG")
    errors = [float(error) for error in re.findall(r"2 players.* \+/- (.*)", printed)]
    assert errors == pytest.approx([196 * 0.5 / 200**0.5] * 2, rel=0.1)


def test_self_play(tmp_path):
    python(tmp_path, EXAMPLES / "self_play.py", "--games", 2, "--simulations", 5)
    with np.load(tmp_path / "self_play.npz") as data:
        observations, policies, values = data["observations"], data["policies"], data["values"]
    assert len(observations) == len(policies) == len(values) > 80
    assert np.allclose(policies.sum(axis=1), 1)
    seen = az.ObservationLayout(az.Rules()).split(observations)
    assert (seen["round"][0], seen["to_move"][:, 0].all()) == (1, True)
    assert values[0] == -values[1] != 0


def test_the_readme_lists_every_example():
    listed = set(re.findall(r"\]\((\w+\.pyx?)\)", (EXAMPLES / "README.md").read_text("utf-8")))
    assert listed == {path.name for path in EXAMPLES.glob("*.py*")}
