"""A review as one HTML page, which runs no script and loads nothing."""

from collections.abc import Iterator

from .._core import parse_position
from .._render.svg import state_svg
from .._render.words import seat_name, spell_move
from .._review.results import MoveReview, Review
from . import review_words
from .pages import rendered
from .review_graph import Graph

_PICTURED_MISTAKES = 8
_FOLLOWING_MOVES = 3


def review_html(review: Review) -> bytes:
    return rendered(
        "review.html",
        review=review,
        words=review_words,
        graph=Graph(review) if review.record.events else None,
        pictured=review.mistakes[:_PICTURED_MISTAKES],
        following=_following,
        state_svg=state_svg,
    )


def _following(review: Review, move: MoveReview) -> Iterator[tuple[str, str]]:
    """Who would play what after the best move."""
    state = parse_position(move.position).play(move.best)
    for step in move.line[1 : 1 + _FOLLOWING_MOVES]:
        assert state.to_move is not None
        yield seat_name(state.to_move, review.record.names), spell_move(state, step)
        state = state.play(step)
