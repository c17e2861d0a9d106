"""The original game's player board in a terminal.

A small letter is an empty space printed in that color, and a dot is any other empty space.
"""

from __future__ import annotations

from rich.text import Text

from ... import _core
from ..._render.cells import draw, floor_row, parts_of, row_of

shared = parts_of


def board(zones: dict[str, _core.Zone], cell: int) -> list[Text]:
    rows = []
    for number in range(1, 6):
        row = Text.assemble((f"{number} ", "dim"), " " * cell * (5 - number))
        row += row_of(reversed(zones[f"line {number}"].spaces), cell)
        row.append(" > ", "dim")
        for space in zones[f"wall {number}"].spaces:
            row += draw(space, cell, f"{space.printed.lower() or '.'}{space.value or ''}")
        rows.append(row)
    return [*rows, floor_row(zones["floor"], cell)]
