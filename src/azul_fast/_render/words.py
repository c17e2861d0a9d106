"""Positions, moves and results in plain words."""

import unicodedata
from collections.abc import Sequence

from .. import _core
from .._core import VARIANTS, State

USUAL_ENDS = ("row", "last-round")  # which need no remark
END_PHRASES = dict(zip(_core.END_REASONS, _core.END_PHRASES, strict=True))
_MAX_NAME = 40


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer a terminal."""
    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )


def seat_name(seat: int, names: Sequence[str] | None = None) -> str:
    name = printable(names[seat].strip()[:_MAX_NAME]) if names else ""
    return name or f"Seat {seat + 1}"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def spell_move(state: State, move: int | str) -> str:
    """A move to be made in ``state``, such as "2 blue from factory 3 to line 2"."""
    return state._account(move).words


def on_tie_break(state: State) -> str:
    return f" on {VARIANTS[state.rules.variant].tie_break}"


def outcome(state: State, names: Sequence[str] | None = None) -> str:
    """Who won a finished game."""
    *others, last = (seat_name(seat, names) for seat in state.winners)
    if others:
        return f"{', '.join(others)} and {last} share the win"
    return f"{last} wins" + on_tie_break(state) * (state.scores.count(max(state.scores)) > 1)


def describe(state: State, names: Sequence[str] | None = None) -> str:
    """The variant, the round and what happens next."""
    view = state._view()
    if state.end_reason is not None:
        status = f"{outcome(state, names)}; {END_PHRASES[state.end_reason]}"
    elif state.to_move is not None:
        status = f"{seat_name(state.to_move, names)} to {view.task}"
    else:
        status = f"awaiting {view.task}"
    if view.starter is not None:
        status += f"; {seat_name(view.starter, names)} starts"
    return f"{state.rules.variant}, round {state.round}: {status}"
