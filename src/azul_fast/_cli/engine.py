"""``azul-fast engine``."""

import sys
from contextlib import closing, nullcontext, suppress
from typing import Annotated

from .._agents.engine import Engine, private_streams
from .._agents.names import ALL_NAMES, named_agent, split_spec
from .._base.checks import seed_or_random, thread_count
from .._base.errors import AzulError
from .._base.imports import loading
from .._base.limit import Limit
from .._game.rules import Rules
from .inputs import protect_input
from .options import Nodes, Seconds, Seed, Threads, option


def engine(
    agent: Annotated[str, option("NAME", f"{ALL_NAMES}.")] = "best",
    seconds: Seconds = None,
    nodes: Nodes = None,
    seed: Seed = None,
    threads: Threads = 1,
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
