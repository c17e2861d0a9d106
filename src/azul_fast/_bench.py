"""The fixed pieces of work that ``bench`` times, and the signature of their results."""

import hashlib
import random
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from . import _core
from ._game.rules import Rules
from ._search.solve import solve

_ENDS = 3  # the ways in which the original game ends; other editions add to END_REASONS
_SEED = 1
_SOLVER = "solver"

_LAST_ROUNDS = {
    "solve classic, 2 players": (
        "classic 5 p1 p2 YYRK/BYYK/BYRW/-/BYRW *BY ? "
        "31:.YRKW/WBYR./KWB../.K.../....B:-/-/YY/B/R:0 "
        "28:BYRK./WBYR./.W.YR/RK.../.....:-/KK/BB/-/Y:0"
    ),
    "solve classic, 3 players": (
        "classic 5 p2 p3 -/BYRR/-/-/KKWW/-/- BBYK ? "
        "30:BY.KW/WB..K/K.BY./R..BY/...W.:R/R/WW/-/KKK:0 "
        "27:BYR.W/WB.RK/.W.Y./...B./.R...:-/Y/B/YYY/KKK:0 "
        "29:B.RKW/WBY.K/KW.YR/.KW../.R...:-/R/-/BBB/YYY:1"
    ),
    "solve gray, 2 players": (
        "gray 5 p1 p2 -/BYRW/-/KKRR/- BYWW ? "
        "26:BKYW./WBK.R/.Y.KW/.R..B/Y....:R/Y/RR/YY/B:0 "
        "28:Y.RWK/KW.RY/.BKYW/.K.../R.W..:-/B/-/R/KKK:1"
    ),
}


class Work(NamedTuple):
    units: int
    result: object
    """Built from ints, text, None, lists and tuples, and the same on every machine."""


@dataclass(frozen=True)
class Workload:
    name: str
    unit: str
    run: Callable[[], Work]
    path: str = "scalar"
    """The code that runs. Workloads of one name must give one result on every path."""

    def measure(self, seconds: float) -> tuple[Work, float]:
        """Repeat it for about ``seconds``. Return its work and its mean units a second."""
        began = time.perf_counter()
        units = (work := self.run()).units
        while (elapsed := time.perf_counter() - began) < seconds:
            units += self.run().units
        return work, units / elapsed


def workloads() -> list[Workload]:
    """Every row of ``bench``. Each takes a fraction of a second, on one thread."""
    cpus = _core.cpus()
    allowed = cpus[: cpus.index(_core.cpu()) + 1]
    return [
        *(_games("classic", 2, "random", 100_000, cpu) for cpu in reversed(allowed)),
        _games("classic", 3, "random", 100_000),
        _games("classic", 4, "random", 100_000),
        _games("gray", 2, "random", 2_000),
        _games("classic", 2, "greedy", 2_000),
        Workload("perft, depth 4", "sequences", _perft),
        Workload("list, pick and play a move", "moves", partial(_python_loop, 200), "python"),
        *(
            Workload(name, "nodes", partial(_solve, position), _SOLVER)
            for name, position in _LAST_ROUNDS.items()
        ),
    ]


def signature(results: Iterable[tuple[Workload, Work]]) -> str:
    """A checksum of what the workloads found.

    Equal results under one name count once, so the signature is the same whichever
    instruction sets a machine has, and changes if any of them disagrees.
    """
    lines = sorted({repr((workload.name, work.result)) for workload, work in results})
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def node_signature(results: Iterable[tuple[Workload, Work]]) -> int:
    """The solver's nodes. Unlike the checksum, it moves with any change to pruning or ordering."""
    return sum(work.units for workload, work in results if workload.path == _SOLVER)


def _games(variant: str, players: int, policy: str, games: int, cpu: str | None = None) -> Workload:
    start = Rules(variant, players).initial_state()

    def run() -> Work:
        batch = _core.simulate(start, games, policy, _SEED, 0, 1, False, cpu)
        counts = [batch["score_counts"], batch["winner_counts"], batch["end_counts"][:_ENDS]]
        totals = [batch["total_rounds"], batch["total_moves"]]
        return Work(games, [*(array.tolist() for array in counts), *totals])

    path = cpu or _core.simulation_path(start, policy)
    return Workload(f"{policy} {variant}, {players} players", "games", run, path)


def _perft() -> Work:
    state = Rules().initial_state().deal("BBYR/KKWW/BYRK/YYRW/BRKW")
    sequences = _core.perft(state, 4)
    return Work(sequences, sequences)


def _python_loop(games: int) -> Work:
    draw = random.Random(_SEED).random  # the one method that repeats across Python versions
    start = Rules().initial_state()
    moves, scores = 0, []
    for game in range(games):
        state = start
        while not state.is_over:
            state = state.deal(state.sample_deal(game))
            while actions := state.legal_actions():
                state = state.play(actions[int(draw() * len(actions))])
                moves += 1
        scores.append(state.scores)
    return Work(moves, [moves, scores])


def _solve(position: str) -> Work:
    solution = solve(_core.parse_position(position))
    return Work(solution.nodes, [solution.lower, solution.upper, solution.outcome])
