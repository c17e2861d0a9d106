"""Summer Pavilion's player board in a terminal.

Each star is a row, whose ends touch. A digit is an empty space's cost. ``Bonus`` lists the spaces
that would now enclose a pillar, statue or window, and the tiles that they would earn.
"""

from __future__ import annotations

from collections import Counter

from rich.text import Text

from ... import _core
from ..._render.cells import draw, listed, parts_of, tint

_LABELS = 9  # the width of the first column, where there is room for it

shared = parts_of


def board(zones: dict[str, _core.Zone], cell: int) -> list[Text]:
    wide, bonuses = cell > 1, []
    numbers = "".join(str(space).center(cell) for space in range(1, 7))
    rows = [Text(("Space".ljust(_LABELS) if wide else "  ") + numbers, "bold")]
    for star in (zone for zone in zones.values() if zone.kind == "star"):
        style = tint(star.label if star.spaces[0].printed else "")
        row = Text.assemble((f"{star.number} " + f"{star.label:<7}" * wide, style))
        for number, space in enumerate(star.spaces, 1):
            row += draw(space, cell, str(space.value))
            if space.note:
                bonuses.append(Text(f" S{star.number}{number}{space.note}"))
        rows.append(row)

    hand = _counted(zones["hand"], cell) or [Text(zones["hand"].note or "empty", "dim")]
    rows += _listed("Hand", hand, cell) + _listed("Corners", _counted(zones["corners"], cell), cell)
    return rows + _listed("Bonus", bonuses, cell)


def _counted(zone: _core.Zone, cell: int) -> list[Text]:
    counts = Counter(space.piece for space in zone.spaces for _ in range(space.count))
    kinds = {space.piece: space for space in zone.spaces if space.piece}
    return [draw(space, cell) + Text(f"{counts[piece]:<2}") for piece, space in kinds.items()]


def _listed(name: str, items: list[Text], cell: int) -> list[Text]:
    return listed(name, items, cell, _LABELS, " " * (cell > 1))
