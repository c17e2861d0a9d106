"""The original game's tiles and player board, as SVG."""

from collections.abc import Sequence

from ..._core import ClassicState
from ...reference._classic.components import EMPTY, FLOOR_SIZE, VARIANTS, WALL_SIZE, Variant
from ...reference._classic.moves import FLOOR, Place, Take
from .. import canvas
from ..canvas import Glaze, at, element, label, rectangle
from .speech import is_drafting, move_of

BOARD_HEIGHT = 192
FACTORY_SPOTS: Sequence[tuple[float, float]] = [
    (x, y) for y in (-0.54, 0.54) for x in (-0.54, 0.54)
]

_GLAZES = {
    "B": canvas.BLUE,
    "Y": canvas.YELLOW,
    "R": canvas.RED,
    "K": Glaze("#2b2d35", "#111217", canvas.CROSS),
    "W": Glaze("#e9f3f2", "#2a9d9a", canvas.SPARKLE, "#2a9d9a"),
}
_SIZE = 26
_PITCH = 28
# The centers of the lines' last column, of the wall's first, and of the top row and the floor.
_LINES_X, _WALL_X, _TOP_Y, _FLOOR_Y = 153, 201, 14, 167
_FLOOR_X = _LINES_X - 4 * _PITCH


def tile(color: str, x: float, y: float, size: float = _SIZE) -> str:
    glaze = _GLAZES[color]
    parts = [
        _square(fill=glaze.fill, stroke=glaze.rim),
        element("path", d="M-11 3V-7q0-4 4-4H9Q-6-8-11 3z", fill="#fff", opacity=0.28),
        element("path", d=glaze.symbol, fill=glaze.symbol_fill),
    ]
    return at(x, y, parts, scale=size / _SIZE)


def board(state: ClassicState, seat: int, last_move: int | None) -> list[str]:
    held, variant = state.boards[seat], VARIANTS[state.rules.variant]
    parts = []
    for row, line in enumerate(held.lines):
        y = _TOP_Y + row * _PITCH
        parts.append(label(17, y, str(row + 1), 11))
        for index in range(row + 1):
            x = _LINES_X - index * _PITCH
            parts.append(tile(line[0], x, y) if index < len(line) else _hollow(x, y))
        arrow = element("path", d="M-3-5 4 0-3 5z", fill=canvas.EDGE)
        parts.append(at((_LINES_X + _WALL_X) / 2, y, [arrow]))
        for column, color in enumerate(held.wall[row]):
            x, printed = _WALL_X + column * _PITCH, variant.printed[row][column]
            parts.append(_space(printed, x, y) if color == EMPTY else tile(color, x, y))
            if variant.printed_spaces_double and printed != EMPTY:
                parts.append(_doubles(x, y))
    if variant.picks_spaces:
        y = _TOP_Y + WALL_SIZE * _PITCH - 8
        parts += [label(_WALL_X + n * _PITCH, y, str(n + 1), 9) for n in range(WALL_SIZE)]
    parts += _floor(variant, held.floor)
    if last_move is not None:
        parts += _ring(state, seat, move_of(state, last_move))
    return parts


def _square(**paint: str | float) -> str:
    return rectangle(-12.5, -12.5, 25, 25, 5, **paint)


def _hollow(x: float, y: float) -> str:
    return rectangle(x - 12.5, y - 12.5, 25, 25, 5, fill=canvas.HOLLOW)


def _space(printed: str, x: float, y: float) -> str:
    if printed == EMPTY:
        return _hollow(x, y)
    glaze = _GLAZES[printed]
    tint = glaze.rim if printed == "W" else glaze.fill
    outline = element("path", d=glaze.symbol, fill="none", stroke=glaze.rim, opacity=0.5)
    return at(x, y, [_square(fill=tint, opacity=0.15), outline])


def _doubles(x: float, y: float) -> str:
    badge = rectangle(-8, -5, 16, 10, 5, fill=canvas.INK, stroke=canvas.CARD)
    times = "\N{MULTIPLICATION SIGN}2"
    return at(x + 6, y + 9, [badge, label(0, 0, times, 8, "#fff", bold=True)])


def _floor(variant: Variant, filled: int) -> list[str]:
    """A state keeps the number of floor tiles, and not their colors."""
    parts = [label(17, _FLOOR_Y, "F", 11)]
    for index, cost in enumerate(variant.floor_costs):
        taken = index < filled
        square = _square(fill=canvas.FAINT if taken else canvas.HOLLOW)
        text = label(0, 0, str(-cost), 11, "#fff" if taken else canvas.FAINT, bold=taken)
        parts.append(at(_FLOOR_X + index * _PITCH, _FLOOR_Y, [square, text]))
    if total := sum(variant.floor_costs[:filled]):
        x = _FLOOR_X + len(variant.floor_costs) * _PITCH - 6
        parts.append(label(x, _FLOOR_Y, str(-total), 14, canvas.LOSS, anchor="start", bold=True))
    return parts


def _ring(state: ClassicState, seat: int, move: Take | Place) -> list[str]:
    """Mark where the last move's tiles went, if the position shows that this seat made it."""
    seats = range(len(state.scores))
    if isinstance(move, Place):
        tiled = [state.boards[one].wall[move.row][move.column] != EMPTY for one in seats]
        if not tiled[seat] or sum(tiled) > 1:
            return []
        x, y, count = _WALL_X + move.column * _PITCH, _TOP_Y + move.row * _PITCH, 1
    elif state.to_move != (seat + 1) % len(seats) or not is_drafting(state):
        return []
    elif move.target == FLOOR:
        x, y, count = _FLOOR_X, _FLOOR_Y, FLOOR_SIZE
    else:
        x, y, count = (
            _LINES_X - move.target * _PITCH,
            _TOP_Y + move.target * _PITCH,
            move.target + 1,
        )
    paint: dict[str, str | float] = {"fill": "none", "stroke": canvas.LAST, "stroke_width": 2.5}
    return [rectangle(x - 14.5, y - 14.5, count * _PITCH + 1, _PITCH + 1, 7, **paint)]
