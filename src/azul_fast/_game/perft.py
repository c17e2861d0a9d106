"""Counting move sequences in the core."""

from .. import _core
from .._base.checks import shown, whole_number
from .._base.errors import AzulError

MAX_DEPTH = 64


def perft(state: _core.State, depth: int) -> int:
    """Count the sequences of ``depth`` moves. One that reaches a deal or the end counts once."""
    if not isinstance(state, _core.State):
        raise AzulError(f"state must be a state of the core, not {shown(state)}")
    return _core.perft(state, whole_number("depth", depth, 0, MAX_DEPTH))
