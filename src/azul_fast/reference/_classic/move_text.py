"""Move text, short (``3B2``, ``T34``) or spelled out (``factory 3 blue to line 2``)."""

import re

from ..._base.checks import shown
from ..._base.errors import IllegalActionError, NotationError
from .._common.factories import CENTER, check_factory_exists
from .._common.text import clean
from .components import COLOR_NAMES, COLORS, Variant
from .moves import FLOOR, Move, Place, Take

_FILLERS = {"TO", "FROM", "TAKE", "LINE", "ROW", "COLUMN", "COL"}
_COLOR_WORDS = (
    {color: color for color in COLORS}
    | {name.upper(): color for color, name in COLOR_NAMES.items()}
    | dict.fromkeys(["TEAL", "CYAN", "TURQUOISE"], "W")
)

_PLACE = re.compile("(?:T|TILE) 0*(?P<row>[1-5]) 0*(?P<column>[1-5])")
_TAKE = re.compile(
    "(?:C|CENTER|CENTRE|(?:F ?|FACTORY )?(?P<factory>[0-9]+))"
    f" (?P<color>{'|'.join(_COLOR_WORDS)})"
    " (?:F|FLOOR|L?0*(?P<line>[1-5]))"
)


def write_move(move: Move) -> str:
    if isinstance(move, Place):
        return f"T{move.row + 1}{move.column + 1}"
    source = "C" if move.source == CENTER else move.source
    target = "F" if move.target == FLOOR else move.target + 1
    return f"{source}{move.color}{target}"


def read_move(variant: Variant, players: int, text: str) -> Move:
    words = [word for word in re.findall("[^ ,>-]+", clean("move", text)) if word not in _FILLERS]
    if len(words) == 1 and len(words[0]) == 3:
        words = list(words[0])  # in the short form, each character is a word
    plain = " ".join(words)
    if match := _PLACE.fullmatch(plain):
        if not variant.picks_spaces:
            raise IllegalActionError("the colored wall has no wall spaces to pick")
        return Place(int(match["row"]) - 1, int(match["column"]) - 1)
    if match := _TAKE.fullmatch(plain):
        source = int(match["factory"]) if match["factory"] else CENTER
        if match["factory"]:
            check_factory_exists(source, players)
        target = int(match["line"]) - 1 if match["line"] else FLOOR
        return Take(source, _COLOR_WORDS[match["color"]], target)
    raise NotationError(
        f"{shown(text)} is not a move; write source, color and line, as in 3B2 or CRF, "
        "or a wall space, as in T34"
    )
