"""Sintra's panes, table and palace, as SVG.

Each window is a column: the glazier, the strip with its reverse beside it, the window's number,
its two frames and its value.
"""

from __future__ import annotations

from collections.abc import Iterator

from ... import _core
from ..._render import bands, canvas
from ..._render.canvas import at, element, label, rectangle
from ..._render.palette import GLAZES
from .letters import COLORS

BOARD_HEIGHT = 314

_PLATE_SPOTS = [(x, y) for y in (-0.54, 0.54) for x in (-0.54, 0.54)]
_SIZE = 23
_PITCH = 25
_LEFT, _COLUMN = 26, 40  # the center of the first window, and the step to the next
_STRIP_Y, _NUMBER_Y, _FRAME_Y, _VALUE_Y, _TRACK_Y, _HAND_Y = 36, 162, 191, 241, 266, 295
_PANE = "M-7-12.5H7L12.5-7V7L7 12.5H-7L-12.5 7V-7z"  # 26 wide with its rim
_PAWN = "M-7 9Q-6 2-2.5-1a4.5 4.5 0 1 1 5 0Q6 2 7 9z"
_ARCH = "M-15 42V-8Q-15-16 0-17 15-16 15-8V42z"


def tile(color: str, x: float, y: float, size: float = _SIZE) -> str:
    glaze = GLAZES[color]
    parts = [
        element("path", d=_PANE, fill=glaze.fill, stroke=glaze.rim),
        element("path", d="M-11 4V-6.5L-6.5-11H4z", fill="#fff", opacity=0.28),
        element("path", d=glaze.symbol, fill=glaze.symbol_fill),
    ]
    return at(x, y, parts, scale=size / 26)


def table(zones: dict[str, _core.Zone]) -> list[bands.Band]:
    factories = [zone for zone in zones.values() if zone.kind == "factory"]
    rounds = [
        label(-10, 0, f"round {space.value}", 11) + tile(space.color, 25, 0)
        for space in zones["bonus"].spaces
    ]
    return [
        bands.plates(factories, tile, _PLATE_SPOTS),
        bands.tray(zones["center"], tile),
        bands.shelf(zones["bonus"].label, rounds, 90),
        bands.piles([zones["bag"], zones["tower"]], tile),
    ]


def board(zones: dict[str, _core.Zone]) -> Iterator[str]:
    for index, spot in enumerate(zones["glazier"].spaces):
        column = [*_strip(zones[f"strip {index + 1}"]), *_window(zones[f"window {index + 1}"])]
        if spot.piece:
            column.append(at(0, 9, [element("path", d=_PAWN, fill=canvas.INK)]))
        yield at(_LEFT + index * _COLUMN, 0, column)
    yield from _track(zones["track"])
    if held := [tile(space.color, 0, 0) for space in zones["hand"].spaces]:
        yield label(14, _HAND_Y, zones["hand"].label, anchor="start", bold=True)
        yield at(54, _HAND_Y, bands.lined_up(held, _PITCH, 274))


def _printed(color: str, x: float, y: float) -> str:
    """An empty space of a strip. One without a color is a joker space."""
    if not color:
        parts = [element("path", d=_PANE, fill=canvas.CARD, stroke=canvas.INK)]
        return at(x, y, [*parts, label(0, 0, "J", 15, canvas.INK, bold=True)], scale=_SIZE / 26)
    glaze = GLAZES[color]
    tint = glaze.rim if color == "white" else glaze.fill
    parts = [
        element("path", d=_PANE, fill=tint, fill_opacity=0.2),
        element("path", d=glaze.symbol, fill="none", stroke=glaze.rim, opacity=0.7),
    ]
    return at(x, y, parts, scale=_SIZE / 26)


def _strip(strip: _core.Zone) -> Iterator[str]:
    if strip.note:  # on a tab, to show whose it is
        yield rectangle(6, _STRIP_Y - 14, 18, 58, 5, fill=canvas.HOLLOW, stroke=canvas.EDGE)
    if strip.spaces:
        height = len(strip.spaces) * _PITCH + 3
        yield rectangle(-14, _STRIP_Y - 14, 28, height, 6, fill=canvas.CARD, stroke=canvas.EDGE)
    for index, space in enumerate(strip.spaces):
        yield (tile if space.piece else _printed)(space.color, 0, _STRIP_Y + index * _PITCH)
    for index, letter in enumerate(strip.note):
        y = _STRIP_Y - 5 + index * 10
        if glaze := GLAZES.get(COLORS[letter]):
            yield at(19, y, [element("path", d=glaze.symbol, fill=glaze.rim)], scale=0.62)
        else:
            yield label(19, y, letter, 9, canvas.INK, bold=True)


def _window(window: _core.Zone) -> Iterator[str]:
    yield at(0, _NUMBER_Y, [element("circle", r=8, fill=canvas.INK)])
    yield label(0, _NUMBER_Y, str(window.number), 11, "#fff", bold=True)
    yield at(0, _FRAME_Y - 1, [element("path", d=_ARCH, fill=canvas.HOLLOW, stroke=canvas.EDGE)])
    for index, space in enumerate(window.spaces):
        y = _FRAME_Y + index * _PITCH
        bare = at(0, y, [element("path", d=_PANE, fill=canvas.CARD)], scale=_SIZE / 26)
        yield tile(space.color, 0, y) if space.piece else bare
    yield label(0, _VALUE_Y, f"+{window.spaces[0].value}", 12, canvas.ACTIVE, bold=True)


def _track(track: _core.Zone) -> Iterator[str]:
    yield label(14, _TRACK_Y, track.label, anchor="start", bold=True)
    for index, space in enumerate(track.spaces):
        here = canvas.LOSS if space.value else canvas.FAINT
        fill, ink = (here, "#fff") if space.piece else (canvas.HOLLOW, canvas.FAINT)
        cost = label(0, 0, str(space.value), 11, ink, bold=bool(space.piece))
        yield at(67 + index * 27.5, _TRACK_Y, [rectangle(-13, -10, 26, 20, 5, fill=fill), cost])
