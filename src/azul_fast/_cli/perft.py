"""``azul-fast perft``."""

import time
from typing import Annotated

from .. import _core
from .._base.checks import whole_number
from .._game.perft import MAX_DEPTH
from .inputs import read_position, refuse_options
from .options import Json, Position, argument
from .output import print_json


def perft(
    position: Position,
    depth: Annotated[str, argument("DEPTH", "The longest sequences to count.")],
    json: Json = False,
) -> None:
    """Count the move sequences of each length up to DEPTH."""
    refuse_options([*position, depth])
    digits = depth.isdecimal() and len(depth) < 10
    deepest = whole_number("depth", int(depth) if digits else depth, 1, MAX_DEPTH)
    state = read_position(position)

    if not json:
        print(f"Depth {'Sequences':>19} {'Seconds':>9}", flush=True)
    counts, total = [], 0.0
    for length in range(1, deepest + 1):
        began = time.perf_counter()
        counts.append(_core.perft(state, length))
        seconds = time.perf_counter() - began
        total += seconds
        if not json:
            print(f"{length:>5} {counts[-1]:>19,} {seconds:>9.3f}", flush=True)
    if json:
        print_json({"position": str(state), "counts": counts, "seconds": total})
