"""``azul-fast dataset``."""

import time
from pathlib import Path
from typing import Annotated

import typer

from .._base.checks import usable_cores
from .._base.errors import AzulError
from .._base.startup import INTERRUPTED
from .._batch.simulation import THREADS_OR_SCHEDULER, Plan
from .._dataset.writing import checked_rows, write_dataset
from .._render.words import printable
from . import options
from .inputs import read_start
from .options import argument, count, flag, option
from .output import plural, print_json, progress_bar, stdout, warn
from .running import polite_interrupt


def dataset(
    out: Annotated[Path, argument("OUT", "The file to write, such as positions.parquet.")],
    positions: Annotated[int, count("Rows at least, since games stay whole.")] = 100_000,
    policy: options.Policy = "skilled",
    players: options.Players = None,
    variant: options.Variant = None,
    position: Annotated[str | None, option("TEXT", "Start from this text, a file, or -.")] = None,
    observations: Annotated[bool, flag("--observations", "Add what the mover sees.")] = False,
    masks: Annotated[bool, flag("--masks", "Add the legal moves.")] = False,
    solve_nodes: Annotated[int | None, count("Solve last rounds, with such nodes a row.")] = None,
    seed: options.Seed = None,
    first_game: Annotated[int, count("The index of the first game.")] = 0,
    threads: options.Cores = None,
    force: options.Force = False,
    scheduler: options.Scheduler = None,
    json: options.Json = False,
) -> None:
    """Write the positions of simulated games as Parquet, with moves, results and values."""
    if out.suffix.lower() != ".parquet":
        raise AzulError(f"a dataset's name must end in .parquet, unlike {out}")
    start = read_start([] if position is None else [position], variant, players, out)
    if scheduler is not None and threads is not None:
        raise AzulError(THREADS_OR_SCHEDULER)
    if threads is None:
        threads = usable_cores() if scheduler is None else 1
    plan = Plan.checked(start, 1, policy, seed, threads, first_game)
    rows = checked_rows(plan, observations, masks, solve_nodes)

    began = time.perf_counter()
    with polite_interrupt() as stopped, progress_bar(positions, "positions") as advance:
        made = write_dataset(
            out, rows, positions, scheduler, overwrite=force, progress=advance, stopped=stopped
        )
    seconds, interrupted = time.perf_counter() - began, made.positions < positions
    if interrupted:
        unchanged = f"; {out} is unchanged" * (made.path.name != out.resolve().name)
        warn(f"Stopped after {plural(made.games, 'game')}{unchanged}.")
    if json:
        counts = {"positions": made.positions, "games": made.games, "interrupted": interrupted}
        played = {"policy": plan.policy.name, "seed": made.seed, "seconds": seconds}
        print_json({"file": str(made.path), **counts, **played})
    else:
        games = plural(made.games, f"{plan.policy.name} game")
        stdout().print(
            f"Wrote {plural(made.positions, 'position')} of {games} to "
            f"{printable(str(made.path))} in {seconds:.1f} s, seed {made.seed}.",
            markup=False,
            soft_wrap=True,
        )
    if interrupted:
        raise typer.Exit(INTERRUPTED)
