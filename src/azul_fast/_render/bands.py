"""The zones of the table as SVG, in bands across a picture. An edition chooses and orders them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .. import _core
from . import canvas
from .canvas import BOARD_WIDTH, at, element, label, rectangle

GAP = 12
WIDTH = 2 * BOARD_WIDTH + GAP

_LABELS = 62  # the width of the column that names each row
_PITCH = 27
_ROW = 36
_MARKER = "*"

Band = tuple[list[str], float]  # parts drawn down from the origin, and their height
Tile = Callable[[str, float, float, float], str]  # draws a color, by its center and width
Spots = Sequence[tuple[float, float]]  # the centers of a plate's tiles, in tile widths from its own


def usual(zones: dict[str, _core.Zone], tile: Tile, spots: Spots) -> list[Band]:
    """The plates, then the trays, then the piles."""
    return [
        plates([zone for zone in zones.values() if zone.form == "plate"], tile, spots),
        *(tray(zone, tile) for zone in zones.values() if zone.form == "tray"),
        piles([zone for zone in zones.values() if zone.form == "piles"], tile),
    ]


def plates(zones: Sequence[_core.Zone], tile: Tile, spots: Spots) -> Band:
    pitch = min(100, WIDTH / len(zones))
    radius = pitch / 2 - 3
    size = min(26, radius * 0.63)
    parts = []
    for index, zone in enumerate(zones):
        plate = [element("circle", r=radius, fill=canvas.CARD, stroke=canvas.EDGE)]
        for space, (x, y) in zip(zone.spaces, spots, strict=True):
            if space.piece:
                plate.append(tile(space.color, x * size, y * size, size))
        plate.append(label(0, radius + 11, str(zone.number), bold=True))
        parts.append(at(WIDTH / 2 + (index - (len(zones) - 1) / 2) * pitch, radius, plate))
    return parts, 2 * radius + 26


def tray(zone: _core.Zone, tile: Tile) -> Band:
    """Loose tiles and the marker, in as many rows as they need."""
    across = (WIDTH - _LABELS - 12) // _PITCH
    height = _ROW * max(1, -(-len(zone.spaces) // across)) + 4
    parts = _frame(zone.label, 2 + _ROW / 2, WIDTH, height)
    for index, space in enumerate(zone.spaces):
        row, column = divmod(index, across)
        parts.append(loose(space, tile, _LABELS + 21 + column * _PITCH, 2 + (row + 0.5) * _ROW, 24))
    return parts, height + 6


def loose(space: _core.Space, tile: Tile, x: float, y: float, size: float) -> str:
    """A tile or the marker."""
    return canvas.marker(x, y, size) if space.piece == _MARKER else tile(space.color, x, y, size)


def shelf(
    name: str, pieces: Sequence[str], pitch: float, width: float = WIDTH, height: float = _ROW + 4
) -> Band:
    """One named row of pieces of any kind."""
    row = at(_LABELS + 7, height / 2, lined_up(pieces, pitch, width - _LABELS - 14))
    return [*_frame(name, height / 2, width, height), row], height + 6


def lined_up(pieces: Sequence[str], pitch: float, width: float) -> list[str]:
    """Pieces that were drawn around the origin, from there to the right. They shrink to fit."""
    scale = min(1, width / (pitch * max(1, len(pieces))))
    return [at((n + 0.5) * pitch * scale, 0, [one], scale=scale) for n, one in enumerate(pieces)]


def abreast(left: Band, right: Band, x: float) -> Band:
    """Two bands as one. The second begins at ``x``."""
    return [*left[0], at(x, 0, right[0])], max(left[1], right[1])


def piles(zones: Sequence[_core.Zone], tile: Tile) -> Band:
    """A pile without a color is only a count."""
    parts = []
    for column, zone in enumerate(zones):
        left = column * (WIDTH + GAP) / len(zones)
        parts.append(label(left, 14, zone.label, anchor="start", bold=True))
        for index, pile in enumerate(zone.spaces):
            x = left + _LABELS + index * 46
            if pile.color:
                parts.append(tile(pile.color, x + 9, 14, 17))
                x += 21
            parts.append(label(x, 14, str(pile.count), 12, canvas.INK, anchor="start"))
    return parts, 38


def _frame(name: str, name_y: float, width: float, height: float) -> list[str]:
    return [
        label(0, name_y, name, anchor="start", bold=True),
        rectangle(_LABELS, 0, width - _LABELS, height, 10, fill=canvas.CARD, stroke=canvas.EDGE),
    ]
