"""Summer Pavilion's tiles and player board, as SVG.

Angles are in degrees, clockwise from the right. A space is a rhombus with a sharp corner at its
star's center. Neighboring stars touch at two tips, and the gap between them is one more rhombus:
a pillar beside the center star, and a statue between outer stars.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator

from ... import _core
from ..._render import bands, canvas
from ..._render.canvas import BOARD_WIDTH, at, element, label
from ..._render.palette import GLAZES, Glaze

BOARD_HEIGHT = 338

_PLATE_SPOTS = [(0, -0.72), (-0.56, 0), (0.56, 0), (0, 0.72)]
_CENTER_STAR = 6
_BARE_EDGE = "#a3977e"
_SIDE = 33  # of a space, which is as wide
_LENGTH = _SIDE * math.sqrt(3)
_MIDDLE = complex(BOARD_WIDTH / 2, 146)
_CORNER_SPOTS = [_MIDDLE + complex(x, y) for y in (-122, 122) for x in (-142, 142)]
_HAND_Y = 314
_RHOMBUS = f"M{0.5 - _LENGTH / 2:.1f} 0 0-16 {_LENGTH / 2 - 0.5:.1f} 0 0 16z"  # lying along x
_LOOSE_TILE = "M0-17 13 0 0 17-13 0z"  # 26 wide, and stouter to leave room for its symbol
_ORNAMENTS = {
    "pillar": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
    "statue": "M-8-4 0-10 8-4V8H-8z",
    "window": "M-8 8V-2a8 8 0 0 1 16 0V8z",
}


def tile(color: str, x: float, y: float, size: float) -> str:
    glaze = GLAZES[color]
    parts = [
        element("path", d=_LOOSE_TILE, fill=glaze.fill, stroke=glaze.rim, stroke_linejoin="round"),
        element("path", d="M0-15-11.5 0Q-3-5 0-15z", fill="#fff", opacity=0.3),
        at(0, 0, [_symbol(glaze)], scale=0.85),
    ]
    return at(x, y, parts, scale=size / 26)


def table(zones: dict[str, _core.Zone]) -> list[bands.Band]:
    return bands.usual(zones, tile, _PLATE_SPOTS)


def board(zones: dict[str, _core.Zone]) -> Iterator[str]:
    yield from (_ornament(zone) for zone in zones.values() if zone.kind in _ORNAMENTS)
    stars = [zone.spaces for zone in zones.values() if zone.kind == "star"]
    spaces = [(star, n, space) for star, ring in enumerate(stars) for n, space in enumerate(ring)]
    numbered = any(space.value != n + 1 for _, n, space in spaces)
    for star, n, space in spaces:
        yield from _placed(star, n, space) if space.piece else _empty(star, n, space, numbered)
    for star, n, space in spaces:
        if space.chosen:
            yield _rhombus(star, n, fill="none", stroke=canvas.INK, stroke_width=3)
    for star in range(len(stars)):
        disc = element("circle", r=8, fill=canvas.INK, stroke=canvas.CARD)
        yield _put(_star_center(star), disc, label(0, 0, str(star + 1), 10, "#fff"))
    for space, spot in zip(zones["corners"].spaces, _CORNER_SPOTS, strict=True):
        hollow = element("path", d=_LOOSE_TILE, fill=canvas.HOLLOW)
        yield _put(spot, tile(space.color, 0, 0, 26) if space.piece else hollow)
    yield from _hand(zones["hand"])


def _symbol(glaze: Glaze) -> str:
    return element("path", d=glaze.symbol, fill=glaze.symbol_fill)


def _put(point: complex, *parts: str, turn: float = 0) -> str:
    return at(point.real, point.imag, parts, turn=turn)


def _toward(angle: float, distance: float) -> complex:
    return cmath.rect(distance, math.radians(angle))


def _star_angle(star: int) -> int:
    return 60 * star - 120


def _star_center(star: int) -> complex:
    return _MIDDLE + (0 if star == _CENTER_STAR else _toward(_star_angle(star), 3 * _SIDE))


def _space_angle(star: int, n: int) -> int:
    return 60 * n + (-90 if star == _CENTER_STAR else _star_angle(star) + 90)


def _along(star: int, n: int, share: float) -> complex:
    """A point between a star's center (0) and a space's tip (1)."""
    return _star_center(star) + _toward(_space_angle(star, n), share * _LENGTH)


def _rhombus(star: int, n: int, **paint: str | float) -> str:
    shape = element("path", d=_RHOMBUS, stroke_linejoin="round", **paint)
    return _put(_along(star, n, 0.5), shape, turn=_space_angle(star, n))


def _placed(star: int, n: int, space: _core.Space) -> Iterator[str]:
    glaze = GLAZES[space.color]
    yield _rhombus(star, n, fill=glaze.fill, stroke=glaze.rim)
    yield _put(_along(star, n, 0.5), _symbol(glaze))


def _empty(star: int, n: int, space: _core.Space, numbered: bool) -> Iterator[str]:
    """The cost and, toward the tip, the printed color's symbol or the space's number."""
    tip = _along(star, n, 0.71)
    if glaze := GLAZES.get(space.color):
        yield _rhombus(star, n, fill=glaze.fill, fill_opacity=0.16, stroke=glaze.fill)
        yield at(tip.real, tip.imag, [element("path", d=glaze.symbol, fill=glaze.fill)], scale=0.5)
    else:
        yield _rhombus(star, n, fill=canvas.HOLLOW, stroke=_BARE_EDGE)
    if numbered:
        yield _put(tip, label(0, 0, str(n + 1), 8))
    yield _put(_along(star, n, 0.44), label(0, 0, str(space.value), 13, canvas.INK, bold=True))


def _ornament(zone: _core.Zone) -> str:
    """One that is enclosed is filled in."""
    star, (space,) = zone.number - 1, zone.spaces
    center = _star_center(star)
    spots = {
        "pillar": (center + _MIDDLE) / 2,
        "statue": (center + _star_center((star + 1) % _CENTER_STAR)) / 2,
        "window": center + _toward(_star_angle(star), 1.5 * _SIDE),
    }
    fill, ink = (canvas.ACTIVE, canvas.CARD) if space.piece else (canvas.CARD, canvas.ACTIVE)
    shape = element("path", d=_ORNAMENTS[zone.kind], fill=fill, stroke=canvas.ACTIVE)
    return _put(spots[zone.kind], shape, label(0, 0.5, f"+{space.value}", 8, ink, bold=True))


def _hand(hand: _core.Zone) -> Iterator[str]:
    yield label(14, _HAND_Y, hand.label, anchor="start", bold=True)
    if not hand.spaces:
        yield label(58, _HAND_Y, hand.note or "empty", anchor="start")
    for index, pile in enumerate(hand.spaces):
        x = 68 + index * 46
        yield tile(pile.color, x, _HAND_Y, 22)
        yield label(x + 13, _HAND_Y, str(pile.count), 13, canvas.INK, anchor="start", bold=True)
