"""The table and player board of Queen's Garden in a terminal.

A free space shows its slot and direction, as in move text. A slot without an expansion has its
number in brackets, and a dot before each direction. A narrow terminal gets the slots one by one.
"""

from __future__ import annotations

from rich.text import Text

from ... import _core
from ..._render.cells import listed, parts_of, piece, tint
from .layout import DIRECTIONS, ORNAMENTS, PATTERNS, SLOTS, Spot, spot_of

_FEATURES = {"fountain": "~~", "pavilion": "/\\", "statue": "st", "bench": "be"}
_LABELS = 8


def shared(zone: _core.Zone, cell: int) -> list[Text]:
    if zone.kind == "place":
        parts = [Text(f"{zone.number}:"), *(_item(space) for space in zone.spaces)]
        parts += [Text(f"({zone.note})", "dim")] * bool(zone.note)
        return [Text(" ").join(parts)]
    if zone.kind == "wheel":
        return [_trait(space) for space in zone.spaces]
    return parts_of(zone, cell)


def board(zones: dict[str, _core.Zone], cell: int) -> list[Text]:
    slots, storage = [zones[name] for name in SLOTS], zones["storage"]
    rows = _whole(slots) if cell > 1 else _apart(slots)
    items = [_item(space) for space in storage.spaces] or [Text("empty", "dim")]
    rows += listed(storage.label, items, cell, _LABELS)
    rows += listed(zones["jokers"].label, parts_of(zones["jokers"], cell), cell, _LABELS)
    return rows + [Text(storage.note, "dim")] * bool(storage.note)


def _item(space: _core.Space) -> Text:
    item = piece(space.piece, space.color)
    return Text.assemble("[", item, "]") if space.chosen else item


def _trait(space: _core.Space) -> Text:
    name = space.piece if space.color else f"{space.piece} ({PATTERNS[space.piece]})"
    return Text.assemble((name, tint(space.color, plain="")), f" +{space.value}   ")


def _space(slot: _core.Zone, direction: int) -> Text:
    space = slot.spaces[direction]
    if space.piece:
        return piece(space.piece, space.color)
    if space.chosen:
        return Text("??", "bold reverse")
    if space.printed:
        return Text(_FEATURES[space.printed], "bold")
    if slot.idle:
        return Text(f".{direction}" if direction else f"({slot.number})", "dim")
    return Text(f"{slot.number}{direction}")


def _whole(slots: list[_core.Zone]) -> list[Text]:
    spaces = {spot: Text(_FEATURES[name], "bold") for spot, name in ORNAMENTS.items()}
    for slot in slots:
        spaces |= {spot_of(slot.number, n): _space(slot, n) for n in range(len(slot.spaces))}
    return _plotted(spaces)


def _apart(slots: list[_core.Zone]) -> list[Text]:
    rows, empty = [], []
    for slot in slots:
        if slot.idle and not any(space.chosen for space in slot.spaces):
            empty.append(Text(str(slot.number)))
            continue
        lines = _plotted({spot: _space(slot, n) for n, spot in enumerate(DIRECTIONS)})
        names = [f"{slot.number}: ", "   ", "   "]
        rows += [
            Text.assemble((name, "dim"), line) for name, line in zip(names, lines, strict=True)
        ]
    return rows + listed("Empty", empty, 1, _LABELS)


def _plotted(spaces: dict[Spot, Text]) -> list[Text]:
    """Two characters to a column."""
    left = min(x for x, _ in spaces)
    lines = {y: Text() for y in sorted({y for _, y in spaces})}
    for x, y in sorted(spaces):
        lines[y].pad_right(2 * (x - left) - len(lines[y]))
        lines[y].append_text(spaces[x, y])
    return list(lines.values())
