"""The elements from which pictures are made, as SVG text.

Nothing here has an id, a class or a style sheet, so any number of pictures can share a page.
"""

import html
import unicodedata
from collections.abc import Iterable

PAPER = "#f3ede1"
CARD = "#fffcf5"
HOLLOW = "#e9e1d1"
EDGE = "#cfc4ad"
INK = "#2b2d35"
FAINT = "#6e6656"
ACTIVE = "#1f8582"
LOSS = "#b5382d"

BOARD_WIDTH = 340


def element(name: str, content: str = "", /, **attributes: str | float) -> str:
    """``content`` is markup. An underscore in an attribute's name stands for a hyphen."""
    listed = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{listed}>{content}</{name}>" if content else f"<{name}{listed}/>"


def at(x: float, y: float, parts: Iterable[str], *, scale: float = 1, turn: float = 0) -> str:
    """Move parts that were drawn around the origin. ``turn`` is in degrees, clockwise."""
    transform = f"translate({_value(x)} {_value(y)})"
    transform += f"rotate({_value(turn)})" * (turn != 0) + f"scale({_value(scale)})" * (scale != 1)
    return element("g", "".join(parts), transform=transform)


def rectangle(
    x: float, y: float, width: float, height: float, radius: float, **paint: str | float
) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def label(
    x: float,
    y: float,
    text: str,
    size: float = 12,
    fill: str = FAINT,
    *,
    anchor: str = "middle",
    bold: bool = False,
) -> str:
    """A line of text whose capitals are centered on ``y``."""
    style = {"text_anchor": anchor} | ({"font_weight": "bold"} if bold else {})
    content = html.escape(text)
    return element("text", content, x=x, y=y + 0.36 * size, font_size=size, fill=fill, **style)


def fitted(text: str, size: float, width: float) -> str:
    """Cut text that might not fit. The reader's font is unknown, so letters count as wide."""
    for index, char in enumerate(text):
        wide = char in "MWmw@%" or unicodedata.east_asian_width(char) in "WF"
        width -= size * (1.05 if wide else 0.75 if char.isupper() else 0.6)
        if width < 0:
            return text[: index - 1] + "…"
    return text


def marker(x: float, y: float, size: float) -> str:
    """The starting player's marker."""
    disc = element("circle", r=12, fill=CARD, stroke=INK, stroke_width=2)
    return at(x, y, [disc, label(0, 0, "1", 15, INK, bold=True)], scale=size / 26)


def _value(value: str | float) -> str:
    return html.escape(value) if isinstance(value, str) else f"{round(value, 2):zg}"
