"""The one table that says how each edition is drawn and spoken.

An edition's folder has three modules, which the protocols below describe.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rich.text import Text

from .._core import State
from .._game.board import Board, PavilionBoard
from .classic import picture as classic_picture
from .classic import speech as classic_speech
from .classic import text as classic_text
from .pavilion import picture as pavilion_picture
from .pavilion import speech as pavilion_speech
from .pavilion import text as pavilion_text

StateT = TypeVar("StateT", bound=State, contravariant=True)


class Speech(Protocol[StateT]):
    DISCARDS: str
    """The name of the place where used tiles go."""
    MOVE_HELP: Mapping[str, str]
    """A move of each kind, and what it does."""

    def tile_counts(self, counts: Sequence[int]) -> dict[str, int]:
        """The bag's or the lid's counts by letter."""

    def heaps(self, state: StateT) -> dict[str, str]:
        """Shared tiles on show besides the factories and the center, by name."""

    def source_of(self, state: StateT, action: int) -> int | None:
        """Where a move drafts from: 0 for the center, or a factory counted from 1."""

    def spell_move(self, state: StateT, action: int) -> str: ...

    def status(self, state: StateT, names: Sequence[str]) -> str:
        """What happens next in a game that is not over."""

    def request(self, state: StateT) -> str:
        """What a player is to type now: a move or a deal."""

    def round_points(self, moves: Sequence[tuple[StateT, int]]) -> dict[str, list[int]]:
        """Each seat's points by cause, from the moves that end a round and their positions."""


class Picture(Protocol[StateT]):
    BOARD_HEIGHT: int
    FACTORY_SPOTS: Sequence[tuple[float, float]]
    """The centers of a factory's tiles, in tile widths from its own."""

    def tile(self, color: str, x: float, y: float, size: float) -> str:
        """A tile, by its center and width."""

    def board(self, state: StateT, seat: int, last_move: int | None) -> list[str]: ...


class TerminalText(Protocol[StateT]):
    def board(self, state: StateT, seat: int, cell: int) -> list[Text]:
        """Lines that are at most ``10 * cell + 5`` columns wide."""

    def move_group(self, move: str) -> tuple[str, str]:
        """Moves that share the first value share a line, and the second is their color's letter."""


class Edition(NamedTuple, Generic[StateT]):
    speech: Speech[StateT]
    picture: Picture[StateT]
    text: TerminalText[StateT]


_EDITIONS: dict[type, Edition[Any]] = {
    Board: Edition(classic_speech, classic_picture, classic_text),
    PavilionBoard: Edition(pavilion_speech, pavilion_picture, pavilion_text),
}


def edition_of(state: State) -> Edition[State]:
    return _EDITIONS[type(state.boards[0])]
