"""``azul-fast analyze``."""

from dataclasses import asdict
from typing import Annotated

import typer

from .. import _core
from .._agents import analysis as _analysis
from .._agents.values import Analysis, MoveValue
from .._base.checks import seed_or_random, whole_number
from .._base.errors import AzulError
from .._base.limit import Limit
from .._render.words import describe
from .._search import rollouts as _rollouts
from .arguments import JsonOption, PositionArgument, count, read_position
from .output import plain_table, plural, print_json, stdout
from .search_options import NodesOption, SecondsOption, SeedOption, ThreadsOption


def analyze(
    position: PositionArgument,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    seed: SeedOption = None,
    agent: Annotated[
        str | None, typer.Option(metavar="NAME", help="best (default), alphabeta or mcts.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", help="How many moves to rank.")] = 5,
    threads: ThreadsOption = 1,
    rollouts: Annotated[
        int | None,
        typer.Option(parser=count, metavar="N", help="Play each move out N times; do not search."),
    ] = None,
    policy: Annotated[
        str | None, typer.Option(metavar="X", help="For --rollouts: greedy (default) or random.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Rank the best moves of a position. Without a limit, it takes a second."""
    state, seed = read_position(position), seed_or_random(seed)
    common = {"position": str(state), "seed": seed}
    if rollouts is None:
        if policy is not None:
            raise AzulError("--policy goes with --rollouts; a search takes --agent mcts:policy=...")
        limit, agent = Limit(seconds, nodes), "best" if agent is None else agent
        found = _analysis.analyze(state, limit, seed=seed, agent=agent, top=top, threads=threads)
        if json:
            print_json(_analysis.analysis_fields(state, found) | common)
        else:
            _print_analysis(state, found, seed)
        return

    if (seconds, nodes, agent) != (None, None, None):
        raise AzulError("--rollouts does not search, so it takes no --seconds, --nodes or --agent")
    top, policy = whole_number("top", top, 1, _analysis.MAX_TOP), policy or "greedy"
    results = _rollouts.rollouts(state, None, rollouts, policy, seed, threads)[:top]
    if json:
        moves = [{"move": state.format_action(one.action)} | asdict(one) for one in results]
        played = {"rollouts": rollouts, "policy": policy}
        print_json({"best": moves[0]["move"], "moves": moves} | played | common)
    else:
        _print_rollouts(state, results, f"{plural(rollouts, policy + ' game')} a move, seed {seed}")


def _print_analysis(state: _core.State, analysis: Analysis, seed: int) -> None:
    table = plain_table("Move", "Win chance", "Margin")
    table.add_column("Proven")
    table.add_column("Line")
    for move in analysis.moves:
        table.add_row(
            state.format_action(move.action),
            _chance(move),
            f"{round(move.margin):+d}" if move.exact else f"{move.margin:+z.1f}",
            (move.proven or "") + ", exact" * move.exact,
            " ".join(map(state.format_action, move.pv)),
        )
    effort = f"{plural(analysis.nodes, 'node')}, depth {analysis.depth}, {analysis.seconds:.2f} s"
    _print(state, table, f"{effort}, seed {seed}.\nWhat is not proven is an estimate.")


def _chance(move: MoveValue) -> str:
    """Only a proof shows as certain."""
    return f"{move.win_chance if move.proven else min(max(move.win_chance, 0.001), 0.999):.1%}"


def _print_rollouts(state: _core.State, results: list[_rollouts.Rollout], played: str) -> None:
    table = plain_table("Move", "Wins (%)", "Behind", "Margin", "Behind")
    for one in results:
        leads = one is results[0]
        table.add_row(
            state.format_action(one.action),
            _with_error(100 * one.win_share, 100 * one.win_share_error),
            "" if leads else _with_error(100 * one.win_share_loss, 100 * one.win_share_loss_error),
            _with_error(one.margin, one.margin_error),
            "" if leads else _with_error(one.margin_loss, one.margin_loss_error),
        )
    _print(state, table, f"{played}. Standard errors are in brackets.")


def _with_error(value: float, error: float) -> str:
    return f"{value:z.1f} ({error:.1f})"


def _print(state: _core.State, table: object, footer: str) -> None:
    console = stdout()
    console.print(describe(state), style="bold", end="\n\n")
    console.print(table)
    console.print(f"\n{footer}", style="dim")
