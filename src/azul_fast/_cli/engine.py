"""``azul-fast engine``."""

import sys
from contextlib import closing, redirect_stdout, suppress
from typing import Annotated

import typer

from .._agents.names import ALL_NAMES, named_agent
from .._checks import thread_count
from .._engine import Engine
from .._errors import AzulError
from .._limit import Limit
from .._rules import Rules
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
    limit, answers = Limit(seconds, nodes), sys.stdout
    if sys.stdin is None:
        raise AzulError("standard input is closed")
    # What a Python bot prints must not pass for an answer.
    with (
        redirect_stdout(sys.stderr),
        closing(named_agent(agent, threads=thread_count(threads))) as player,
    ):
        server = Engine(player, limit, seed)
        server.reset()
        with suppress(AzulError):  # weights for other rules are judged by the first request
            player.prepare(Rules())
        server.serve(sys.stdin.buffer, answers)
