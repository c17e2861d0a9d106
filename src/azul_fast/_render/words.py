"""Positions and results in plain words."""

import unicodedata
from collections.abc import Sequence

from .._core import State
from .editions import edition_of

USUAL_ENDS = ("row", "last-round")  # which need no remark
END_PHRASES = {
    "row": "a wall row was completed",
    "no-tiles": "no tiles were left to deal",
    "round-limit": "the round limit was reached",
    "last-round": "the last round was played",
}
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


def outcome(state: State, names: Sequence[str] | None = None) -> str:
    """Who won a finished game."""
    *others, last = (seat_name(seat, names) for seat in state.winners)
    if others:
        return f"{', '.join(others)} and {last} share the win"
    return f"{last} wins" + " on complete rows" * (state.scores.count(max(state.scores)) > 1)


def describe(state: State, names: Sequence[str] | None = None) -> str:
    """The variant, the round and what happens next."""
    if state.end_reason is not None:
        status = f"{outcome(state, names)}; {END_PHRASES[state.end_reason]}"
    else:
        seats = [seat_name(seat, names) for seat in range(len(state.scores))]
        status = edition_of(state).speech.status(state, seats)
    return f"{state.rules.variant}, round {state.round}: {status}"
