"""A summary as one HTML page with plots, which runs no script and loads nothing."""

from .._core import parse_position
from .._render.svg import state_svg
from .._review.summary import Fields
from . import summary_words
from .pages import rendered

_PICTURED_PLAYERS = 6
_PICTURED_MISTAKES = 4
_SMOOTHED = 5  # games


def summary_html(summary: Fields) -> bytes:
    def picture(move: Fields) -> str:
        names = summary["sources"][move["game"]]["names"]
        return state_svg(parse_position(move["position"]), names=names)

    return rendered(
        "summary.html",
        summary=summary,
        words=summary_words,
        rows=map(summary_words.row, summary["players"]),
        picture=picture,
        smoothed=_smoothed,
        pictured_players=_PICTURED_PLAYERS,
        pictured_mistakes=_PICTURED_MISTAKES,
    )


def _smoothed(values: list[float]) -> list[float]:
    """Each value's mean with its neighbors."""
    reach = max(_SMOOTHED, len(values) // 10) // 2
    windows = (values[max(at - reach, 0) : at + reach + 1] for at in range(len(values)))
    return [sum(window) / len(window) for window in windows]
