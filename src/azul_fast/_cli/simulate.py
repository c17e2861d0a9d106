"""``azul-fast simulate``."""

import time
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from .. import _core
from .._base.checks import shown, usable_cores
from .._base.errors import AzulError
from .._batch.simulation import THREADS_OR_SCHEDULER, Detail, Plan
from .._cluster.cluster import Cluster, open_cluster
from .._game.rules import VARIANTS, Rules
from .arguments import JsonOption, count, read_position, refuse_options
from .cluster_options import SchedulerOption
from .output import plural, print_json, progress_bar, stdout, warn
from .result_files import holds_records, result_writer
from .running import INTERRUPTED, polite_interrupt
from .summary import Summary
from .tally import Tally, games_in


def simulate(
    context: typer.Context,
    games: Annotated[
        int | None,
        typer.Option(
            parser=count,
            metavar="N",
            help="How many games, such as 5000, 1e8 or 2M. Default: a few seconds' worth.",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="P", help="2 (default), 3 or 4.")] = None,
    variant: Annotated[
        str | None, typer.Option(metavar="V", help=f"{', '.join(VARIANTS)}. Default: classic.")
    ] = None,
    policy: Annotated[
        str,
        typer.Option(metavar="X", help="random, greedy, or a compiled py:module:name."),
    ] = "random",
    position: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Start here: position text, a file, or -."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Repeats a run. Default: a new one.")
    ] = None,
    first_game: Annotated[
        int, typer.Option(parser=count, metavar="N", help="The index of the first game.")
    ] = 0,
    threads: Annotated[int | None, typer.Option(metavar="T", help="Default: every core.")] = None,
    out: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write records (.jsonl) or result arrays (.npz)."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --out overwrite a file.")] = False,
    scheduler: SchedulerOption = None,
    json: JsonOption = False,
) -> None:
    """Play many whole games and summarize them."""
    start = _start(position, context.args, variant, players, out)
    file = None if out is None else Path(out)
    if scheduler is not None and threads is not None:
        raise AzulError(THREADS_OR_SCHEDULER)
    cores = usable_cores() if threads is None else threads
    plan = Plan.checked(start, 1, policy, seed, cores, first_game)
    cpu, path = _core.cpu(), _core.simulation_path(start, plan.policy.native)
    if games is None:
        games = _default_games(plan.policy.name, path, holds_records(file))
    plan = Plan.checked(start, games, plan.policy, plan.seed, cores, first_game)

    with open_cluster(scheduler) as cluster:
        tally, seconds, file = _play(plan, cluster, file, force)
    if cluster:
        cores, cpu = cluster.roster.most_threads, cluster.roster.cpu
        path = path if path == "scalar" else cpu

    summary = Summary(plan, tally, seconds, cores, cpu, path, file)
    if json:
        print_json(summary.fields())
    else:
        stdout().print(summary)
    if tally.games < plan.games:
        raise typer.Exit(INTERRUPTED)


def _play(
    plan: Plan, cluster: Cluster | None, file: Path | None, overwrite: bool
) -> tuple[Tally, float, Path | None]:
    """Play and store the games, up to a signal. Return their tally, the seconds, and their file."""
    tally = Tally(plan.start.rules.players)
    detail: Detail = "events" if holds_records(file) else "arrays" if file else "totals"
    storing = result_writer(file, plan, overwrite=overwrite) if file else nullcontext()
    with polite_interrupt() as interrupted, storing as writer:
        began = time.perf_counter()
        batches = plan.batches(detail, cluster, interrupted)
        with closing(batches), progress_bar(plan.games, "games") as advance:
            for batch in batches:
                if writer:
                    writer.write(batch)
                tally.add(batch)
                advance(games_in(batch))
        seconds = time.perf_counter() - began
        if not tally.games:
            raise KeyboardInterrupt
        if tally.games < plan.games:
            warn(f"Stopped after {plural(tally.games, 'game')}{'; saving them' * bool(file)}.")
    if writer and tally.games < plan.games and (fate := writer.fate()):
        warn(f"{fate}.")
        file = writer.file.place
    return tally, seconds, file


def _start(
    position: str | None,
    more_words: list[str],
    variant: str | None,
    players: int | None,
    out: str | None,
) -> _core.State:
    refuse_options(more_words)
    rules = Rules("classic" if variant is None else variant, 2 if players is None else players)
    if position is None:
        if more_words:
            raise AzulError(
                f"unexpected argument {shown(more_words[0])}; simulate takes only options, "
                "such as --games and --position"
            )
        return rules.initial_state()
    state = read_position([position, *more_words], out)
    if variant is not None and rules.variant != state.rules.variant:
        raise AzulError(f"--variant is {rules.variant}, but the position is {state.rules.variant}")
    if players is not None and rules.players != state.rules.players:
        raise AzulError(f"--players is {players}, but the position has {state.rules.players}")
    return state


def _default_games(policy: str, path: str, records: bool) -> int:
    """A count that takes one core a few seconds at most."""
    if records:
        return 10_000
    if policy != "random":
        return 30_000
    return {"scalar": 100_000, "baseline": 1_000_000}.get(path, 10_000_000)
