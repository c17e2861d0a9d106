"""Duel's table and player board in a terminal.

A small letter is an empty space of a plate, and a dot on the dome has no plate yet. Plates and
chips go by their names in move text. A moon's covered tiles are in brackets, from the top down.
"""

from __future__ import annotations

from rich.text import Text

from ... import _core
from ..._render.cells import draw, floor_row, listed, parts_of, piece, row_of
from .letters import COLORS, FACE_DOWN

_SIDE = 6  # of the dome, in spaces


def shared(zone: _core.Zone, cell: int) -> list[Text]:
    if zone.kind in ("chips", "display", "stack", "hand", "spent"):
        return [_spelled(space.piece) + Text(" ") for space in zone.spaces]
    if zone.kind == "tablets":
        return [Text(f"{space.piece} ") for space in zone.spaces]
    if zone.kind == "large" and zone.spaces:
        return [Text("L:") + row_of(zone.spaces, cell)]
    if zone.kind == "moon":
        top, *others = zone.spaces
        under = Text().join(draw(space, 1) for space in others if space.piece)
        moon = Text(f"{zone.number}:") + draw(top, cell)
        if under:
            moon += Text.assemble("(", under, ")")
        moon.pad_right(2 + 4 * cell - len(moon))  # under its sun
        return [moon]
    return parts_of(zone, cell)


def board(zones: dict[str, _core.Zone], cell: int) -> list[Text]:
    gap, dome = " " * (cell > 1), zones["dome"]
    indent = 15 if gap else 9
    numbers = [Text(str(column + 1).center(cell), "dim") for column in range(_SIDE)]
    rows = [Text(" " * indent) + _in_slots(numbers, gap)]
    for index in range(_SIDE):
        line = zones[f"line {index + 1}"]
        tiles = Text(gap).join(draw(space, 1) for space in reversed(line.spaces))
        tiles.pad_left(indent - 3 - len(gap) - len(tiles))
        arrow = ("?", "bold reverse") if line.note else (">", "dim")
        spaces = dome.spaces[index * _SIDE :][:_SIDE]
        cells = [draw(space, cell, space.printed.lower() or ".") for space in spaces]
        rows.append(
            Text.assemble((f"{index + 1} ", "dim"), tiles, gap, arrow, _in_slots(cells, gap))
        )
    rows.append(floor_row(zones["floor"], cell))
    rows += listed("Chips", [_spelled(space.piece) for space in zones["held"].spaces], cell, 6)
    return rows + listed("", [Text(word, "dim") for word in dome.note.split()], cell, 0)


def _in_slots(cells: list[Text], gap: str) -> Text:
    return Text(gap).join(left + right for left, right in zip(cells[::2], cells[1::2], strict=True))


def _spelled(name: str) -> Text:
    if name == FACE_DOWN:
        return Text.assemble((name, "dim"))
    return Text().join(piece(letter, COLORS.get(letter, "")) for letter in name)
