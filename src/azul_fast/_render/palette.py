"""The look of each color, by the name that a view gives it."""

from typing import NamedTuple

# Symbols are SVG paths about 12 units across, around the origin.
_CIRCLE = "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z"
_TRIANGLE = "M0-6 6.2 5H-6.2z"
_DIAMOND = "M0-6.5 6 0 0 6.5-6 0z"
_CROSS = "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"
_SPARKLE = "M0-8 2.1-2.1 8 0 2.1 2.1 0 8-2.1 2.1-8 0-2.1-2.1z"
_HEART = "M0 6C-10-1-4-9 0-3 4-9 10-1 0 6z"
_SQUARE = "M-4.5-4.5h9v9h-9z"
_STAR = "M0-7 1.8-2.4 6.7-2.2 2.9.9 4.1 5.7 0 3-4.1 5.7-2.9.9-6.7-2.2-1.8-2.4z"


class Glaze(NamedTuple):
    tile_style: str  # in a terminal
    space_style: str
    fill: str  # in a picture
    rim: str
    symbol: str
    symbol_fill: str = "#fff"


GLAZES = {
    "blue": Glaze("bright_white on #005fd7", "#5f87d7", "#2f7fd1", "#1f5c9c", _CIRCLE),
    "yellow": Glaze("#000000 on #ffd700", "#af8700", "#f2b632", "#b9831a", _TRIANGLE, "#6b4a05"),
    "red": Glaze("bright_white on #d70000", "#d75f5f", "#d9483b", "#a12f25", _DIAMOND),
    "black": Glaze("bright_white on #3a3a3a", "#767676", "#2b2d35", "#111217", _CROSS),
    "white": Glaze("#000000 on #d7ffff", "#5fafaf", "#e9f3f2", "#2a9d9a", _SPARKLE, "#2a9d9a"),
    "purple": Glaze("bright_white on #8700af", "#af5fd7", "#8e55b8", "#633787", _STAR),
    "green": Glaze("bright_white on #008700", "#5faf5f", "#3a9a55", "#256d3a", _CROSS),
    "orange": Glaze("#000000 on #ff8700", "#d75f00", "#ee7f2b", "#b35712", _SQUARE),
    "pink": Glaze("#000000 on #ff87d7", "#d75faf", "#e2599b", "#aa3570", _HEART),
    "turquoise": Glaze("#000000 on #00d7d7", "#00afaf", "#22aeb0", "#147a7c", _SPARKLE),
    "lime": Glaze("#000000 on #afff5f", "#87af00", "#b5d94c", "#7c9c22", _DIAMOND, "#3c4f08"),
    "mauve": Glaze("#000000 on #d7afff", "#af87af", "#dbaee0", "#a672ad", _SQUARE, "#5b2d63"),
}
