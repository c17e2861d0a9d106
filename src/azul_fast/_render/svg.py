"""A position as one SVG picture.

It brings its own background, so it reads on light and dark pages. From the top: a heading, the
factories, rows of loose tiles, the counts of hidden tiles, and the boards, two abreast.
"""

import html
from collections.abc import Sequence
from typing import SupportsIndex

from .._core import State
from . import canvas
from .canvas import BOARD_WIDTH, at, element, fitted, label, rectangle
from .editions import edition_of
from .spoken import action_number
from .words import describe, seat_name

_MARGIN = 16
_GAP = 12
_INNER = 2 * BOARD_WIDTH + _GAP
_LABELS = 62  # the width of the column that names each row
_PITCH = 27
_ROW = 36
_TITLE = 40  # the height of a board's name and score
_FONTS = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

_Band = tuple[list[str], float]  # parts drawn down from the origin, and their height


def state_svg(
    state: State,
    *,
    names: Sequence[str] | None = None,
    last_move: SupportsIndex | str | None = None,
) -> str:
    """Draw a position. ``last_move`` is the move that led to it, as text or as a number."""
    speech = edition_of(state).speech
    last = None if last_move is None else action_number(state, last_move)
    source = None if last is None else speech.source_of(state, last)
    heading = describe(state, names)
    bands = [
        _heading(heading, "" if last is None else f"Last move: {state.format_action(last)}"),
        _factories(state, source),
        _heap(state, "Center", "*" * state.marker_in_center + state.center, ringed=source == 0),
        *(_heap(state, name, tiles) for name, tiles in speech.heaps(state).items()),
        _counts(state),
        _boards(state, names, last),
    ]
    body, y = [], float(_MARGIN)
    for parts, height in bands:
        body.append(at(_MARGIN, y, parts))
        y += height
    width, height = _INNER + 2 * _MARGIN, round(y) + _MARGIN
    sheet = rectangle(0.5, 0.5, width - 1, height - 1, 14, fill=canvas.PAPER, stroke=canvas.EDGE)
    picture = element(
        "svg",
        "\n".join([element("title", html.escape(heading)), sheet, *body]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        style="max-width:100%;height:auto",
        role="img",
        font_family=_FONTS,
    )
    return picture.encode("ascii", "xmlcharrefreplace").decode()  # safe in any page or pipe


def _heading(text: str, note: str) -> _Band:
    text = fitted(text, 15, _INNER - 140 * bool(note))
    parts = [label(0, 10, text, 15, canvas.INK, anchor="start", bold=True)]
    if note:
        parts.append(label(_INNER, 10, note, 13, anchor="end"))
    return parts, 32


def _factories(state: State, ringed: int | None) -> _Band:
    picture, count = edition_of(state).picture, len(state.factories)
    pitch = min(100, _INNER / count)
    radius = pitch / 2 - 3
    size = min(26, radius * 0.63)
    parts = []
    for number, tiles in enumerate(state.factories, 1):
        plate = [element("circle", r=radius, fill=canvas.CARD, **_outline(number == ringed))]
        for color, (x, y) in zip(tiles, picture.FACTORY_SPOTS, strict=False):
            plate.append(picture.tile(color, x * size, y * size, size))
        plate.append(label(0, radius + 11, str(number), bold=True))
        parts.append(at(_INNER / 2 + (number - (count + 1) / 2) * pitch, radius, plate))
    return parts, 2 * radius + 26


def _heap(state: State, name: str, tiles: str, *, ringed: bool = False) -> _Band:
    """Loose tiles on a tray, in as many rows as they need. ``*`` is the marker."""
    across = (_INNER - _LABELS - 12) // _PITCH
    height = _ROW * max(1, -(-len(tiles) // across)) + 4
    parts = [
        label(0, 2 + _ROW / 2, name, anchor="start", bold=True),
        rectangle(_LABELS, 0, _INNER - _LABELS, height, 10, fill=canvas.CARD, **_outline(ringed)),
    ]
    draw = edition_of(state).picture.tile
    for index, color in enumerate(tiles):
        row, column = divmod(index, across)
        x, y = _LABELS + 21 + column * _PITCH, 2 + (row + 0.5) * _ROW
        parts.append(canvas.marker(x, y, 24) if color == "*" else draw(color, x, y, 24))
    return parts, height + 6


def _counts(state: State) -> _Band:
    (speech, picture, _), parts = edition_of(state), []
    piles = (("Bag", state.bag), (speech.DISCARDS, state.lid))
    for left, (name, counts) in zip((0, BOARD_WIDTH + _GAP), piles, strict=True):
        parts.append(label(left, 14, name, anchor="start", bold=True))
        for index, (color, count) in enumerate(speech.tile_counts(counts).items()):
            x = left + _LABELS + 9 + index * 46
            parts.append(picture.tile(color, x, 14, 17))
            parts.append(label(x + 12, 14, str(count), 12, canvas.INK, anchor="start"))
    return parts, 38


def _boards(state: State, names: Sequence[str] | None, last: int | None) -> _Band:
    picture, parts = edition_of(state).picture, []
    height = _TITLE + picture.BOARD_HEIGHT
    for seat, score in enumerate(state.scores):
        active = seat == state.to_move or seat in state.winners
        edge, weight = (canvas.ACTIVE, 2.5) if active else (canvas.EDGE, 1)
        name = fitted(seat_name(seat, names), 15, 175)
        card = [
            rectangle(
                0, 0, BOARD_WIDTH, height, 12, fill=canvas.CARD, stroke=edge, stroke_width=weight
            ),
            label(14, 21, name, 15, canvas.INK, anchor="start", bold=True),
            label(BOARD_WIDTH - 14, 21, str(score), 20, canvas.INK, anchor="end", bold=True),
            at(0, _TITLE, picture.board(state, seat, last)),
        ]
        if active:
            note = "wins" if state.is_over else "to move"
            card.append(label(BOARD_WIDTH - 88, 21, note, 12, edge, anchor="end", bold=True))
        if not state.marker_in_center and seat == state.next_starter:
            card.append(canvas.marker(BOARD_WIDTH - 71, 21, 20))
        row, column = divmod(seat, 2)
        parts.append(at(column * (BOARD_WIDTH + _GAP), row * (height + _GAP), card))
    return parts, (len(state.scores) + 1) // 2 * (height + _GAP) - _GAP


def _outline(ringed: bool) -> dict[str, str | float]:
    return {"stroke": canvas.LAST, "stroke_width": 2.5} if ringed else {"stroke": canvas.EDGE}
