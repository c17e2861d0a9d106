"""The moves, their action numbers and their text."""

from typing import NamedTuple

from .._common.factories import CENTER, FACTORIES_FOR_PLAYERS, check_factory_exists
from .._common.phrases import Phrasebook
from .components import COLOR_NAMES, COLORS, WINDOWS, Variant

BREAK = len(WINDOWS) + 1
"""In place of a window."""


class Draft(NamedTuple):
    source: int
    color: str
    window: int

    @property
    def action(self) -> int:
        return (self.source * 5 + COLORS.index(self.color)) * 9 + self.window - 1


class Joker(NamedTuple):
    panes: int
    """How many go on joker spaces."""

    @property
    def action(self) -> int:
        return 450 + self.panes


class Keep(NamedTuple):
    color: str

    @property
    def action(self) -> int:
        return 453 + COLORS.index(self.color)


class Back(NamedTuple):
    action: int = 458


Move = Draft | Joker | Keep | Back


def every_move(variant: Variant | None, players: int) -> dict[int, Move]:
    sources = range(FACTORIES_FOR_PLAYERS[players] + 1)
    moves: list[Move] = [
        *(Draft(s, color, w) for s in sources for color in COLORS for w in (*WINDOWS, BREAK)),
        *map(Joker, range(3)),
        *map(Keep, COLORS),
        Back(),
    ]
    return {move.action: move for move in moves}


def write_move(move: Move) -> str:
    match move:
        case Draft(source, color, window):
            return (
                f"{'C' if source == CENTER else source}{color}{'F' if window == BREAK else window}"
            )
        case Joker(panes):
            return f"joker-{panes}"
        case Keep(color):
            return f"keep-{color}"
    return "back"


_PHRASES = Phrasebook(
    {write_move(move): move for move in every_move(None, max(FACTORIES_FOR_PLAYERS)).values()},
    {name.upper(): letter for letter, name in COLOR_NAMES.items()}
    | {"CLEAR": "W", "CENTER": "C", "CENTRE": "C", "BREAK": "F", "FLOOR": "F", "JOKERS": "JOKER"}
    | dict.fromkeys(("TAKE", "FROM", "FACTORY", "TO", "ON", "WINDOW", "STRIP"), ""),
)


def read_move(variant: Variant, players: int, text: str) -> Move:
    move = _PHRASES.read(text)
    if isinstance(move, Draft) and move.source != CENTER:
        check_factory_exists(move.source, players)
    return move
