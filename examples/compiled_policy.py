"""Compile tidy.pyx, and use it in simulations and in a tree search's rollouts."""

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path

import azul_fast as az


def build(source: Path, folder: Path) -> None:
    """Run `cythonize -i` on a copy in `folder`, and make the module importable."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, folder)
    cythonize = [sys.executable, "-m", "Cython.Build.Cythonize", "-i", "-q", source.name]
    subprocess.run(cythonize, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    sys.path.insert(0, str(folder.resolve()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--folder", type=Path, default=Path("build/tidy"), help="where to build")
    options = parser.parse_args()
    build(Path(__file__).with_name("tidy.pyx"), options.folder)

    import tidy

    for name, policy in ("random", "random"), ("tidy", tidy.policy):
        began = time.perf_counter()
        run = az.simulate(az.Rules(), options.games, policy, seed=1)
        rate = options.games / (time.perf_counter() - began)
        print(f"{name}: mean score {run.scores.mean():.1f}, {rate:,.0f} games a second")

    state = az.Game(seed=1).state
    analysis = az.analyze(state, az.Limit(nodes=2000), seed=1, agent="mcts:policy=py:tidy:policy")
    print(f"A tree search with tidy's rollouts opens with {state.format_action(analysis.best)}")
