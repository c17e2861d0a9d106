"""Sintra's table and palace in a terminal.

Each window is a row, so the strips to the right of the glazier, ``>``, are those below it. A small
letter is an empty space in that color, or with ``j`` a joker space.
"""

from __future__ import annotations

from rich.text import Text

from ... import _core
from ..._render.cells import draw, listed, parts_of, row_of, tint
from .letters import COLORS

_LABELS = 6
_STRIP = 5  # spaces


def shared(zone: _core.Zone, cell: int) -> list[Text]:
    if zone.kind == "bonus":
        return [Text(f"{space.value}:") + draw(space, cell) + Text(" ") for space in zone.spaces]
    return parts_of(zone, cell)


def board(zones: dict[str, _core.Zone], cell: int) -> list[Text]:
    wide, reverses = cell > 1, []
    rows = [Text("    Strip         Reverse Window" if wide else "   Strip Window", "bold")]
    for number, spot in enumerate(zones["glazier"].spaces, 1):
        strip, window = zones[f"strip {number}"], zones[f"window {number}"]
        row = Text.assemble((">" if spot.piece else " ", "bold"), f"{number} ")
        row += Text().join(draw(space, cell, space.printed.lower()) for space in strip.spaces)
        row.pad_right(3 + _STRIP * cell + 1 - len(row))
        reverse = Text.assemble(*((letter.lower(), tint(COLORS[letter])) for letter in strip.note))
        if wide:
            row += reverse + Text(" " * (_STRIP + 1 - len(reverse)))
        elif reverse:
            reverses.append(Text(f"{number} ") + reverse)
        rows.append(row + row_of(window.spaces, cell) + Text(f" +{window.spaces[0].value}"))

    if reverses:
        rows += [Text("Reverse", "dim"), *listed("", reverses, cell, 0)]
    track = [_cost(space) for space in zones["track"].spaces]
    rows += listed(zones["track"].label, track, cell, _LABELS)
    return rows + listed(zones["hand"].label, parts_of(zones["hand"], cell), cell, _LABELS, "")


def _cost(space: _core.Space) -> Text:
    cost = -(space.value or 0)
    return Text(f"[{cost}]", "bold") if space.piece else Text(str(cost), "dim")
