"""The examples in the README and the docs of version 0.1.0, which `pages/` keeps.

The pages hold the blocks that the release ran as its own tests, and its sample bot and policy.
Where an output may rightly change, remove its block's `checked` mark. Never edit a program.
"""

import re
import shlex
import sys
from pathlib import Path

import pytest
from building import python
from pages import each_page, run_console, run_python
from support import needs_extra

import azul_fast as az

FOLDER = Path(__file__).parent / "pages"
PAGES = sorted(FOLDER.glob("*.md"))


def save_program(page, language, name):
    text = (FOLDER / page).read_text("utf-8")
    Path(name).write_text(re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1], "utf-8")


@each_page(PAGES, "pycon")
def test_python_examples(page):
    assert run_python(page.read_text("utf-8"), page.name) > 0


@pytest.mark.slow
@each_page(PAGES, "console")
def test_command_examples(page):
    run_console(page.read_text("utf-8"))


@pytest.mark.slow
def test_the_outside_bot_plays_a_match():
    save_program("engine-protocol.md", "python", "bot.py")
    result = az.match(f"cmd:{shlex.quote(sys.executable)} bot.py", "random", games=2, workers=1)
    assert (result.games, result.forfeits) == (2, ())


@pytest.mark.slow
def test_the_compiled_policy_builds_and_plays(tmp_path):
    needs_extra("Cython", "examples")
    needs_extra("setuptools", "examples")
    save_program("compiled-policies.md", "cython", "hungry.pyx")
    python(tmp_path, "-m", "Cython.Build.Cythonize", "-i", "hungry.pyx")
    options = "--policy", "py:hungry:policy", "--variant", "pavilion", "--games", 10
    assert "10 py:hungry:policy games" in python(tmp_path, "-m", "azul_fast", "simulate", *options)
