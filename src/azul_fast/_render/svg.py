"""A position as one SVG picture.

It brings its own background, so it reads on light and dark pages. From the top: a heading, the
view's plates, its trays, its piles, and the boards, two abreast.
"""

from __future__ import annotations

import html
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Protocol

from .. import _core
from . import canvas
from .canvas import BOARD_WIDTH, at, element, fitted, label, rectangle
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


class _Art(Protocol):
    """An edition's ``picture`` module."""

    BOARD_HEIGHT: int
    PLATE_SPOTS: Sequence[tuple[float, float]]
    """The centers of a plate's tiles, in tile widths from its own."""

    def tile(self, color: str, x: float, y: float, size: float) -> str:
        """A tile, by its center and width."""

    def board(self, zones: dict[str, _core.Zone]) -> Iterable[str]: ...


def state_svg(state: _core.State, *, names: Sequence[str] | None = None) -> str:
    art: _Art = import_module(f"azul_fast._editions.{state.rules.edition}.picture")
    view, heading = state._view(), describe(state, names)
    zones = view.table.values()
    title = label(0, 10, fitted(heading, 15, _INNER), 15, canvas.INK, anchor="start", bold=True)
    bands: list[_Band] = [
        ([title], 32),
        _plates(art, [zone for zone in zones if zone.form == "plate"]),
        *(_tray(art, zone) for zone in zones if zone.form == "tray"),
        _piles(art, [zone for zone in zones if zone.form == "piles"]),
        _boards(art, state, view, names),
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


def _plates(art: _Art, zones: list[_core.Zone]) -> _Band:
    pitch = min(100, _INNER / len(zones))
    radius = pitch / 2 - 3
    size = min(26, radius * 0.63)
    parts = []
    for index, zone in enumerate(zones):
        plate = [element("circle", r=radius, fill=canvas.CARD, stroke=canvas.EDGE)]
        for space, (x, y) in zip(zone.spaces, art.PLATE_SPOTS, strict=True):
            if space.piece:
                plate.append(art.tile(space.color, x * size, y * size, size))
        plate.append(label(0, radius + 11, str(zone.number), bold=True))
        parts.append(at(_INNER / 2 + (index - (len(zones) - 1) / 2) * pitch, radius, plate))
    return parts, 2 * radius + 26


def _tray(art: _Art, zone: _core.Zone) -> _Band:
    """Loose pieces, in as many rows as they need. The marker is the one without a color."""
    across = (_INNER - _LABELS - 12) // _PITCH
    height = _ROW * max(1, -(-len(zone.spaces) // across)) + 4
    parts = [
        label(0, 2 + _ROW / 2, zone.label, anchor="start", bold=True),
        rectangle(_LABELS, 0, _INNER - _LABELS, height, 10, fill=canvas.CARD, stroke=canvas.EDGE),
    ]
    for index, space in enumerate(zone.spaces):
        row, column = divmod(index, across)
        x, y = _LABELS + 21 + column * _PITCH, 2 + (row + 0.5) * _ROW
        parts.append(art.tile(space.color, x, y, 24) if space.color else canvas.marker(x, y, 24))
    return parts, height + 6


def _piles(art: _Art, zones: list[_core.Zone]) -> _Band:
    parts = []
    for column, zone in enumerate(zones):
        left = column * (_INNER + _GAP) / len(zones)
        parts.append(label(left, 14, zone.label, anchor="start", bold=True))
        for index, pile in enumerate(zone.spaces):
            x = left + _LABELS + 9 + index * 46
            parts.append(art.tile(pile.color, x, 14, 17))
            parts.append(label(x + 12, 14, str(pile.count), 12, canvas.INK, anchor="start"))
    return parts, 38


def _boards(art: _Art, state: _core.State, view: _core.View, names: Sequence[str] | None) -> _Band:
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
        parts.append(at(column * (BOARD_WIDTH + _GAP), row * (height + _GAP), card))
    return parts, (len(state.scores) + 1) // 2 * (height + _GAP) - _GAP
