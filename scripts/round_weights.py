"""Round a network's large tables to multiples of a step, in place, so that it packs smaller.

    python scripts/round_weights.py src/azul_fast/weights/network-classic-2.npz 4

It prints the packed size, and how far the win chances of `skilled`'s positions have moved.
"""

import argparse
import gzip
from dataclasses import replace
from pathlib import Path

import numpy as np

import azul_fast as az
from azul_fast._base.outfiles import OutputFile
from azul_fast._storage.packed import packed
from azul_fast._storage.weights import Weights, load_weights, summed

TABLES = ("boards", "seats", "cells", "wants", "colors", "moves")


def rounded(weights: Weights, step: int) -> Weights:
    arrays = dict(weights.arrays)
    for name in TABLES:
        stored = arrays[name].astype(np.int32)
        common, copies = (np.round(part / step) * step for part in (stored[:1], summed(stored)))
        parts = np.concatenate([common, copies - common]) if len(stored) > 1 else copies
        arrays[name] = parts.astype(arrays[name].dtype)
    return replace(weights, arrays=arrays, origin=weights.origin | {"rounded_to": step})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("step", type=int)
    given = parser.parse_args()
    old = load_weights(given.file)
    new = rounded(old, given.step)

    games = az.simulate(az.Rules(old.variants[0], old.players), 200, "skilled", seed=1)
    states = [state for game in games.records() for state in game.states()]
    before, after = (each.evaluation().evaluate(states)[0] for each in (old, new))
    moved = 100 * np.sqrt(np.mean((after - before) ** 2))
    print(f"{len(gzip.compress(packed(new))):,} bytes; {moved:.2f} points, root mean square")
    with OutputFile(given.file, overwrite=True) as file:
        file.stream.write(new.to_bytes())


if __name__ == "__main__":
    main()
