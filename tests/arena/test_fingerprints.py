"""A match never pools the games of two different bots or engines."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import bots
import pytest
from support import TESTS, needs_extra

import azul_fast as az
from azul_fast._arena import fingerprints, objects
from azul_fast._storage.weights import shipped_weights

GAMES, SETTINGS = Path("run/games.jsonl"), Path("run/match.json")
SAMPLES = TESTS / "samples"
BOT = """\
import helper
EARLY = open("early.txt").read()

def play(state, limit):
    open("log.txt", "a").write(".")
    return state.legal_actions()[helper.INDEX + int(EARLY) + int(open("late.txt").read())]
"""


def match(agent, games=2, **options):
    defaults = {"seed": 1, "limit": az.Limit(nodes=1), "workers": 1, "out": "run"}
    return az.match(agent, "greedy", games=games, **defaults | options)


def refused(agent, part, **options):
    before = GAMES.read_bytes(), SETTINGS.read_bytes()
    with pytest.raises(az.AzulError, match=f"earlier games: {part} differs"):
        match(agent, **{"games": 100} | options)
    assert (GAMES.read_bytes(), SETTINGS.read_bytes()) == before


def retrain():
    Path("best.npz").write_bytes(shipped_weights(az.Rules(), "linear").to_bytes())


def test_changed_weights_are_refused_until_they_are_restored():
    agent = "alphabeta:weights=best.npz"
    shutil.copy(SAMPLES / "weights-1" / "linear.npz", "best.npz")
    match(agent)
    retrain()
    refused(agent, "best.npz")
    refused(agent, "best.npz", games=2)  # the old result is not the new weights'
    shutil.copy(SAMPLES / "weights-1" / "linear.npz", "best.npz")
    assert match(agent, 4) == match(agent, 4, out=None)


@pytest.mark.slow
def test_a_python_bot_is_its_modules_and_the_files_that_it_reads():
    files = {"mine.py": BOT, "helper.py": "INDEX = 0", "early.txt": "0", "late.txt": "0"}
    for name, text in files.items():
        Path(name).write_text(text)
    match("py:mine:play")
    stored = json.loads(SETTINGS.read_text())["fingerprints"]["py:mine:play"]
    assert {part for part, digest in stored.items() if digest} == set(files)
    for name, text in files.items():
        Path(name).write_text(text + "\n")
        refused("py:mine:play", name)
        Path(name).write_text(text)
    assert match("py:mine:play", 4).games == 4


@pytest.mark.slow
def test_a_bot_that_restarts_as_another_stops_the_match():
    Path("mine.py").write_text(
        "import os\n"
        "def play(state, limit):\n"
        "    return os._exit(1) if os.path.exists('fail') else state.legal_actions()[0]\n"
    )

    def change(record):
        Path("fail").touch()
        Path("mine.py").write_text("from bots import first as play")

    with pytest.raises(az.AzulError, match=r"py:mine:play is not the agent .* mine\.py differs"):
        match("py:mine:play", 10, on_game=change)
    assert len(GAMES.read_text().splitlines()) == 2


@pytest.mark.slow
def test_a_program_is_the_files_that_its_command_names_but_not_its_output():
    shutil.copy(bots.SCRIPT, "bot.py")
    Path("requests").touch()  # its logs, of which one is there already
    agent = "cmd:" + shlex.join([sys.executable, "-S", "bot.py", "requests", "--log=pids"])
    for games in (2, 4, 6):
        assert match(agent, games).games == games
    with Path("bot.py").open("a") as script:
        script.write("# changed")
    refused(agent, "bot.py")


def test_a_compiled_policy_is_its_module():
    shutil.copy(TESTS / "cluster" / "capsule_policy.py", "rolled.py")
    agent = "mcts:policy=py:rolled:policy"
    match(agent)
    Path("rolled.py").write_text("")
    refused(agent, "rolled.py")
    del sys.modules["rolled"]


@pytest.mark.slow
def test_an_object_is_its_code_and_values():
    def picking(index):
        return lambda state, limit: state.legal_actions()[index]

    match(picking(0))
    refused(picking(-1), "the object")
    refused(lambda state, limit: 0, "the object")
    assert match(picking(0), 4).games == 4


@pytest.mark.slow
def test_an_object_is_the_same_in_every_run_of_its_program():
    program = """
import random, numpy as np, azul_fast as az
from azul_fast._arena.objects import pickled

class Bot:
    def __init__(self, weight):
        self.weights, self.words = np.full(3, weight), {"a", "b", "c", "d"}
        self.inner, self.random = az.make_agent("mcts"), random.Random()

    def choose(self, state, limit):
        return [word for word in self.words if word in {"a", "e", "i", "o"}]

print(pickled(Bot(1))[1], pickled(Bot(2))[1])
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        ).split()
        for seed in "12"
    )
    assert first == second
    assert first[0] != first[1]


def test_a_network_is_its_parameters():
    torch = needs_extra("torch", "train")
    one, same, other = (torch.nn.Linear(2, 2) for _ in range(3))
    same.load_state_dict(one.state_dict())
    assert objects.pickled(one)[1] == objects.pickled(same)[1] != objects.pickled(other)[1]


@pytest.mark.parametrize(
    ("file", "part"),
    [
        ("_agents/best.py", "the Python code"),
        ("weights/linear-gray-2.npz", "the set of shipped weights"),
        ("core.so", "the compiled core"),
        ("_base/version.py", None),
    ],
)
def test_the_engine_is_its_files_and_not_its_version(monkeypatch, request, file, part):
    package = Path("package").absolute()
    for name in ("core.so", file):
        (package / name).parent.mkdir(exist_ok=True, parents=True)
        (package / name).write_text("one")
    monkeypatch.setattr(fingerprints, "_PACKAGE", package)
    monkeypatch.setattr(fingerprints._core, "__file__", str(package / "core.so"))
    request.addfinalizer(fingerprints.of_engine.cache_clear)
    fingerprints.of_engine.cache_clear()
    played = match("random")
    (package / file).write_text("two")
    fingerprints.of_engine.cache_clear()
    assert match("random") == played
    if part:
        refused("random", part)
    else:
        assert match("random", 4).games == 4


def test_only_compiled_code_may_differ_from_machine_to_machine():
    Path("bot").write_bytes(b"\x7fELF")
    Path("bot.py").touch()
    assert list(fingerprints.of_files(["bot", "bot.py"], "far")) == ["bot on far", "bot.py"]
