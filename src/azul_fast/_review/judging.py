"""Reviewing one game."""

from collections.abc import Callable
from typing import Any

import msgspec

from .._agents.searchers import SearchOptions
from .._base.checks import require_function, seed_or_random, shown, thread_count
from .._base.errors import AzulError
from .._base.limit import Limit, checked_limit
from .._game.game import Game
from .._game.records import Record
from .results import DealReview, MoveReview, Review


def review(
    record: Record | Game[Any],
    limit: Limit | None = None,
    *,
    seed: int | None = None,
    threads: int = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Find what each move of a game lost against the best one, and what each deal was worth.

    A limit's seconds are for each move, and its nodes for each position, as in ``analyze``. Without
    one, a fixed number of nodes is searched, so a review on one thread repeats from its seed.
    ``progress(done, total)`` is called at the start and after each event, and may raise to cancel.
    """
    if isinstance(record, Game):
        record = record.record()
    if not isinstance(record, Record):
        raise AzulError(
            f"review takes a Record or a Game, not {shown(record)}; read_records reads a file"
        )
    require_function("progress", progress, optional=True)
    seed = seed_or_random(seed)
    limit, player = checked_limit(limit), SearchOptions(threads=thread_count(threads)).player
    report = progress or (lambda done, total: None)
    game = {"position": str(next(record.states())), "events": record.events}
    found = player(record.rules).review(
        game, limit.seconds, limit.nodes, seed, lambda done: report(done, len(record.events))
    )
    moves = msgspec.convert(found["moves"], tuple[MoveReview, ...])
    return Review(record, moves, msgspec.convert(found["deals"], tuple[DealReview, ...]), seed)
