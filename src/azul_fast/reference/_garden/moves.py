"""The steps that a turn is split into, with their action numbers and their text."""

from typing import NamedTuple

from .._common.phrases import Phrasebook
from .components import EXPANSION, ITEMS, STACK_FOR_PLAYERS, TRAIT_NAMES
from .garden import SLOTS, SPACES

JOKERS = "jokers"


class Move(NamedTuple):
    verb: str
    what: str = ""

    @property
    def action(self) -> int:
        return _ACTIONS[self]

    def __str__(self) -> str:
        return f"{self.verb}-{self.what}" if self.what else self.verb


PASS = Move("pass")
DONE = Move("done")
MOVES = (
    *(Move("take", trait) for trait in TRAIT_NAMES),
    *(Move("from", str(place + 1)) for place in range(max(STACK_FOR_PLAYERS.values()))),
    *(Move("place", item) for item in ITEMS),
    *(Move("at", space) for space in SPACES),
    *(Move("pay", item) for item in (*ITEMS, JOKERS)),
    *(Move("buy", str(slot)) for slot in SLOTS),
    PASS,
    *(Move("discard", item) for item in ITEMS),
    DONE,
)
_ACTIONS = {move: action for action, move in enumerate(MOVES)}

PHRASEBOOK = Phrasebook(
    {str(move): move for move in MOVES},
    {name.upper(): trait for trait, name in TRAIT_NAMES.items()}
    | {"EXPANSION": EXPANSION, "JOKER": "JOKERS"}
    | dict.fromkeys(("TILE", "SLOT", "SPACE", "WITH"), ""),
)
