"""Moves spelled out."""

from typing import SupportsIndex

from .._core import State
from .editions import edition_of


def action_number(state: State, move: SupportsIndex | str) -> int:
    """Check that these rules have a move, given as text or as a number, legal or not."""
    return state.parse_action(move if isinstance(move, str) else state.format_action(move))


def spell_move(state: State, action: SupportsIndex | str) -> str:
    """A move to be made in ``state``, such as "2 blue from factory 3 to line 2"."""
    return edition_of(state).speech.spell_move(state, action_number(state, action))
