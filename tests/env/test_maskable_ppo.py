"""The MaskablePPO example, at a tiny size."""

import importlib.util
import re
import subprocess
import sys

import pytest
from support import TESTS


@pytest.mark.slow
@pytest.mark.skipif(
    importlib.util.find_spec("sb3_contrib") is None, reason="needs: pip install sb3-contrib"
)
def test_it_trains_and_prints_both_scores(tmp_path):
    script = TESTS.parent / "examples" / "maskable_ppo.py"
    command = [sys.executable, script, "--steps", "1", "--games", "64"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    scores = dict(re.findall(r"^(\w+): ([\d.]+)% against random$", done.stdout, re.MULTILINE))
    assert list(scores) == ["before", "after"]
    assert 30 < float(scores["before"]) < 70
    assert "4,096 steps" in done.stdout
