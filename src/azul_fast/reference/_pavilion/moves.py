"""The steps that a turn is split into, and their action numbers."""

from enum import Enum
from typing import NamedTuple

from .._common.factories import FACTORIES_FOR_PLAYERS
from .components import COLORS, SPACES, STARS, Variant


class Draft(NamedTuple):
    """Take one color from one source."""

    source: int
    """`CENTER`, or a factory counted from 1."""
    color: str

    @property
    def action(self) -> int:
        return self.source * 6 + COLORS.index(self.color)


class Place(NamedTuple):
    """Put a tile on a space. Both numbers count from 1."""

    star: int
    space: int
    color: str

    @property
    def action(self) -> int:
        return 60 + ((self.star - 1) * 6 + self.space - 1) * 6 + COLORS.index(self.color)


class Pay(NamedTuple):
    """Pay for the chosen placement with so many wild tiles."""

    wilds: int

    @property
    def action(self) -> int:
        return 312 + self.wilds


class Bonus(NamedTuple):
    """Take one tile from the supply."""

    color: str

    @property
    def action(self) -> int:
        return 318 + COLORS.index(self.color)


class Keep(NamedTuple):
    """After passing, put one tile on a corner."""

    color: str

    @property
    def action(self) -> int:
        return 325 + COLORS.index(self.color)


class Word(Enum):
    """The moves that name nothing."""

    PASS = 324
    KEEP_ALL = 331
    DONE = 332

    @property
    def action(self) -> int:
        return self.value


Move = Draft | Place | Pay | Bonus | Keep | Word


def every_move(variant: Variant, players: int) -> dict[int, Move]:
    """The moves that exist under these rules, by action number."""
    sources = range(FACTORIES_FOR_PLAYERS[players] + 1)
    moves: list[Move] = [
        *(Draft(source, color) for source in sources for color in COLORS),
        *(Place(star, space, color) for star in STARS for space in SPACES for color in COLORS),
        *map(Pay, range(6)),
        *map(Bonus, COLORS),
        *map(Keep, COLORS),
        *Word,
    ]
    return {move.action: move for move in moves}
