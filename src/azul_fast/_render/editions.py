"""The one table that says how each edition is drawn and spoken."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .._board import Board
from .._core import State
from ..reference._classic.components import COLORS
from .classic import picture, speech


class Edition(NamedTuple):
    colors: str
    discards: str
    """The name of the place where used tiles go."""
    spell_move: Callable[[State, int], str]
    source_of: Callable[[State, int], int | None]
    """Where a move drafts from: 0 for the center, or a factory counted from 1."""
    tile_svg: Callable[[str, float, float, float], str]
    """A color's tile, by its center and width."""
    factory_spots: Sequence[tuple[float, float]]
    """The centers of a factory's tiles, in tile widths from its own."""
    board_svg: Callable[[State, int, int | None], list[str]]
    """A seat's board, given the last move."""
    board_height: int


_EDITIONS = {
    Board: Edition(
        COLORS,
        "Lid",
        speech.spell_move,
        speech.source_of,
        picture.tile,
        picture.FACTORY_SPOTS,
        picture.board,
        picture.BOARD_HEIGHT,
    ),
}


def edition_of(state: State) -> Edition:
    return _EDITIONS[type(state.boards[0])]
