"""``azul-fast solve``."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

import typer

from .._base.checks import one_of, seed_or_random, thread_count
from .._base.limit import Limit
from .._core import State
from .._render.proofs import margin
from .._search import solve as _solve
from .._search.solve import DEFAULT_MEMORY_MB, GOALS, Solution, remainder, solvable, unsolved
from .arguments import JsonOption, count, names_a_file, protect_input, read_position, refuse_options
from .output import plural, print_json, status_line, stdout, warn
from .position_files import Entry, read_positions
from .running import INTERRUPTED, polite_interrupt
from .solve_report import Report


@dataclass(frozen=True)
class _Task:
    """What to do with each position."""

    limit: Limit
    goal: str
    all_moves: bool
    threads: int
    memory_mb: float


def solve(
    position: Annotated[
        list[str],
        typer.Argument(
            metavar="POSITION",
            help="Position text, a file of one position or one a line, or - for standard input.",
        ),
    ],
    moves: Annotated[
        str, typer.Option(metavar="best|all", help="Find the best move, or value every move.")
    ] = "best",
    goal: Annotated[
        str,
        typer.Option(metavar="margin|outcome", help="Outcome is only win, draw or loss: faster."),
    ] = "margin",
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Time for each position. Default: no limit.")
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(parser=count, metavar="N", help="Nodes for each position.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Has no effect: the solver draws nothing.")
    ] = None,
    threads: Annotated[int, typer.Option(metavar="T", help="Threads for each position.")] = 1,
    memory: Annotated[
        float, typer.Option(metavar="MB", help="The most that the solver may use.")
    ] = DEFAULT_MEMORY_MB,
    json: JsonOption = False,
) -> None:
    """Prove the result of a last round, and show the line of play."""
    task = _Task(
        Limit(seconds, nodes),
        one_of("goal", goal, GOALS),
        one_of("--moves", moves, ("best", "all")) == "all",
        thread_count(threads),
        memory,
    )
    _solve.memory_bytes(memory)
    seed_or_random(seed)
    entries = _read(position)
    batch, console = len(entries) > 1, stdout()
    solved, total_nodes, total_seconds = 0, 0, 0.0

    with polite_interrupt() as interrupted:
        for number, (line, state) in enumerate(entries, 1):
            place = f"position {number:,} of {len(entries):,}: " if batch else ""
            report = _run(state, task, place, interrupted)
            if json:
                print_json(({"line": line} if batch else {}) | report.fields())
            elif not batch:
                console.print(report)
            elif task.all_moves:
                console.print(f"Line {line}", style="bold")
                console.print(report, "")
            else:
                print(f"Line {line}: {report.summary()}", flush=True)
            if report.interrupted or interrupted():
                warn("Stopped.")
                raise typer.Exit(INTERRUPTED)
            solved += all(solution.complete for solution in (report.solution, *report.moves))
            total_nodes += report.nodes
            total_seconds += report.seconds

    if batch and not json:
        cut_short = f", {len(entries) - solved:,} cut short" * (solved < len(entries))
        work = f"{plural(total_nodes, 'node')} in {total_seconds:.3f} s"
        console.print(f"{plural(len(entries), 'position')}{cut_short}; {work}", style="bold")


def _read(words: Sequence[str]) -> list[Entry]:
    refuse_options(words)
    if len(words) == 1 and names_a_file(words[0]):
        protect_input(words[0])
        return read_positions(words[0], solvable)
    return [Entry(1, solvable(read_position(words)))]


def _run(state: State, task: _Task, place: str, interrupted: Callable[[], bool]) -> Report:
    """Solve the position, and then its moves with what is left of the limit."""
    report = Report(state, task.goal, unsolved(state.legal_actions()[0]))

    with status_line() as show:

        def update(news: str) -> None:
            if interrupted():
                raise KeyboardInterrupt
            if report.seconds >= 0.2:
                show(f"{place}{news}; {report.nodes:,} nodes in {report.seconds:.0f} s")

        def on_position(solution: Solution) -> None:
            report.solution = solution
            update(f"margin {margin(solution)}")

        def on_moves(moves: list[Solution]) -> None:
            report.add_moves(moves)
            update(f"{sum(move.complete for move in moves)} of {len(moves)} moves solved")

        try:
            report.solution = _solve.solve(
                state,
                task.limit,
                goal=task.goal,
                threads=task.threads,
                memory_mb=task.memory_mb,
                progress=on_position,
            )
            if task.all_moves:
                moves = _solve.solve_moves(
                    state,
                    remainder(task.limit, report.seconds, report.nodes),
                    goal=task.goal,
                    threads=task.threads,
                    memory_mb=task.memory_mb,
                    progress=on_moves,
                )
                report.add_moves(moves)
        except KeyboardInterrupt:
            report.interrupted = True
    return report
