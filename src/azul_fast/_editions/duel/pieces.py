"""Duel's tiles, plates and chips, as SVG. Those without a position lie around the origin."""

from ..._render import canvas
from ..._render.canvas import at, element, label, rectangle
from ..._render.palette import GLAZES
from .letters import COLORS, FACE_DOWN

SIZE = 21  # of a space

_CLOCKWISE = [(-11, -11), (11, -11), (11, 11), (-11, 11)]
_GOLD = "#8a6a14"


def tile(color: str, x: float, y: float, size: float = SIZE) -> str:
    glaze = GLAZES[color]
    parts = [
        _square(fill=glaze.fill, stroke=glaze.rim),
        element("path", d="M-11 3V-7q0-4 4-4H9Q-6-8-11 3z", fill="#fff", opacity=0.28),
        element("path", d=glaze.symbol, fill=glaze.symbol_fill),
    ]
    return at(x, y, parts, scale=size / 26)


def special_tile(x: float, y: float) -> str:
    parts = [_square(fill=_GOLD, stroke=canvas.INK), label(0, 0, "S", 16, "#fff", bold=True)]
    return at(x, y, parts, scale=SIZE / 26)


def hollow(x: float, y: float) -> str:
    return at(x, y, [_square(fill=canvas.HOLLOW)], scale=SIZE / 26)


def printed(letter: str, x: float, y: float) -> str:
    """An empty space of a plate: a color, or else special or wild."""
    if letter in COLORS:
        glaze = GLAZES[COLORS[letter]]
        parts = [
            _square(fill=glaze.fill, opacity=0.25),
            element("path", d=glaze.symbol, fill="none", stroke=glaze.rim, opacity=0.8),
        ]
    else:
        ink = _GOLD if letter == "S" else canvas.FAINT
        parts = [_square(fill="#fff", stroke=ink), label(0, 0, letter, 15, ink, bold=True)]
    return at(x, y, parts, scale=SIZE / 26)


def bare_plate() -> str:
    return rectangle(-24, -24, 48, 48, 6, fill=canvas.CARD, stroke=canvas.FAINT)


def plate(name: str) -> str:
    """A face over its name, or a back."""
    if len(name) == 1:
        return at(0, 0, [back(name)], scale=1.8)
    spaces = (printed(letter, x, y) for letter, (x, y) in zip(name, _CLOCKWISE, strict=True))
    return at(0, -7, [bare_plate(), *spaces]) + label(0, 26, name, 11, canvas.INK, bold=True)


def back(name: str) -> str:
    if name == FACE_DOWN:
        return _square(fill=canvas.EDGE)
    return _square(fill=canvas.FAINT) + label(0, 0, name, 14, "#fff", bold=True)


def chip(name: str) -> str:
    """A disc of one color, or of two halves."""
    if name == FACE_DOWN:
        return element("circle", r=13, fill=canvas.EDGE) + label(0, 0, "?", 13, bold=True)
    glazes = [GLAZES[COLORS[letter]] for letter in name]
    parts = [element("circle", r=13, fill=glazes[0].fill)]
    parts += [element("path", d="M0-13a13 13 0 0 1 0 26z", fill=one.fill) for one in glazes[1:]]
    for index, glaze in enumerate(glazes):
        symbol = element("path", d=glaze.symbol, fill=glaze.symbol_fill)
        parts.append(at(12.5 * (index - (len(glazes) - 1) / 2), 0, [symbol], scale=0.7))
    return "".join(parts)


def _square(**paint: str | float) -> str:
    return rectangle(-12.5, -12.5, 25, 25, 5, **paint)
