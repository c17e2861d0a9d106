"""The elements from which terminal drawings are made.

Color adds nothing that the letters do not say: a capital is a tile, and anything else is an empty
space. A cell is three columns wide, or one in a narrow terminal.
"""

from collections.abc import Iterable, Sequence

from rich.text import Text

_TILE_STYLES = {
    "B": "bold bright_white on #005fd7",
    "Y": "bold #000000 on #ffd700",
    "R": "bold bright_white on #d70000",
    "K": "bold bright_white on #3a3a3a",
    "W": "bold #000000 on #d7ffff",
    "P": "bold bright_white on #8700af",
    "G": "bold bright_white on #008700",
    "O": "bold #000000 on #ff8700",
    "*": "bold #000000 on #bcbcbc",
}
SPACE_STYLES = {
    "B": "#5f87d7",
    "Y": "#af8700",
    "R": "#d75f5f",
    "K": "#767676",
    "W": "#5fafaf",
    "P": "#af5fd7",
    "G": "#5faf5f",
    "O": "#d75f00",
}


def tiles(letters: Iterable[str], cell: int = 3) -> Text:
    return Text.assemble(*((letter.center(cell), _TILE_STYLES[letter]) for letter in letters))


def spaces(count: int, cell: int = 3) -> Text:
    return Text.assemble((".".center(cell) * count, "dim"))


def flow(items: Sequence[Text], gap: str, width: int) -> Text:
    """Set items side by side, and break lines only between them."""
    lines = [Text()]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(gap) + len(item) > width:
            lines.append(Text())
        lines[-1] += Text(gap) + item if lines[-1] else item
    return Text("\n").join(lines)
