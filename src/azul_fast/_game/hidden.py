"""What a seat has not seen, in a game that hides something."""

import re
from collections.abc import Collection, Mapping

from .. import _core
from .._core import VARIANTS, State

_NAME = re.compile("[A-Za-z]+")


def hides(state: State) -> bool:
    return VARIANTS[state.rules.variant].hides


def known_to_mover(state: State) -> State:
    """All that a user's bot may be given. The core's own players see to this themselves."""
    return state.seen_by(state.to_move) if hides(state) and state.to_move is not None else state


def unseen_names(state: State, seat: int) -> set[str]:
    """The pieces that the position's text names, and the seat's view of it does not."""
    return set(_core.unseen_names(state, state.seen_by(seat)))


def renamed(event: str, names: Mapping[str, str]) -> str:
    return _NAME.sub(lambda name: names.get(name[0], name[0]), event)


def blanked(event: str, unseen: Collection[str]) -> str:
    """An event as a seat saw it, given what is unseen in the position after it."""
    return renamed(event, dict.fromkeys(unseen, "?"))
