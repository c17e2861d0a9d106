"""Summer Pavilion's tiles and player board, as SVG.

Angles are in degrees, clockwise from the right. A space is a rhombus with a sharp corner at its
star's center. Neighboring stars touch at two tips, and the gap between them is one more rhombus:
a pillar beside the center star, and a statue between outer stars.
"""

import cmath
import math
from collections import Counter
from collections.abc import Sequence

from ..._core import PavilionState
from ..._game.board import PavilionBoard
from ...reference._pavilion.components import CORNERS, EMPTY
from .. import canvas
from ..canvas import BOARD_WIDTH, Glaze, at, element, label
from .layout import CENTER_STAR, cost, enclosures, placement, printed_color, uncovered

BOARD_HEIGHT = 338
FACTORY_SPOTS: Sequence[tuple[float, float]] = ((0, -0.72), (-0.56, 0), (0.56, 0), (0, 0.72))

_GLAZES = {
    "P": Glaze("#8e55b8", "#633787", canvas.STAR),
    "G": Glaze("#3a9a55", "#256d3a", canvas.CROSS),
    "O": Glaze("#ee7f2b", "#b35712", canvas.SQUARE),
    "Y": canvas.YELLOW,
    "B": canvas.BLUE,
    "R": canvas.RED,
}
_BARE_EDGE = "#a3977e"
_SIDE = 33  # of a space, which is as wide
_LENGTH = _SIDE * math.sqrt(3)
_MIDDLE = complex(BOARD_WIDTH / 2, 146)
_CORNER_SPOTS = [_MIDDLE + complex(x, y) for y in (-122, 122) for x in (-142, 142)]
_HAND_Y = 314
_RHOMBUS = f"M{0.5 - _LENGTH / 2:.1f} 0 0-16 {_LENGTH / 2 - 0.5:.1f} 0 0 16z"  # lying along x
_LOOSE_TILE = "M0-17 13 0 0 17-13 0z"  # 26 wide, and stouter to leave room for its symbol
# A pillar, a statue and a window, by the tiles that each earns.
_ORNAMENTS = {
    1: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
    2: "M-8-4 0-10 8-4V8H-8z",
    3: "M-8 8V-2a8 8 0 0 1 16 0V8z",
}


def tile(color: str, x: float, y: float, size: float) -> str:
    glaze = _GLAZES[color]
    parts = [
        element("path", d=_LOOSE_TILE, fill=glaze.fill, stroke=glaze.rim, stroke_linejoin="round"),
        element("path", d="M0-15-11.5 0Q-3-5 0-15z", fill="#fff", opacity=0.3),
        at(0, 0, [_symbol(glaze)], scale=0.85),
    ]
    return at(x, y, parts, scale=size / 26)


def board(state: PavilionState, seat: int, last_move: int | None) -> list[str]:
    held = state.boards[seat]
    parts = [part for star in range(CENTER_STAR) for part in _ornaments(held, star)]
    for star, covered in enumerate(held.stars):
        for space, color in enumerate(covered):
            parts += _space(state, star, space) if color == EMPTY else _placed(star, space, color)
    for star, space in _ringed(state, seat, last_move):
        parts.append(_rhombus(star, space, fill="none", stroke=canvas.INK, stroke_width=3))
    for star in range(CENTER_STAR + 1):
        disc = element("circle", r=8, fill=canvas.INK, stroke=canvas.CARD)
        parts.append(_put(_star_center(star), disc, label(0, 0, str(star + 1), 10, "#fff")))
    for color, spot in zip(held.corners.ljust(CORNERS, EMPTY), _CORNER_SPOTS, strict=True):
        hollow = element("path", d=_LOOSE_TILE, fill=canvas.HOLLOW)
        parts.append(_put(spot, hollow if color == EMPTY else tile(color, 0, 0, 26)))
    return parts + _hand(held)


def _symbol(glaze: Glaze) -> str:
    return element("path", d=glaze.symbol, fill=glaze.symbol_fill)


def _put(point: complex, *parts: str, turn: float = 0) -> str:
    return at(point.real, point.imag, parts, turn=turn)


