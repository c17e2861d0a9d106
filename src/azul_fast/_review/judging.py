"""Takes the core's reviewer through a game."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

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
    report(0, len(record.events))

    moves, deals = [], []
    states = list(record.states())
    reviewer = player(record.rules).review(states[0], limit.seconds, limit.nodes, seed)
    for index, (state, following) in enumerate(pairwise(states)):
        event, before = record.events[index], _chances(reviewer.win_chances())
        if event.startswith("deal"):
            points, chances = reviewer.deal(state, following)
            luck, after = (_points(points), _chances(chances)), _chances(reviewer.win_chances())
            deals.append(DealReview(index, state.round, event, *luck, before, after))
        else:
            found = reviewer.move(state, state.parse_action(event))
            after = _chances(reviewer.win_chances())
            line = tuple(map(state.format_action, found["line"]))
            assert state.to_move is not None
            moves.append(
                MoveReview(
                    event=index,
                    round=state.round,
                    seat=state.to_move,
                    position=str(state),
                    played=event,
                    best=line[0],
                    line=line,
                    loss=_points([found["loss"]])[0],
                    exact=found["exact"],
                    worst_case=False,
                    verdict=found["verdict"],
                    win_chance=after[state.to_move],
                    best_win_chance=_chances([found["best_win_chance"]])[0],
                    win_chances_before=before,
                    win_chances_after=after,
                    decided=found["decided"],
                )
            )
        report(index + 1, len(record.events))
    return Review(record, tuple(moves), tuple(deals), seed)


# Adding 0.0 makes a float of a whole number, and 0.0 of -0.0.
def _points(values: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(value, 2) + 0.0 for value in values)


def _chances(values: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(value, 4) + 0.0 for value in values)
