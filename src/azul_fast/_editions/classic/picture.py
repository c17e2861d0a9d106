"""The original game's tiles and player board, as SVG."""

from __future__ import annotations

from collections.abc import Iterator

from ... import _core
from ..._render import bands, canvas
from ..._render.canvas import at, element, label, rectangle
from ..._render.palette import GLAZES

BOARD_HEIGHT = 192

_PLATE_SPOTS = [(x, y) for y in (-0.54, 0.54) for x in (-0.54, 0.54)]
_SIZE = 26
_PITCH = 28
# The centers of the lines' last column, of the wall's first, and of the top row and the floor.
_LINES_X, _WALL_X, _TOP_Y, _FLOOR_Y = 153, 201, 14, 167
_FLOOR_X = _LINES_X - 4 * _PITCH


def tile(color: str, x: float, y: float, size: float = _SIZE) -> str:
    glaze = GLAZES[color]
    parts = [
        _square(fill=glaze.fill, stroke=glaze.rim),
        element("path", d="M-11 3V-7q0-4 4-4H9Q-6-8-11 3z", fill="#fff", opacity=0.28),
        element("path", d=glaze.symbol, fill=glaze.symbol_fill),
    ]
    return at(x, y, parts, scale=size / _SIZE)


def table(zones: dict[str, _core.Zone]) -> list[bands.Band]:
    return bands.usual(zones, tile, _PLATE_SPOTS)


def board(zones: dict[str, _core.Zone]) -> Iterator[str]:
    for row in range(5):
        y = _TOP_Y + row * _PITCH
        yield label(17, y, str(row + 1), 11)
        for index, space in enumerate(zones[f"line {row + 1}"].spaces):
            yield _space(space, _LINES_X - index * _PITCH, y)
        arrow = element("path", d="M-3-5 4 0-3 5z", fill=canvas.EDGE)
        yield at((_LINES_X + _WALL_X) / 2, y, [arrow])
        for column, space in enumerate(zones[f"wall {row + 1}"].spaces):
            yield _space(space, _WALL_X + column * _PITCH, y)
            if space.value:
                yield _factor(space.value, _WALL_X + column * _PITCH, y)
    if not all(space.printed for space in zones["wall 1"].spaces):  # so moves name columns
        y = _TOP_Y + 5 * _PITCH - 8
        yield from (label(_WALL_X + n * _PITCH, y, str(n + 1), 9) for n in range(5))
    yield from _floor(zones["floor"])


def _square(**paint: str | float) -> str:
    return rectangle(-12.5, -12.5, 25, 25, 5, **paint)


def _space(space: _core.Space, x: float, y: float) -> str:
    if space.piece:
        return tile(space.color, x, y)
    if not space.printed:
        return at(x, y, [_square(fill=canvas.HOLLOW)])
    glaze = GLAZES[space.color]
    tint = glaze.rim if space.color == "white" else glaze.fill
    outline = element("path", d=glaze.symbol, fill="none", stroke=glaze.rim, opacity=0.5)
    return at(x, y, [_square(fill=tint, opacity=0.15), outline])


def _factor(factor: int, x: float, y: float) -> str:
    badge = rectangle(-8, -5, 16, 10, 5, fill=canvas.INK, stroke=canvas.CARD)
    times = f"\N{MULTIPLICATION SIGN}{factor}"
    return at(x + 6, y + 9, [badge, label(0, 0, times, 8, "#fff", bold=True)])


def _floor(floor: _core.Zone) -> Iterator[str]:
    yield label(17, _FLOOR_Y, floor.label, 11)
    for index, space in enumerate(floor.spaces):
        fill, ink = (canvas.FAINT, "#fff") if space.piece else (canvas.HOLLOW, canvas.FAINT)
        cost = label(0, 0, str(space.value), 11, ink, bold=bool(space.piece))
        yield at(_FLOOR_X + index * _PITCH, _FLOOR_Y, [_square(fill=fill), cost])
    if floor.note:
        x = _FLOOR_X + len(floor.spaces) * _PITCH - 6
        yield label(x, _FLOOR_Y, floor.note, 14, canvas.LOSS, anchor="start", bold=True)
