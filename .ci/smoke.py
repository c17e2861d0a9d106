"""Checks an installed azul-fast that has no extras: nothing is missing, and the commands run.

Given the name of the compiled example policy, it checks that instead.
"""

import importlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import azul_fast as az

SOURCE = Path(__file__).resolve().parents[1] / "src" / "azul_fast"
INSTALLED = Path(az.__file__).resolve().parent
OPTIONAL = {
    "dask",
    "distributed",
    "fastapi",
    "font_roboto",
    "gymnasium",
    "matplotlib",
    "pettingzoo",
    "PIL",
    "pyspiel",
    "resvg_py",
    "starlette",
    "torch",
    "uvicorn",
}

# Lists every package that start-up asks for, found or not, so that a guarded import shows too.
START_UP = """
import sys
asked = set()
class Watcher:
    def find_spec(self, name, path, target=None):
        asked.add(name.partition(".")[0])
sys.meta_path.insert(0, Watcher())
import azul_fast._cli
assert azul_fast._cli.main(["simulate", "--games", "1", "--json"]) == 0
print(*asked)
"""


def package_files(root: Path) -> set[Path]:
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root) for path in files if path.suffix not in (".pyc", ".so")}


def check_files() -> None:
    assert INSTALLED.is_relative_to(Path(sys.prefix).resolve()), f"imported {INSTALLED}"
    missing = package_files(SOURCE) - package_files(INSTALLED)
    assert not missing, f"not installed: {sorted(map(str, missing))}"
    for name in "compiled.pxd", "py.typed", "_web/static/index.html":
        assert (INSTALLED / name).is_file(), f"not installed: {name}"


def check_start_up() -> None:
    output = subprocess.check_output([sys.executable, "-I", "-c", START_UP], text=True)
    asked = set(output.splitlines()[-1].split())
    assert "numpy" in asked
    assert not asked & OPTIONAL, f"start-up imports {sorted(asked & OPTIONAL)}"


def check_imports() -> None:
    """Import every module, bar those that need an extra's packages."""
    for path in sorted(package_files(INSTALLED)):
        if path.suffix != ".py" or path.stem == "__main__":
            continue
        name = ".".join(["azul_fast", *path.with_suffix("").parts]).removesuffix(".__init__")
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            if error.name not in OPTIONAL:
                raise
        except az.AzulError as error:
            if "pip install" not in str(error):
                raise


def printed(*arguments: str) -> str:
    script = Path(sys.executable).with_name("azul-fast")
    return subprocess.check_output([script, *arguments], encoding="utf-8")


def command(*arguments: str) -> Any:
    """Run the installed script and return the first line of its JSON."""
    return json.loads(printed(*arguments, "--json").splitlines()[0])


def check_commands(variant: str) -> az.State:
    """Returns the position before a game's last move."""
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "games.jsonl"))
        options = "--variant", variant, "--games", "1", "--seed", "1", "--out", file
        assert command("simulate", *options)["games"] == 1
        (record,) = az.read_records(file)
        assert command("replay", file)["scores"] == list(record.final_state.scores)
        moves = [event for event in record.events if not event.startswith("deal")]
        quick = file, "--nodes", "20", "--seed", "1", "--no-cache"
        assert [move["played"] for move in command("review", *quick)["moves"]] == moves
        summary = command("review", *quick, "--summary", "--html", str(Path(folder, "a.html")))
        assert sum(player["moves"] for player in summary["players"]) == len(moves)

    game = az.Game.from_record(record)
    game.pop()
    assert command("show", str(game.state))["moves"]
    picture = printed("show", str(game.state), "--svg", "-")
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    return game.state


def check_environment(variant: str) -> None:
    env = az.VectorEnv(az.Rules(variant), num_envs=4, seed=1)
    step, ended = env.reset(), 0
    for _ in range(500):
        step = env.step(step.masks.argmax(axis=1))
        ended += step.terminated.sum()
    assert ended >= 4
    assert step.observations.tolist() == [az.observe(state).tolist() for state in env.states()]


def check_policy(name: str) -> None:
    summary = command("simulate", "--policy", name, "--games", "200", "--seed", "1")
    assert summary["mean_score"] > 40, summary  # random play scores about 3


if __name__ == "__main__":
    check_files()
    if len(sys.argv) > 1:
        check_policy(sys.argv[1])
        print(f"{sys.argv[1]} works, compiled against {INSTALLED}")
    else:
        check_start_up()
        check_imports()
        assert command("solve", str(check_commands("classic")))["complete"]
        for other in "pavilion", "sintra", "duel", "garden":
            check_commands(other)
        check_environment("classic")
        check_environment("pavilion")
        print(f"azul-fast {az.__version__} works from {INSTALLED}")
