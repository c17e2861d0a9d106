"""The elements from which terminal drawings are made.

Color adds nothing that the letters do not say: a capital is a tile, and anything else is an empty
space. A cell is three columns wide, or one in a narrow terminal.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.text import Text

from .. import _core
from .palette import GLAZES

_COLORLESS_STYLE = "#000000 on #bcbcbc"


def tint(color: str, plain: str = "dim") -> str:
    return GLAZES[color].space_style if color else plain


def piece(text: str, color: str = "") -> Text:
    style = GLAZES[color].tile_style if color else _COLORLESS_STYLE
    return Text.assemble((text, f"bold {style}"))


def draw(space: _core.Space, cell: int, mark: str = ".") -> Text:
    """A space's piece, or else ``mark``."""
    if space.piece:
        return piece(space.piece.center(cell), space.color)
    if space.chosen:
        return Text.assemble(("?".center(cell), "bold reverse"))
    return Text.assemble((mark[:cell].center(cell), tint(space.color)))


def row_of(spaces: Iterable[_core.Space], cell: int) -> Text:
    return Text().join(draw(space, cell) for space in spaces)


def parts_of(zone: _core.Zone, cell: int) -> list[Text]:
    """A zone of the table in its usual form, split where a line may break."""
    if zone.form == "plate":
        return [Text(f"{zone.number}:") + row_of(zone.spaces, cell)]
    if zone.form == "piles":
        return [
            draw(pile, cell) + Text(f" {pile.count:<2}") if pile.color else Text(str(pile.count))
            for pile in zone.spaces
        ]
    return [draw(space, cell) for space in zone.spaces]


def floor_row(floor: _core.Zone, cell: int) -> Text:
    row = Text.assemble(("F ", "dim"))
    for space in floor.spaces:
        row.append((space.piece or ".").center(cell), "bold red" if space.piece else "dim")
    return row.append(f" {floor.note}", "red")


def listed(name: str, items: Sequence[Text], cell: int, indent: int, gap: str = " ") -> list[Text]:
    """A board's lines for items that follow a name, or none if there are no items."""
    lines = flow(items, gap, 10 * cell + 5 - indent).split()
    return [
        Text.assemble(((name * (index == 0)).ljust(indent), "dim"), line)
        for index, line in enumerate(lines)
        if line
    ]


def flow(items: Sequence[Text], gap: str, width: int) -> Text:
    """Set items side by side, and break lines only between them."""
    lines = [Text()]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(gap) + len(item) > width:
            lines.append(Text())
        lines[-1] += Text(gap) + item if lines[-1] else item
    return Text("\n").join(lines)
