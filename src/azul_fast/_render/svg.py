"""A position as one SVG picture.

It brings its own background, so it reads on light and dark pages. From the top: a heading, the
edition's table, and the boards, two abreast.
"""

from __future__ import annotations

import html
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Protocol

from .. import _core
from . import canvas
from .bands import GAP, WIDTH, Band
from .canvas import BOARD_WIDTH, at, element, fitted, label, rectangle
from .words import describe, seat_name

_MARGIN = 16
_TITLE = 40  # the height of a board's name and score
_FONTS = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"


class _Art(Protocol):
    """An edition's ``picture`` module."""

    BOARD_HEIGHT: int

    def table(self, zones: dict[str, _core.Zone]) -> Iterable[Band]: ...

    def board(self, zones: dict[str, _core.Zone]) -> Iterable[str]: ...


def state_svg(state: _core.State, *, names: Sequence[str] | None = None) -> str:
    art: _Art = import_module(f"azul_fast._editions.{state.rules.edition}.picture")
    view, heading = state._view(), describe(state, names)
    title = label(0, 10, fitted(heading, 15, WIDTH), 15, canvas.INK, anchor="start", bold=True)
    bands: list[Band] = [([title], 32), *art.table(view.table), _boards(art, state, view, names)]
    body, y = [], float(_MARGIN)
    for parts, height in bands:
        body.append(at(_MARGIN, y, parts))
        y += height
    width, height = WIDTH + 2 * _MARGIN, round(y) + _MARGIN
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


def _boards(art: _Art, state: _core.State, view: _core.View, names: Sequence[str] | None) -> Band:
    height, parts = _TITLE + art.BOARD_HEIGHT, []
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
            at(0, _TITLE, art.board(view.boards[seat])),
        ]
        if active:
            note = "wins" if state.is_over else "to move"
            card.append(label(BOARD_WIDTH - 88, 21, note, 12, edge, anchor="end", bold=True))
        if seat == view.marker_holder:
            card.append(canvas.marker(BOARD_WIDTH - 71, 21, 20))
        row, column = divmod(seat, 2)
        parts.append(at(column * (BOARD_WIDTH + GAP), row * (height + GAP), card))
    return parts, (len(state.scores) + 1) // 2 * (height + GAP) - GAP
