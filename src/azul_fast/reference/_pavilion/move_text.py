"""Move text, short (``3B``, ``S36B``, ``wild-2``) or spelled out (``star 3 space 6 blue``)."""

import re

from ..._base.checks import shown
from ..._base.errors import NotationError
from .._common.factories import CENTER, check_factory_exists
from .._common.text import clean
from .components import CENTER_STAR, COLOR_NAMES, COLORS, Variant
from .moves import Bonus, Draft, Keep, Move, Pay, Place, Word

_FILLERS = {"TO", "FROM", "TAKE", "PLACE", "ON", "SPACE", "WITH"}
_WORDS = {word.name.replace("_", " "): word for word in Word}
_SYNONYMS = {"FUCHSIA": "PURPLE", "PINK": "PURPLE"}

# A color's name starts with its letter.
_COLOR = "(?P<color>{})".format("|".join([*COLORS, *map(str.upper, COLOR_NAMES.values())]))
_CENTER = "C|CENTER|CENTRE"
_SPACE = "0*(?P<space>[1-6])"

_DRAFT = re.compile(f"(?:{_CENTER}|(?:F ?|FACTORY )?(?P<factory>[0-9]+)) {_COLOR}")
_PLACE = re.compile(f"(?:{_CENTER}|(?:S|STAR) 0*(?P<star>[1-7])) {_SPACE} {_COLOR}")
_PLACE_ON_OWN_STAR = re.compile(f"{_COLOR} {_SPACE}")
_PAY = re.compile("(?:WILD|PAY) 0*(?P<wilds>[0-5])")
_BONUS = re.compile(f"BONUS {_COLOR}")
_KEEP = re.compile(f"KEEP {_COLOR}")


def write_move(move: Move) -> str:
    match move:
        case Draft(source, color):
            return f"{'C' if source == CENTER else source}{color}"
        case Place(star, space, color):
            return f"S{star}{space}{color}"
        case Pay(wilds):
            return f"wild-{wilds}"
        case Bonus(color):
            return f"bonus-{color}"
        case Keep(color):
            return f"keep-{color}"
        case Word():
            return move.name.lower().replace("_", "-")


def read_move(variant: Variant, players: int, text: str) -> Move:
    words = [word for word in re.findall("[^ ,>:-]+", clean("move", text)) if word not in _FILLERS]
    if len(words) == 1 and len(words[0]) <= len("S36B") and words[0] not in _WORDS:
        words = list(words[0])  # in the short form, each character is a word
    plain = " ".join(_SYNONYMS.get(word, word) for word in words)
    if plain in _WORDS:
        return _WORDS[plain]
    if match := _DRAFT.fullmatch(plain):
        if match["factory"]:
            check_factory_exists(int(match["factory"]), players)
        return Draft(int(match["factory"] or CENTER), match["color"][0])
    if match := _PLACE.fullmatch(plain):
        return Place(int(match["star"] or CENTER_STAR), int(match["space"]), match["color"][0])
    if variant.printed and (match := _PLACE_ON_OWN_STAR.fullmatch(plain)):
        color = match["color"][0]
        return Place(variant.printed.index(color) + 1, int(match["space"]), color)
    if match := _PAY.fullmatch(plain):
        return Pay(int(match["wilds"]))
    if match := _BONUS.fullmatch(plain):
        return Bonus(match["color"][0])
    if match := _KEEP.fullmatch(plain):
        return Keep(match["color"][0])
    raise NotationError(
        f"{shown(text)} is not a move; write a draft as in 3B or CR, a placement as in S36B, "
        "or wild-2, bonus-R, pass, keep-R, keep-all or done"
    )
