"""The readable views of a player's board."""

from typing import NamedTuple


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
