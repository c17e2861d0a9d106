"""Checks an installed azul-fast that has no extras: nothing is missing, and the commands run."""

import importlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import azul_fast as az

SOURCE = Path(__file__).resolve().parents[1] / "src" / "azul_fast"
INSTALLED = Path(az.__file__).resolve().parent


def package_files(root: Path) -> set[Path]:
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root) for path in files if path.suffix not in (".pyc", ".so")}


def check_files() -> None:
    assert INSTALLED.is_relative_to(Path(sys.prefix).resolve()), f"imported {INSTALLED}"
    missing = package_files(SOURCE) - package_files(INSTALLED)
    assert not missing, f"not installed: {sorted(map(str, missing))}"


def check_imports() -> None:
    """Import every module, bar those that need an extra's packages."""
    optional = {"matplotlib", "torch"}
    for path in sorted(package_files(INSTALLED)):
        if path.suffix != ".py" or path.stem == "__main__":
            continue
        name = ".".join(["azul_fast", *path.with_suffix("").parts]).removesuffix(".__init__")
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            if error.name not in optional:
                raise
        except az.AzulError as error:
            if "pip install" not in str(error):
                raise


def command(*arguments: str) -> Any:
    """Run the installed script and return the first line of its JSON."""
    script = Path(sys.executable).with_name("azul-fast")
    output = subprocess.check_output([script, *arguments, "--json"], text=True)
    return json.loads(output.splitlines()[0])


def check_commands() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "games.jsonl"))
        assert command("simulate", "--games", "20", "--seed", "1", "--out", file)["games"] == 20
        record, *_ = az.read_records(file)
        assert command("replay", file)["scores"] == list(record.final_state.scores)

    game = az.Game.from_record(record)
    game.pop()
    assert command("show", str(game.state))["moves"]
    assert command("solve", str(game.state))["complete"]


if __name__ == "__main__":
    check_files()
    check_imports()
    check_commands()
    print(f"azul-fast {az.__version__} works from {INSTALLED}")
