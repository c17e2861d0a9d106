"""Events are the steps of a game as text: a move, or ``deal`` and the new tiles."""

from typing import Protocol, Self, SupportsIndex, TypeVar


class Playable(Protocol):
    """What a game needs of a state. The core and the reference engine both provide it."""

    @property
    def needs_deal(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    def play(self, action: SupportsIndex | str, /) -> Self: ...
    def deal(self, factories: str, /) -> Self: ...
    def _deal_text(self, text: str, /) -> str: ...
    def sample_deal(self, seed: int | None = None, /) -> str: ...
    def format_action(self, action: SupportsIndex, /) -> str: ...
    def parse_action(self, text: str, /) -> int: ...


StateT = TypeVar("StateT", bound=Playable)


def is_deal(event: str) -> bool:
    return event.lstrip()[:4].lower() == "deal"


def apply_deal(state: StateT, deal: str) -> tuple[StateT, str]:
    """Return the state after a deal, with or without the word ``deal``, and the canonical event."""
    tiles = deal.lstrip()[4:].lstrip() if isinstance(deal, str) and is_deal(deal) else deal
    return state.deal(tiles), "deal " + state._deal_text(tiles)


def apply_move(state: StateT, move: SupportsIndex | str) -> tuple[StateT, str]:
    """Return the state after a move, and the canonical event."""
    after = state.play(move)
    return after, state.format_action(state.parse_action(move) if isinstance(move, str) else move)


def apply_event(state: StateT, event: str) -> tuple[StateT, str]:
    return apply_deal(state, event) if is_deal(event) else apply_move(state, event)
