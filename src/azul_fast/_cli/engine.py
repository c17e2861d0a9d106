"""``azul-fast engine``."""

import sys
from contextlib import closing, nullcontext, suppress
from typing import Annotated

import typer

from .._agents.engine import Engine, private_streams
from .._agents.names import ALL_NAMES, named_agent, split_spec
from .._base.checks import seed_or_random, thread_count
from .._base.errors import AzulError
from .._base.imports import loading
from .._base.limit import Limit
from .._game.rules import Rules
from .arguments import protect_input
from .search_options import NodesOption, SecondsOption, SeedOption, ThreadsOption


def engine(
    agent: Annotated[str, typer.Option(metavar="NAME", help=f"{ALL_NAMES}.")] = "best",
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    seed: SeedOption = None,
    threads: ThreadsOption = 1,
) -> None:
    """Answer JSON requests, one a line, from standard input.

    The limit and the seed given here are for requests that have none.
    """
    limit, seed = Limit(seconds, nodes), None if seed is None else seed_or_random(seed)
    if sys.stdin is None or sys.stdout is None:
        raise AzulError("standard input or output is closed")
    protect_input("-")
    with (
        private_streams() as (requests, answers),
        closing(named_agent(agent, threads=thread_count(threads))) as player,
    ):
        server = Engine(player, limit, seed)
        with loading(split_spec(agent)[1]) if split_spec(agent)[0] == "py" else nullcontext():
            server.reset()
        with suppress(AzulError):  # weights for other rules are judged by the first request
            player.prepare(Rules())
        server.serve(requests, answers)
