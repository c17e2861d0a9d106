"""Counting move sequences."""

from typing import Any

from .._base.checks import shown, whole_number
from .._base.errors import AzulError
from ._common.edition import AnyPosition, Edition
from ._state import State

MAX_DEPTH = 64


def perft(state: State, depth: int) -> int:
    """Count action sequences of this length. One that stops early at a deal or the end counts."""
    if not isinstance(state, State):
        raise AzulError(f"state must be a state of the reference engine, not {shown(state)}")
    return _count(state._edition, state._position, whole_number("depth", depth, 0, MAX_DEPTH))


def _count(edition: Edition[Any, Any, Any, Any], position: AnyPosition, depth: int) -> int:
    if depth == 0 or position.to_move is None:
        return 1
    moves = edition.legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(_count(edition, edition.play(position, move, []), depth - 1) for move in moves)


perft.__module__ = "azul_fast.reference"
