"""Duel's table and player board, as SVG. Each sun has its moon on its right."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator

from ... import _core
from ..._render import bands, canvas
from ..._render.canvas import at, element, label, rectangle
from . import pieces
from .pieces import tile

BOARD_HEIGHT = 236

_SIDE = 6  # of the dome, in spaces
_PITCH = 22
_SLOT = 51
# The centers of the lines' last column, of the dome's first, and of the top row and those below.
_LINES_X, _DOME_X, _TOP_Y, _FLOOR_Y, _CHIPS_Y = 146, 186, 26, 183, 214
_SUN, _NIGHT = "#fdf0c8", "#dde2f0"
_RADIUS = 42


def table(zones: dict[str, _core.Zone]) -> list[bands.Band]:
    def shelf(name: str, width: float) -> bands.Band:
        zone = zones[name]
        if name in ("chips", "spent"):
            return bands.shelf(zone.label, [pieces.chip(s.piece) for s in zone.spaces], 30, width)
        return bands.shelf(zone.label, [pieces.plate(s.piece) for s in zone.spaces], 56, width, 74)

    left = 250
    right = bands.WIDTH - left - bands.GAP
    stack, tablets = zones["stack"], zones["tablets"]
    return [
        _factories(zones),
        bands.abreast(shelf("chips", left), shelf("spent", right), left + bands.GAP),
        bands.abreast(shelf("display", left), shelf("hand", right), left + bands.GAP),
        bands.shelf(stack.label, [pieces.back(space.piece) for space in stack.spaces], 29),
        bands.shelf(tablets.label, [_tablet(space.piece) for space in tablets.spaces], 96),
        bands.piles([zones["bag"], zones["tower"]], tile),
    ]


def board(zones: dict[str, _core.Zone]) -> Iterator[str]:
    for row in range(_SIDE):
        y = _TOP_Y + _offset(row)
        yield from _line(zones[f"line {row + 1}"], y)
        yield label(_DOME_X + _offset(row), 4, str(row + 1), 11)
        yield label(331, y, str(row + 1), 11)
    yield from _dome(zones["dome"])
    yield label(15, _FLOOR_Y, "F", 11)
    for index, space in enumerate(zones["floor"].spaces):
        fill, ink = (canvas.FAINT, "#fff") if space.piece else (canvas.HOLLOW, canvas.FAINT)
        cost = label(0, 0, str(space.value), 11, ink, bold=bool(space.piece))
        yield at(37 + index * 25, _FLOOR_Y, [rectangle(-11, -11, 22, 22, 4, fill=fill), cost])
    if note := zones["dome"].note:
        yield label(_DOME_X + 62, _FLOOR_Y - 4, note)
    yield label(14, _CHIPS_Y, "Chips", anchor="start", bold=True)
    chips = [pieces.chip(space.piece) for space in zones["held"].spaces]
    yield at(54, _CHIPS_Y, bands.lined_up(chips, 29, 276))


def _factories(zones: dict[str, _core.Zone]) -> bands.Band:
    parts = [at(_RADIUS + 4, 48, _large(zones["large"], zones["center"]))]
    for sun in (zone for zone in zones.values() if zone.kind == "factory"):
        parts.append(at(98 + sun.number * 130, 48, _small(sun, zones[f"moon {sun.number}"])))
    return parts, 122


def _large(sun: _core.Zone, moon: _core.Zone) -> Iterator[str]:
    yield element("circle", r=_RADIUS + 4, fill=_SUN, stroke=canvas.EDGE)
    for index, space in enumerate(sun.spaces):
        spot = cmath.rect(27, math.radians(72 * index - 90))
        yield tile(space.color, spot.real, spot.imag, 23)
    yield label(0, 58, "L", bold=True)
    yield rectangle(50, -_RADIUS, 60, 2 * _RADIUS, 12, fill=_NIGHT, stroke=canvas.EDGE)
    for index, space in enumerate(moon.spaces):
        row, column = divmod(index, 2)
        yield bands.loose(space, tile, 67 + 26 * column, 26 * row - 26, 23)
    yield label(80, 58, "M", bold=True)


def _small(sun: _core.Zone, moon: _core.Zone) -> Iterator[str]:
    """The tiles under a moon's top one are smaller."""
    yield element("circle", r=_RADIUS - 2, fill=_SUN, stroke=canvas.EDGE)
    for index, space in enumerate(sun.spaces):
        if space.piece:
            yield tile(space.color, 26 * (index % 2) - 13, 26 * (index // 2) - 13, 23)
    yield label(0, 58, str(sun.number), bold=True)
    yield rectangle(43, -_RADIUS, 32, 2 * _RADIUS, 12, fill=_NIGHT, stroke=canvas.EDGE)
    for space, (y, size) in zip(moon.spaces, [(-24, 23), (4, 16), (24, 16)], strict=True):
        if space.piece:
            yield tile(space.color, 59, y, size)
    yield label(59, 58, "M", bold=True)


def _tablet(name: str) -> str:
    stone = rectangle(-44, -13, 88, 26, 7, fill=canvas.HOLLOW, stroke=canvas.EDGE)
    return stone + label(0, 0, name, 12, canvas.INK, bold=True)


def _offset(index: int) -> int:
    """Of a row or column from the first, with a gap between slots."""
    return index // 2 * _SLOT + index % 2 * _PITCH


def _line(line: _core.Zone, y: float) -> Iterator[str]:
    """The line being tiled has a large arrow."""
    yield label(15, y, str(line.number), 11)
    for index, space in enumerate(line.spaces):
        x = _LINES_X - index * _PITCH
        yield tile(space.color, x, y) if space.piece else pieces.hollow(x, y)
    arrow = element("path", d="M-3-5 4 0-3 5z", fill=canvas.ACTIVE if line.note else canvas.EDGE)
    yield at(164, y, [arrow], scale=1.7 if line.note else 1)


def _dome(dome: _core.Zone) -> Iterator[str]:
    for index, space in enumerate(dome.spaces):
        row, column = divmod(index, _SIDE)
        x, y = _DOME_X + _offset(column), _TOP_Y + _offset(row)
        if space.printed and row % 2 == column % 2 == 0:
            yield at(x + _PITCH / 2, y + _PITCH / 2, [pieces.bare_plate()])
        if not space.piece:
            yield pieces.printed(space.printed, x, y) if space.printed else pieces.hollow(x, y)
        else:
            yield tile(space.color, x, y) if space.color else pieces.special_tile(x, y)
