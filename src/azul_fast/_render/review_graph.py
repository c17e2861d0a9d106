"""Each seat's chance to win through a game, as SVG for the page of a review."""

import html
from collections.abc import Iterator

from .._review.results import DealReview, MoveReview, Review
from .review_words import move_words

_WIDTH, _HEIGHT = 720, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 10, 10, 30
_ROUND_LABEL = 84  # the room that "Round 10" needs at a phone's font size


def graph_svg(review: Review) -> str:
    """The page's styles color it. Clicking goes to the element with the id ``move-N``."""
    steps: list[MoveReview | DealReview] = [*review.moves, *review.deals]
    steps.sort(key=lambda step: step.event)
    chances = [steps[0].win_chances_before, *(step.win_chances_after for step in steps)]
    pitch = (_WIDTH - _LEFT - _RIGHT) / len(steps)
    parts = [*_scale(), *_rounds(steps, pitch)]
    for seat in range(review.record.players):
        points = (f"{_LEFT + n * pitch:.1f},{_y(each[seat]):.1f}" for n, each in enumerate(chances))
        parts.append(f'<polyline class="seat-{seat}" points="{" ".join(points)}"/>')
    parts.extend(_move(review, move, pitch) for move in review.moves)
    return (
        f'<svg class="graph" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="group" '
        f'aria-label="Win chance through the game">{"".join(parts)}</svg>'
    )


def _y(chance: float) -> float:
    return _TOP + (1 - chance) * (_HEIGHT - _TOP - _BOTTOM)


def _scale() -> Iterator[str]:
    for chance in (0, 0.25, 0.5, 0.75, 1):
        y = _y(chance)
        yield f'<path class="rule" d="M{_LEFT} {y}H{_WIDTH - _RIGHT}"/>'
        yield f'<text x="{_LEFT - 6}" y="{y}" dy=".35em" text-anchor="end">{chance:.0%}</text>'


def _rounds(steps: list[MoveReview | DealReview], pitch: float) -> Iterator[str]:
    rounds = [step.round for step in steps]
    numbers = sorted(set(rounds))
    word = "Round " if min(map(rounds.count, numbers)) * pitch >= _ROUND_LABEL else "R"
    for number in numbers:
        x, width = _LEFT + rounds.index(number) * pitch, rounds.count(number) * pitch
        label = f"{word}{number}"
        yield f'<path class="rule" d="M{x:.1f} {_TOP}V{_y(0)}"/>'
        yield f'<text x="{x + width / 2:.1f}" y="{_HEIGHT - 6}" text-anchor="middle">{label}</text>'


def _move(review: Review, move: MoveReview, pitch: float) -> str:
    words, x = move_words(review, move), _LEFT + (move.event + 1) * pitch
    tip = f"Move {words.number}, {words.player}: {words.played}. Win chance {words.win_chance}."
    dot = ""
    if move.verdict:
        tip += f" A {move.verdict} that loses {words.loss}."
        radius = 6.5 if move.verdict == "blunder" else 4.5
        y = _y(move.win_chance)
        dot = f'<circle class="{move.verdict}" cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>'
    return (
        f'<a href="#move-{words.number}" tabindex="-1"><title>{html.escape(tip)}</title>'
        f'<rect x="{x - pitch / 2:.1f}" y="{_TOP}" width="{pitch:.1f}" height="{_y(0) - _TOP}"/>'
        f"{dot}</a>"
    )
