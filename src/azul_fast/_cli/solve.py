"""``azul-fast solve``."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from .._base.checks import one_of, seed_or_random, thread_count
from .._base.limit import Limit
from .._base.startup import INTERRUPTED
from .._core import State
from .._reports.proofs import margin
from .._search import deals
from .._search import solve as solver
from .inputs import read_positions
from .odds_report import OddsReport
from .options import Json, Nodes, Position, Seconds, Threads, option
from .output import plural, print_json, say, status_line, stdout, warn
from .running import polite_interrupt
from .solve_report import Report


def solve(
    position: Position,
    moves: Annotated[str, option("best|all", "Find the best move, or value every move.")] = "best",
    goal: Annotated[str, option("margin|outcome", "Win, draw or loss is faster.")] = "margin",
    seconds: Seconds = None,
    nodes: Nodes = None,
    seed: Annotated[int | None, option("S", "For the deals, where one is awaited.")] = None,
    threads: Threads = 1,
    memory: Annotated[float, option("MB", "The most that it may use.")] = solver.DEFAULT_MEMORY_MB,
    json: Json = False,
) -> None:
    """Prove the result of a last round, and show the line of play.

    Before that round's deal, solve many deals, and show each seat's odds.
    A file may hold a position a line, and a limit is for each. By default there is none.
    """
    limit, goal = Limit(seconds, nodes), one_of("goal", goal, solver.GOALS)
    all_moves = one_of("--moves", moves, ("best", "all")) == "all"
    search = {"goal": goal, "threads": thread_count(threads), "memory_mb": memory}
    solver.memory_bytes(memory)
    seed = seed_or_random(seed)
    entries = read_positions(position, _dealt_or_not)
    batch = len(entries) > 1
    unfinished, total_nodes, total_seconds = 0, 0, 0.0

    with polite_interrupt() as interrupted:
        for number, (line, state) in enumerate(entries, 1):
            place = f"position {number:,} of {len(entries):,}: " if batch else ""
            report: Report | OddsReport
            if state.needs_deal:
                report = OddsReport(state, seed)
                _fill_odds(report, limit, search, place, interrupted)
            else:
                report = Report(state, goal, solver.unsolved(state.legal_actions()[0]))
                _fill(report, limit, search, all_moves, place, interrupted)
            if json:
                print_json(({"line": line} if batch else {}) | report.fields())
            elif not batch:
                stdout().print(report)
            elif all_moves:
                say(f"Line {line}", "bold")
                stdout().print(report, "")
            else:
                print(f"Line {line}: {report.summary()}", flush=True)
            if report.interrupted or interrupted():
                warn("Stopped.")
                raise typer.Exit(INTERRUPTED)
            unfinished += not report.complete
            total_nodes += report.nodes
            total_seconds += report.seconds

    if batch and not json:
        cut_short = f", {unfinished:,} cut short" if unfinished else ""
        work = f"{plural(total_nodes, 'node')} in {total_seconds:.3f} s"
        say(f"{plural(len(entries), 'position')}{cut_short}; {work}", "bold")


def _dealt_or_not(state: State) -> State:
    return deals.awaiting_last_deal(state) if state.needs_deal else solver.solvable(state)


def _fill_odds(
    report: OddsReport,
    limit: Limit,
    search: dict[str, Any],
    place: str,
    interrupted: Callable[[], bool],
) -> None:
    def update(odds: deals.DealOdds) -> None:
        report.odds = odds
        if interrupted():
            raise KeyboardInterrupt
        if odds.seconds >= 0.2:
            show(f"{place}{report.summary()}; {odds.seconds:.0f} s")

    options = {"threads": search["threads"], "memory_mb": search["memory_mb"]}
    with status_line() as show:
        try:
            report.odds = deals.solve_deals(
                report.state, limit, seed=report.seed, progress=update, **options
            )
        except KeyboardInterrupt:
            report.interrupted = True


def _fill(
    report: Report,
    limit: Limit,
    search: dict[str, Any],
    all_moves: bool,
    place: str,
    interrupted: Callable[[], bool],
) -> None:
    """Solve the position, and then its moves with what is left of the limit."""

    def update(news: str) -> None:
        if interrupted():
            raise KeyboardInterrupt
        if report.seconds >= 0.2:
            show(f"{place}{news}; {report.nodes:,} nodes in {report.seconds:.0f} s")

    def on_position(solution: solver.Solution) -> None:
        report.solution = solution
        update(f"margin {margin(solution)}")

    def on_moves(moves: list[solver.Solution]) -> None:
        report.add_moves(moves)
        update(f"{sum(move.complete for move in moves)} of {len(moves)} moves solved")

    with status_line() as show:
        try:
            report.solution = solver.solve(report.state, limit, progress=on_position, **search)
            if all_moves:
                rest = solver.remainder(limit, report.seconds, report.nodes)
                moves = solver.solve_moves(report.state, rest, progress=on_moves, **search)
                report.add_moves(moves)
        except KeyboardInterrupt:
            report.interrupted = True
