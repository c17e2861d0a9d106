"""The elements from which terminal drawings are made.

Color adds nothing that the letters do not say: a capital is a tile, and anything else is an empty
space. A cell is three columns wide, or one in a narrow terminal.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.text import Text

from .. import _core
from .palette import GLAZES

_MARKER_STYLE = "#000000 on #bcbcbc"


def tint(color: str, plain: str = "dim") -> str:
    return GLAZES[color].space_style if color else plain


def draw(space: _core.Space, cell: int, mark: str = ".") -> Text:
    """A space's piece, or else ``mark``."""
    if space.piece:
        style = GLAZES[space.color].tile_style if space.color else _MARKER_STYLE
        return Text.assemble((space.piece.center(cell), f"bold {style}"))
    if space.chosen:
        return Text.assemble(("?".center(cell), "bold reverse"))
    return Text.assemble((mark[:cell].center(cell), tint(space.color)))


def row_of(spaces: Iterable[_core.Space], cell: int) -> Text:
    return Text().join(draw(space, cell) for space in spaces)


def flow(items: Sequence[Text], gap: str, width: int) -> Text:
    """Set items side by side, and break lines only between them."""
    lines = [Text()]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(gap) + len(item) > width:
            lines.append(Text())
        lines[-1] += Text(gap) + item if lines[-1] else item
    return Text("\n").join(lines)