def _toward(angle: float, distance: float) -> complex:
    return cmath.rect(distance, math.radians(angle))


def _star_angle(star: int) -> int:
    return 60 * star - 120


def _star_center(star: int) -> complex:
    return _MIDDLE + (0 if star == CENTER_STAR else _toward(_star_angle(star), 3 * _SIDE))


def _space_angle(star: int, space: int) -> int:
    return 60 * space + (-90 if star == CENTER_STAR else _star_angle(star) + 90)


def _along(star: int, space: int, share: float) -> complex:
    """A point between a star's center (0) and a space's tip (1)."""
    return _star_center(star) + _toward(_space_angle(star, space), share * _LENGTH)


def _rhombus(star: int, space: int, **paint: str | float) -> str:
    shape = element("path", d=_RHOMBUS, stroke_linejoin="round", **paint)
    return _put(_along(star, space, 0.5), shape, turn=_space_angle(star, space))


def _placed(star: int, space: int, color: str) -> list[str]:
    glaze = _GLAZES[color]
    return [
        _rhombus(star, space, fill=glaze.fill, stroke=glaze.rim),
        _put(_along(star, space, 0.5), _symbol(glaze)),
    ]


def _space(state: PavilionState, star: int, space: int) -> list[str]:
    """The cost and, toward the tip, the printed color's symbol or else the space's number.

    On the colored side every space's number is its cost.
    """
    mark = ""
    if glaze := _GLAZES.get(printed_color(state, star)):
        shape = _rhombus(star, space, fill=glaze.fill, fill_opacity=0.16, stroke=glaze.fill)
        mark = at(0, 0, [element("path", d=glaze.symbol, fill=glaze.fill)], scale=0.5)
    else:
        shape = _rhombus(star, space, fill=canvas.HOLLOW, stroke=_BARE_EDGE)
        if not printed_color(state, 0):
            mark = label(0, 0, str(space + 1), 8)
    price = label(0, 0, str(cost(state, star, space)), 13, canvas.INK, bold=True)
    parts = [shape, _put(_along(star, space, 0.44), price)]
    return [*parts, _put(_along(star, space, 0.71), mark)] if mark else parts


def _ornaments(held: PavilionBoard, star: int) -> list[str]:
    """An outer star's pillar, statue and window. One that is enclosed is filled in."""
    center = _star_center(star)
    spots = {
        1: (center + _MIDDLE) / 2,
        2: (center + _star_center((star + 1) % CENTER_STAR)) / 2,
        3: center + _toward(_star_angle(star), 1.5 * _SIDE),
    }
    parts = []
    for tiles, around in enclosures(star).items():
        fill, ink = (canvas.CARD, canvas.ACTIVE)[:: 1 if uncovered(held, around) else -1]
        shape = element("path", d=_ORNAMENTS[tiles], fill=fill, stroke=canvas.ACTIVE)
        parts.append(_put(spots[tiles], shape, label(0, 0.5, f"+{tiles}", 8, ink, bold=True)))
    return parts


def _ringed(state: PavilionState, seat: int, last_move: int | None) -> list[tuple[int, int]]:
    """The space being paid for, or else the last one covered if only this seat can have done it."""
    if pending := placement(state, state.pending):
        return [pending[:2]] * (seat == state.to_move)
    if placed := placement(state, last_move):
        star, space, color = placed
        seats = range(len(state.scores))
        if [one for one in seats if state.boards[one].stars[star][space] == color] == [seat]:
            return [(star, space)]
    return []


def _hand(held: PavilionBoard) -> list[str]:
    parts = [label(14, _HAND_Y, "Hand", anchor="start", bold=True)]
    if not held.hand:
        parts.append(label(58, _HAND_Y, "passed" if held.passed else "empty", anchor="start"))
    for index, (color, count) in enumerate(Counter(held.hand).items()):
        x = 68 + index * 46
        parts.append(tile(color, x, _HAND_Y, 22))
        parts.append(label(x + 13, _HAND_Y, str(count), 13, canvas.INK, anchor="start", bold=True))
    return parts
