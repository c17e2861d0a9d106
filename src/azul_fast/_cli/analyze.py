"""``azul-fast analyze``."""

from dataclasses import asdict
from typing import Annotated

from rich.table import Table
from rich.text import Text

from .._agents import analysis
from .._agents.values import Analysis
from .._base.checks import seed_or_random, whole_number
from .._base.errors import AzulError
from .._base.limit import Limit
from .._core import State
from .._render.words import describe, seat_name
from .._search.rollouts import Rollout
from .._search.rollouts import rollouts as roll_out
from .inputs import read_position
from .options import Json, Nodes, Position, Seconds, Seed, Threads, count, option
from .output import plain_table, plural, print_blocks, print_json


def analyze(
    position: Position,
    seconds: Seconds = None,
    nodes: Nodes = None,
    seed: Seed = None,
    agent: Annotated[str | None, option("NAME", "best (default), alphabeta or mcts.")] = None,
    top: Annotated[int | None, option("N", "How many moves to rank. Default: 5.")] = None,
    moves: Annotated[str | None, option("M,M", "Only these moves, such as CY4,CYF.")] = None,
    threads: Threads = 1,
    rollouts: Annotated[int | None, count("Play each move out N times; do not search.")] = None,
    policy: Annotated[
        str | None, option("X", "For rollouts, as in simulate. Default: greedy.")
    ] = None,
    json: Json = False,
) -> None:
    """Rank the best moves of a position. Without a limit, it takes a second.

    A position that awaits a deal gets each seat's chances instead.
    """
    state, seed = read_position(position), seed_or_random(seed)
    if rollouts is None:
        if policy is not None:
            raise AzulError("--policy goes with --rollouts; a search takes --agent mcts:policy=...")
        limit, agent = Limit(seconds, nodes), "best" if agent is None else agent
        found = analysis.analyze(
            state, limit, seed=seed, agent=agent, top=top, moves=moves, threads=threads
        )
        fields = analysis.analysis_fields(state, found)
        tables = (
            [_search_table(state, found), _reasons(state, found)]
            if found.moves
            else [_seats(found)]
        )
        depth = f"depth {found.depth}, " * bool(found.moves)
        effort = f"{plural(found.nodes, 'node')}, {depth}{found.seconds:.2f} s"
        footer = f"{effort}, seed {seed}.\nWhat is not proven is an estimate."
    elif (seconds, nodes, agent) != (None, None, None):
        raise AzulError("--rollouts does not search, so it takes no --seconds, --nodes or --agent")
    elif moves is not None:
        raise AzulError("--rollouts plays out every move, so it takes no --moves")
    else:
        top = analysis.USUAL_TOP if top is None else top
        top, policy = whole_number("top", top, 1, analysis.MAX_TOP), policy or "greedy"
        results = roll_out(state, None, rollouts, policy, seed, threads)[:top]
        ranked = [{"move": state.format_action(one.action)} | asdict(one) for one in results]
        fields = {
            "best": ranked[0]["move"],
            "moves": ranked,
            "rollouts": rollouts,
            "policy": policy,
        }
        tables, effort = [_rollout_table(state, results)], plural(rollouts, f"{policy} game")
        footer = f"{effort} a move, seed {seed}. Standard errors are in brackets."

    if json:
        print_json(fields | {"position": str(state), "seed": seed})
    else:
        print_blocks(Text(describe(state), "bold"), *tables, Text(footer, "dim"))


def _search_table(state: State, found: Analysis) -> Table:
    table = plain_table("Move", "Win chance", "Margin", "Proven", "Line", trailing=2)
    for move in found.moves:
        estimate = min(max(move.win_chance, 0.001), 0.999)  # only a proof shows as certain
        table.add_row(
            state.format_action(move.action),
            f"{move.win_chance if move.proven else estimate:.1%}",
            f"{round(move.margin):+d}" if move.exact else f"{move.margin:+z.1f}",
            (move.proven or "") + ", exact" * move.exact,
            " ".join(map(state.format_action, move.pv)),
        )
    return table


def _reasons(state: State, found: Analysis) -> Table:
    table = plain_table("Move", "Why", left=2)
    for move in found.moves:
        table.add_row(state.format_action(move.action), move.why)
    return table


def _seats(found: Analysis) -> Table:
    table = plain_table("Player", "Win chance", "Margin")
    for seat, (chance, margin) in enumerate(zip(found.win_chances, found.margins, strict=True)):
        table.add_row(seat_name(seat), f"{min(max(chance, 0.001), 0.999):.1%}", f"{margin:+z.1f}")
    return table


def _rollout_table(state: State, results: list[Rollout]) -> Table:
    table = plain_table("Move", "Wins (%)", "Behind", "Margin", "Behind")
    with_error = "{:z.1f} ({:.1f})".format
    for one in results:
        leads = one is results[0]
        table.add_row(
            state.format_action(one.action),
            with_error(100 * one.win_share, 100 * one.win_share_error),
            "" if leads else with_error(100 * one.win_share_loss, 100 * one.win_share_loss_error),
            with_error(one.margin, one.margin_error),
            "" if leads else with_error(one.margin_loss, one.margin_loss_error),
        )
    return table
