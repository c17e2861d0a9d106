"""Events are the steps of a game as text: a move, or ``deal`` and the new tiles."""

import re
from typing import Protocol, Self, SupportsIndex, TypeVar

_WORD_DEAL = re.compile(r"^\s*deal\s*", re.IGNORECASE)


class Playable(Protocol):
    """What a game needs of a state. The core and the reference engine both provide it."""

    @property
    def needs_deal(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    def play(self, action: SupportsIndex | str, /) -> Self: ...
    def _dealt(self, text: str, /) -> tuple[Self, str]: ...
    def sample_deal(self, seed: int | None = None, /) -> str: ...
    def format_action(self, action: SupportsIndex, /) -> str: ...
    def parse_action(self, text: str, /) -> int: ...


StateT = TypeVar("StateT", bound=Playable)


def is_reference(value: object) -> bool:
    """Whether these are rules or a state of the reference engine, which is not imported to tell."""
    return type(value).__module__.startswith("azul_fast.reference")


def is_deal(event: str) -> bool:
    """Whether an event starts with the word ``deal``, or with the mark of a supply's tiles."""
    return event.lstrip()[:4].lower().startswith(("deal", "+"))


def apply_deal(state: StateT, deal: str) -> tuple[StateT, str]:
    """Return the state after a deal, with or without the word ``deal``, and the canonical event."""
    tiles = _WORD_DEAL.sub("", deal) if isinstance(deal, str) else deal
    after, text = state._dealt(tiles)
    return after, f"deal {text}"


def apply_move(state: StateT, move: SupportsIndex | str) -> tuple[StateT, str]:
    """Return the state after a move, and the canonical event."""
    after = state.play(move)
    return after, state.format_action(state.parse_action(move) if isinstance(move, str) else move)


def apply_event(state: StateT, event: str) -> tuple[StateT, str]:
    return apply_deal(state, event) if is_deal(event) else apply_move(state, event)
