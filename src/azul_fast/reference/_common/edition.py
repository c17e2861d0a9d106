"""What the public `State` needs of an edition."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from ..._base.errors import AzulError
from .sheet import Entry


class AnyPosition(Protocol):
    """An immutable, hashable value. `State` documents these views."""

    @property
    def variant(self) -> Any: ...
    @property
    def players(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def next_starter(self) -> int: ...
    @property
    def needs_deal(self) -> bool: ...
    @property
    def end_reason(self) -> str | None: ...
    @property
    def factories(self) -> tuple[str, ...]: ...
    @property
    def center(self) -> str: ...
    @property
    def marker_in_center(self) -> bool: ...
    @property
    def bag(self) -> tuple[int, ...]: ...
    @property
    def lid(self) -> tuple[int, ...]: ...
    @property
    def boards(self) -> tuple[Any, ...]: ...


class AnyMove(Protocol):
    @property
    def action(self) -> int: ...


VariantT = TypeVar("VariantT")
PositionT = TypeVar("PositionT", bound=AnyPosition)
MoveT = TypeVar("MoveT", bound=AnyMove)
DealT = TypeVar("DealT")


@dataclass(frozen=True)
class Edition(Generic[VariantT, PositionT, MoveT, DealT]):
    """One game's rules and text. `State` sees to it that moves and deals come only when due."""

    name: str
    title: str
    """What a message calls the game."""
    variants: Mapping[str, VariantT]

    set_up: Callable[[VariantT, int], PositionT]
    read_position: Callable[[VariantT, list[str]], PositionT]
    validate: Callable[[PositionT], None]
    write_position: Callable[[PositionT], str]
    read_dict: Callable[[VariantT, Any], PositionT]
    """From the `Field` that is the whole dict."""
    write_dict: Callable[[PositionT], dict[str, Any]]
    winners: Callable[[PositionT], tuple[int, ...]]
    """At the end."""

    every_move: Callable[[VariantT, int], dict[int, MoveT]]
    read_move: Callable[[VariantT, int, str], MoveT]
    write_move: Callable[[MoveT], str]
    legal_moves: Callable[[PositionT], Sequence[MoveT]]
    """In the order of their action numbers."""
    play: Callable[[PositionT, MoveT, list[Entry]], PositionT]
    """It adds the move's score entries to the list."""

    read_deal: Callable[[str], DealT]
    write_deal: Callable[[PositionT, DealT], str]
    draw: Callable[[PositionT, int], DealT]
    """From a seed, which draws differently at each deal of a game."""
    deal: Callable[[PositionT, DealT], PositionT]

    players: range = range(2, 5)
    seen_by: Callable[[PositionT, int], PositionT] | None = None
    """For a game that hides something."""

    def reads_move(self, text: str) -> bool:
        """Whether any of the edition's rules has this move. The most players have the most."""
        for variant in self.variants.values():
            with contextlib.suppress(AzulError):
                self.read_move(variant, self.players[-1], text)
                return True
        return False

    def reads_deal(self, text: str) -> bool:
        with contextlib.suppress(AzulError):
            self.read_deal(text)
            return True
        return False
