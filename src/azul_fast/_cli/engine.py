"""``azul-fast engine``."""

import sys
from contextlib import closing, nullcontext, suppress
from typing import Annotated

from .._agents.names import ALL_NAMES, named_agent, split_spec
from .._base.checks import MAX_THREADS, real_number, seed_or_random, thread_count, whole_number
from .._base.errors import AzulError
from .._base.imports import loading
from .._base.limit import MAX_SECONDS, Limit
from .._game.rules import Rules
from .._protocol.engine import USUAL_CAP, Engine
from .._protocol.server import USUAL_SEARCHES, Server
from .._protocol.streams import private_streams
from .inputs import protect_input
from .options import Nodes, Seconds, Seed, Threads, option


def engine(
    agent: Annotated[str, option("NAME", f"{ALL_NAMES}.")] = "best",
    seconds: Seconds = None,
    nodes: Nodes = None,
    seed: Seed = None,
    threads: Threads = 1,
    searches: Annotated[int, option("N", "Games that are searched at once.")] = USUAL_SEARCHES,
    max_seconds: Annotated[
        float | None,
        option("S", f"Caps every search. Default: {USUAL_CAP:g} with an agent, game or stream."),
    ] = None,
) -> None:
    """Answer JSON requests, one a line, from standard input.

    The limit and the seed given here are for requests that have none.
    """
    limit, seed = Limit(seconds, nodes), None if seed is None else seed_or_random(seed)
    searches = whole_number("searches", searches, 1, MAX_THREADS)
    if max_seconds is not None:
        real_number("max-seconds", max_seconds, 0, MAX_SECONDS)
    if sys.stdin is None or sys.stdout is None:
        raise AzulError("standard input or output is closed")
    protect_input("-")
    with (
        private_streams() as (requests, answers),
        closing(named_agent(agent, threads=thread_count(threads))) as player,
    ):
        answerer = Engine(player, limit, seed, max_seconds)
        with loading(split_spec(agent)[1]) if split_spec(agent)[0] == "py" else nullcontext():
            answerer.reset()
        with suppress(AzulError):  # weights for other rules are judged by the first request
            player.prepare(Rules())
        Server(answerer, answers, searches).serve(requests)
