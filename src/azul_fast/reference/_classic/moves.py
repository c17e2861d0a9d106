"""The two kinds of move, and their action numbers."""

from typing import NamedTuple

from .._common.factories import FACTORIES_FOR_PLAYERS
from .components import COLORS, WALL_SIZE, Variant

FLOOR = 5


class Take(NamedTuple):
    """Take every tile of one color from one source."""

    source: int
    """`CENTER`, or a factory counted from 1."""
    color: str
    target: int
    """A pattern line counted from 0, or `FLOOR`."""

    @property
    def action(self) -> int:
        return self.source * 30 + COLORS.index(self.color) * 6 + self.target


class Place(NamedTuple):
    """Move a full pattern line's tile to a wall space. Both numbers count from 0."""

    row: int
    column: int

    @property
    def action(self) -> int:
        return 300 + self.row * 5 + self.column


Move = Take | Place


def every_move(variant: Variant, players: int) -> dict[int, Move]:
    """The moves that exist under these rules, by action number."""
    moves: list[Move] = [
        Take(source, color, target)
        for source in range(FACTORIES_FOR_PLAYERS[players] + 1)
        for color in COLORS
        for target in range(FLOOR + 1)
    ]
    if variant.picks_spaces:
        moves += [Place(row, column) for row in range(WALL_SIZE) for column in range(WALL_SIZE)]
    return {move.action: move for move in moves}
