"""Goes through a game, and sets each move against the best and each deal against the rest."""

from collections.abc import Callable, Iterable
from typing import Any

from .._agents.base import checked_limit
from .._checks import seed_or_random, shown, thread_count
from .._core import State
from .._errors import AzulError
from .._game import Game
from .._limit import Limit
from .._moves import move_identity
from .._records import Record
from .appraiser import Appraiser
from .outlook import Outlook
from .results import DealReview, MoveReview, Review, Verdict

# The least loss for each verdict, in points or else in win chance. benchmarks/test_review.py
# measures how often each level earns them, and how often a deeper search agrees.
THRESHOLDS: dict[Verdict, tuple[float, float]] = {"blunder": (6, 0.25), "mistake": (3, 0.125)}
_NEGLIGIBLE_POINTS, _NEGLIGIBLE_CHANCE = 0.05, 0.005


def review(
    record: Record | Game[Any],
    limit: Limit | None = None,
    *,
    seed: int | None = None,
    threads: int = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Find what each move of a game lost against the best one, and what each deal was worth.

    ``limit`` is for each move. Without one, a fixed number of nodes is searched, so a review on one
    thread repeats from its seed. ``progress(done, total)`` is called at the start and after each
    event, and may raise to cancel.
    """
    if isinstance(record, Game):
        record = record.record()
    if not isinstance(record, Record):
        raise AzulError(
            f"review takes a Record or a Game, not {shown(record)}; read_records reads a file"
        )
    if progress is not None and not callable(progress):
        raise AzulError(f"progress must be a function or None, not {shown(progress)}")
    seed = seed_or_random(seed)
    appraiser = Appraiser(record.rules, checked_limit(limit), seed, thread_count(threads))
    report = progress or (lambda done, total: None)
    report(0, len(record.events))

    moves, deals = [], []
    states = list(record.states())
    before = appraiser.outlook(states[0])
    for index, event in enumerate(record.events):
        state, following = states[index : index + 2]
        after = appraiser.outlook(following)
        if state.needs_deal:
            usual = appraiser.after_any_deal(state)
            deals.append(
                DealReview(
                    index,
                    state.round,
                    event,
                    _points(a - b for a, b in zip(after.margins, usual.margins, strict=True)),
                    _chances(a - b for a, b in zip(after.wins, usual.wins, strict=True)),
                    _chances(before.wins),
                    _chances(after.wins),
                )
            )
        else:
            moves.append(_judged(appraiser, index, state, event, before, after))
        before = after
        report(index + 1, len(record.events))
    return Review(record, tuple(moves), tuple(deals), seed)


def _judged(
    appraiser: Appraiser, index: int, state: State, event: str, before: Outlook, after: Outlook
) -> MoveReview:
    seat, played, line = state.to_move, state.parse_action(event), before.line
    assert seat is not None
    is_duel = len(state.scores) == 2
    secured = None
    if move_identity(state, line[0]) == move_identity(state, played):
        best, secured = after, before.secured
    else:
        solved = is_duel and before.secured is not None
        best = before if solved else appraiser.after_move(state, line[0])
        if solved and after.secured is not None:
            secured = round(after.margins[seat])
        elif before.secured is not None:
            secured = appraiser.secured_by(state, played)

    loss = best.margins[seat] - after.margins[seat]
    if before.secured is not None and secured is not None:
        loss = before.secured - secured
    exact = is_duel and secured is not None
    thrown_away = best.wins[seat] - after.wins[seat]
    if loss < _NEGLIGIBLE_POINTS and thrown_away < _NEGLIGIBLE_CHANCE:
        best, line, loss = after, (played, *after.line), 0  # on a closer look, nothing beats it
    (loss,) = _points([max(loss, 0)])
    win_chance, best_win_chance = _chances([after.wins[seat], best.wins[seat]])
    return MoveReview(
        event=index,
        round=state.round,
        seat=seat,
        position=str(state),
        played=event,
        best=state.format_action(line[0]),
        line=tuple(map(state.format_action, line)),
        loss=loss,
        exact=exact,
        worst_case=secured is not None and not is_duel,
        verdict=_verdict(loss, best_win_chance - win_chance),
        win_chance=win_chance,
        best_win_chance=best_win_chance,
        win_chances_before=_chances(before.wins),
        win_chances_after=_chances(after.wins),
    )


def _verdict(points: float, chance: float) -> Verdict | None:
    for verdict, (least_points, least_chance) in THRESHOLDS.items():
        if points >= least_points or chance >= least_chance:
            return verdict
    return None


# Adding 0.0 makes a float of a whole number, and 0.0 of -0.0.
def _points(values: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(value, 2) + 0.0 for value in values)


def _chances(values: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(value, 4) + 0.0 for value in values)
