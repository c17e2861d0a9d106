"""Counting move sequences in the core."""

from .. import _core
from .._base.checks import whole_number
from .moves import require_state

MAX_DEPTH = 64


def perft(state: _core.State, depth: int) -> int:
    """Count the sequences of ``depth`` moves. One that reaches a deal or the end counts once."""
    return _core.perft(require_state(state), whole_number("depth", depth, 0, MAX_DEPTH))
