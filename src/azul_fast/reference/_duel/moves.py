"""Every move, in the order of the action numbers, and its text."""

from collections.abc import Iterator
from typing import NamedTuple

from .._common.phrases import Phrasebook
from .components import CHIPS, COLOR_NAMES, COLORS, PLATES
from .dome import SPACES


class Move(NamedTuple):
    kind: str
    text: str
    piece: str = ""
    """The color, chip or plate that it names."""
    place: tuple[int, int] = (0, 0)
    """A draft's source and target, or a space's row and column."""
    action: int = 0


def _named(kind: str, pieces: str | tuple[str, ...]) -> list[Move]:
    return [Move(kind, f"{kind}-{piece}", piece) for piece in pieces]


def _on_spaces(kind: str, prefix: str) -> list[Move]:
    return [Move(kind, f"{prefix}{r + 1}{c + 1}", place=(r, c)) for r, c in SPACES]


def _unnumbered() -> Iterator[Move]:
    for source, origin in enumerate("L1234M"):
        for color in COLORS:
            for target, goal in enumerate("123456F"):
                yield Move("draft", origin + color + goal, color, (source, target))
    yield from _named("stack", COLORS) + _named("chip", CHIPS) + _named("plate", PLATES)
    yield from (Move("draw", "draw"), Move("stop", "stop"))
    yield from _on_spaces("set", "set-") + _named("under", PLATES)
    yield from _on_spaces("tile", "T") + _named("spend", CHIPS)
    yield Move("skip", "skip")


MOVES = [move._replace(action=action) for action, move in enumerate(_unnumbered())]

_FILLERS = ("TAKE", "FROM", "FACTORY", "SUN", "TO", "ON", "AT", "LINE", "ROW", "COLUMN", "THE")
PHRASES = Phrasebook(
    {move.text: move for move in MOVES},
    {name.upper(): letter for letter, name in COLOR_NAMES.items()}
    | {"LARGE": "L", "MOON": "M", "MOONS": "M", "FLOOR": "F", "TILE": "T"}
    | dict.fromkeys(_FILLERS, ""),
)
