"""The hexagons, table and player board of Queen's Garden, as SVG.

A hexagon bears its color's symbol and its name, and a free space its slot and direction.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from ... import _core
from ..._render import bands, canvas
from ..._render.canvas import BOARD_WIDTH, at, element, label, rectangle
from ..._render.palette import GLAZES
from .layout import ORNAMENTS, PATTERNS, SLOTS, Spot, is_expansion, spot_of

BOARD_HEIGHT = 376

_SIZE = 34  # of a hexagon, across its sides
_COLUMN, _ROW = 17.75, 30.75
_MIDDLE_Y, _STORAGE_Y = 142, 312
_STORED_ACROSS = 6  # in each of the storage's two rows
_HEXAGON = "M0-19.3 16.7-9.6V9.6L0 19.3-16.7 9.6V-9.6z"
_LAWN, _HEDGE, _STONE = "#e3edd3", "#9db584", "#7b7566"
_FEATURES = {
    "fountain": "M-10 3H10Q9 10 0 10-9 10-10 3zM-1 2Q-1-9-8-3-6-13 0-7 6-13 8-3 1-9 1 2z",
    "pavilion": "M0-12 11-3H8V7h2v3H-10V7h2V-3h-3zM-5-2V7h3.5V-2zM1.5-2V7H5V-2z",
    "statue": "M-7 11V7h3L-3-1-6-3-2-5a3.5 3.5 0 1 1 4 0L6-3 3-1 4 7H7v4z",
    "bench": "M-9-7H9v5H-9zM-11 0H11V3H8V8H5V3H-5V8H-8V3h-3z",
}


def tile(color: str, x: float, y: float, size: float = _SIZE, name: str = "") -> str:
    glaze = GLAZES[color]
    parts = [_hexagon(fill=glaze.fill, stroke=glaze.rim)]
    symbol = element("path", d=glaze.symbol, fill=glaze.symbol_fill)
    if name:
        parts.append(at(0, -8.5, [symbol], scale=0.7))
        parts.append(label(0, 4.5, name, 17 - 2 * len(name), glaze.symbol_fill, bold=True))
    else:
        parts.append(at(0, 0, [symbol], scale=1.3))
    return at(x, y, parts, scale=size / _SIZE)


def table(zones: dict[str, _core.Zone]) -> list[bands.Band]:
    places = [zone for zone in zones.values() if zone.kind == "place"]
    pitch = min(100, (bands.WIDTH + 4) / len(places))
    display = [
        at(bands.WIDTH / 2 + (index - (len(places) - 1) / 2) * pitch, 44, _place(place))
        for index, place in enumerate(places)
    ]
    return [
        (display, 114),
        bands.shelf(zones["wheel"].label, [_trait(space) for space in zones["wheel"].spaces], 150),
        bands.piles([zone for zone in zones.values() if zone.form == "piles"], tile),
    ]


def board(zones: dict[str, _core.Zone]) -> Iterator[str]:
    for spot, ornament in ORNAMENTS.items():
        yield _put(spot, element("path", d=_FEATURES[ornament], fill=_STONE))
    chosen = []
    for slot in (zones[name] for name in SLOTS):
        for direction, space in enumerate(slot.spaces):
            spot = spot_of(slot.number, direction)
            yield _put(spot, _space(slot, direction, space))
            if space.chosen:
                chosen.append(_put(spot, _outline()))
    yield from chosen  # over their neighbors
    yield from _storage(zones["storage"], zones["jokers"].spaces[0].count)


def _hexagon(**paint: str | float) -> str:
    return element("path", d=_HEXAGON, stroke_linejoin="round", **paint)


def _outline() -> str:
    return _hexagon(fill="none", stroke=canvas.INK, stroke_width=3.5)


def _put(spot: Spot, part: str) -> str:
    return at(BOARD_WIDTH / 2 + spot[0] * _COLUMN, _MIDDLE_Y + spot[1] * _ROW, [part])


def _item(space: _core.Space) -> str:
    """One that is printed on an expansion is set in a lawn."""
    if not is_expansion(space.piece):
        return tile(space.color, 0, 0, name=space.piece)
    return _hexagon(fill=_LAWN, stroke=_HEDGE) + tile(space.color, 0, 0, _SIZE - 4, space.piece)


def _place(place: _core.Zone) -> Iterator[str]:
    fill = canvas.HOLLOW if place.idle else canvas.CARD
    yield rectangle(-41, -44, 82, 88, 12, fill=fill, stroke="none" if place.idle else canvas.EDGE)
    for index, space in enumerate(place.spaces):
        if is_expansion(space.piece):
            yield at(0, 0, [_item(space)], scale=1.8)
        else:
            yield at(37 * (index % 2) - 18.5, 41 * (index // 2) - 20.5, [_item(space)])
    yield label(0, 55, f"{place.number}" + f": {place.note}" * bool(place.note), bold=True)


def _trait(space: _core.Space) -> str:
    if space.color:
        sample = tile(space.color, -56, 0, 26)
    else:
        number = label(0, 0, str(PATTERNS[space.piece]), 18, canvas.INK, bold=True)
        sample = at(-56, 0, [_hexagon(fill=canvas.CARD, stroke=canvas.INK), number], scale=0.76)
    return sample + label(-36, 0, f"{space.piece} +{space.value}", 13, canvas.INK, anchor="start")


def _space(slot: _core.Zone, direction: int, space: _core.Space) -> str:
    if space.piece:
        return _item(space)
    if space.printed:
        feature = element("path", d=_FEATURES[space.printed], fill="#fff", fill_rule="evenodd")
        return _hexagon(fill=_STONE) + feature
    name = f"{slot.number}{direction}"
    if slot.idle:
        outline = _hexagon(fill="none", stroke=canvas.EDGE, stroke_dasharray="2 3")
        return outline + (label(0, 0, name, 9) if direction else label(0, 0, name[0], 17))
    return _hexagon(fill=_LAWN, stroke=_HEDGE) + label(0, 0, name, 12, canvas.INK)


def _storage(storage: _core.Zone, jokers: int) -> Iterator[str]:
    """Tiles and jokers on the left, and expansions on the right."""
    yield label(14, _STORAGE_Y + 10, storage.label, anchor="start", bold=True)
    if storage.note:
        yield label(14, _STORAGE_Y + 27, storage.note, 12, canvas.LOSS, anchor="start")
    tiles: list[str] = []
    expansions: list[str] = []
    for space in storage.spaces:
        kind = expansions if is_expansion(space.piece) else tiles
        kind.append(_item(space) + _outline() * space.chosen)
    tiles += [
        _hexagon(fill="#c9ccd2", stroke=_STONE) + label(0, 0, "joker", 10, canvas.INK)
    ] * jokers
    spots = [(86 + 35 * n, row) for row in range(2) for n in range(_STORED_ACROSS)]
    for parts, room in (tiles, spots), (expansions, [(310, 0), (310, 1)]):
        filled = itertools.chain(parts, itertools.repeat(_hexagon(fill=canvas.HOLLOW)))
        for (x, row), part in zip(room, filled, strict=False):
            yield at(x, _STORAGE_Y + 38 * row, [part], scale=0.94)
