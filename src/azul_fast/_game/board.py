"""The readable views of a player's board."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

_BoardT = TypeVar("_BoardT")


class Board(NamedTuple):
    """One player's board. Rows and lines run from top to bottom."""

    score: int
    wall: tuple[str, ...]
    """Five rows such as ``"BY..."``: a color's letter for a tile, a dot for a space."""
    lines: tuple[str, ...]
    """Five pattern lines such as ``"YYY"``; an empty one is ``""``."""
    floor: int
    """Filled floor spaces, the marker's included."""


class PavilionBoard(NamedTuple):
    """One player's board in Summer Pavilion."""

    score: int
    stars: tuple[str, ...]
    """Seven stars such as ``"OO...."``: clockwise from the upper left, and then the center."""
    hand: str
    corners: str
    """The tiles kept for the next round."""
    passed: bool


class SintraBoard(NamedTuple):
    """One player's board in Stained Glass of Sintra. Windows run from left to right."""

    score: int
    glass: int
    """Steps on the track of broken glass, in all."""
    glazier: int
    """The window that it stands over, from 1."""
    set: str
    """The player color of the strips."""
    strips: tuple[str, ...]
    """Each strip's face, such as ``"OOBBB"``; ``""`` once it has left the game."""
    panes: tuple[str, ...]
    """On each strip. Those after a ``+`` are on joker spaces."""
    windows: tuple[str, ...]
    """Each window's panes, the upper first."""


class DuelBoard(NamedTuple):
    """One player's board in Azul Duel. Slots, rows and lines run from the top."""

    score: int
    plates: tuple[str, ...]
    """Nine slots such as ``"STYK3"``: a plate, and the corner of its ``S`` or ``W``."""
    dome: tuple[str, ...]
    """Six rows such as ``"BY.S.."``."""
    lines: tuple[str, ...]
    floor: int
    chips: tuple[str, ...]
    chips_taken: int
    """In this round."""


class GardenBoard(NamedTuple):
    """One player's board in Queen's Garden."""

    score: int
    jokers: int
    storage: str
    """Its items, such as ``"B1B3XY2"``."""
    garden: tuple[str, ...]
    """The fountain board and slots 1 to 6, such as ``"*B1....."``: the center, then the ring."""
    passed: bool


def boards_of(kind: Callable[..., _BoardT], position: dict[str, Any]) -> tuple[_BoardT, ...]:
    """From a position's dict."""
    return tuple(
        kind(*(tuple(value) if isinstance(value, list) else value for value in board.values()))
        for board in position["boards"]
    )
