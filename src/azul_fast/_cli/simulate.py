"""``azul-fast simulate``."""

import math
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from .. import _core
from .._base.checks import shown, usable_cores
from .._base.errors import AzulError
from .._base.outfiles import OutputFile
from .._base.startup import INTERRUPTED
from .._batch.policies import Policy
from .._batch.result_files import WRITERS, ResultWriter
from .._batch.simulation import THREADS_OR_SCHEDULER, Plan
from .._batch.tally import Tally
from .._cluster.cluster import Cluster, open_cluster
from . import options
from .inputs import read_start, refuse_options
from .options import count, option
from .output import plural, print_json, progress_bar, warn
from .running import polite_interrupt
from .summary import print_summary


def simulate(
    context: typer.Context,
    games: Annotated[int | None, count("Such as 1e8 or 2M. Default: a few seconds' worth.")] = None,
    players: options.Players = None,
    variant: options.Variant = None,
    policy: options.Policy = "random",
    position: Annotated[str | None, option("TEXT", "Start from this text, a file, or -.")] = None,
    seed: options.Seed = None,
    first_game: Annotated[int, count("The index of the first game.")] = 0,
    threads: options.Cores = None,
    out: Annotated[Path | None, option("FILE", "Write records (.jsonl) or arrays (.npz).")] = None,
    force: options.Force = False,
    scheduler: options.Scheduler = None,
    json: options.Json = False,
) -> None:
    """Play many whole games and summarize them."""
    refuse_options(context.args)
    if position is None and context.args:
        raise AzulError(
            f"unexpected argument {shown(context.args[0])}; simulate takes only options, "
            "such as --games and --position"
        )
    start = read_start([] if position is None else [position, *context.args], variant, players, out)
    if scheduler is not None and threads is not None:
        raise AzulError(THREADS_OR_SCHEDULER)
    if out and out.suffix.lower() not in WRITERS:
        raise AzulError(f"--out must end in .jsonl (records) or .npz (arrays), unlike {out}")
    cores = usable_cores() if threads is None else threads
    plan = Plan.checked(start, 1, policy, seed, cores, first_game)
    cpu, path = _core.cpu(), _core.simulation_path(start, plan.policy.native(start.rules))
    games = _default_games(plan.policy, path, out) if games is None else games
    plan = Plan.checked(start, games, plan.policy, plan.seed, cores, first_game)

    with open_cluster(scheduler) as cluster:
        tally, seconds, file = _play(plan, cluster, out, force)
    if cluster:
        cores, cpu = cluster.roster.most_threads, cluster.roster.cpu
        path = path if path == "scalar" else cpu

    report = {
        "games": tally.games,
        "interrupted": tally.games < plan.games,
        "file": file and str(file),
        "variant": start.rules.variant,
        "players": start.rules.players,
        "position": str(start),
        "policy": plan.policy.name,
        "seed": plan.seed,
        "first_game": first_game,
        "threads": cores,
        "cpu": cpu,
        "simulation_path": path,
        "seconds": seconds,
        "games_per_second": tally.games / seconds,
        **tally.statistics(),
    }
    if json:
        print_json(report)
    else:
        print_summary(report, from_position=plan.start_text is not None)
    if report["interrupted"]:
        raise typer.Exit(INTERRUPTED)


def _play(
    plan: Plan, cluster: Cluster | None, file: Path | None, overwrite: bool
) -> tuple[Tally, float, Path | None]:
    """Play and store the games, up to a signal. Return their tally, the seconds, and their file."""
    tally = Tally(plan.start.rules)
    storing = result_writer(file, plan, overwrite=overwrite) if file else nullcontext()
    with polite_interrupt() as interrupted, storing as writer:
        began = time.perf_counter()
        batches = plan.batches(writer.detail if writer else "totals", cluster, interrupted)
        with closing(batches), progress_bar(plan.games, "games") as advance:
            for batch in batches:
                if writer:
                    writer.write(batch)
                advance(tally.add(batch))
        seconds = time.perf_counter() - began
        if not tally.games:
            raise KeyboardInterrupt
        if tally.games < plan.games:
            warn(f"Stopped after {plural(tally.games, 'game')}{'; saving them' * bool(file)}.")
    if writer and tally.games < plan.games and (fate := _fate(writer)):
        warn(f"{fate}.")
        file = writer.file.place
    return tally, seconds, file


@contextmanager
def result_writer(path: Path, plan: Plan, *, overwrite: bool) -> Iterator[ResultWriter]:
    """However the block ends, its games are kept. Only the whole plan replaces an old file."""
    with OutputFile(path, overwrite=overwrite) as file:
        writer = WRITERS[path.suffix.lower()](file, plan)
        try:
            try:
                yield writer
            finally:
                # A pipe's reader may never come back, so there a second Ctrl-C has to work.
                with polite_interrupt(math.inf if file.regular else 1):
                    writer.finish()
        except BaseException as error:
            if fate := _fate(writer):
                error.add_note(fate)
            raise
        file.complete = writer.games == plan.games


def _fate(writer: ResultWriter) -> str | None:
    return writer.file.fate(f"the first {plural(writer.games, 'game')}")


def _default_games(policy: Policy, path: str, out: Path | None) -> int:
    """A count that takes one core a few seconds at most, unless a search is long."""
    if policy.searches:
        return 100
    if "network" in (seat.name for seat in policy.seats):
        return 10_000
    if out and WRITERS[out.suffix.lower()].detail == "events":
        return 10_000
    if policy.name == "random":
        return {"scalar": 100_000, "baseline": 1_000_000}.get(path, 10_000_000)
    return 30_000 if path in ("scalar", "baseline") else 2_000_000
