"""Correcting a guess at a face that a real table did not show."""

from ..._base.checks import shown
from ..._base.errors import AzulError, IllegalActionError, NotationError
from ..._core import VARIANTS
from ..._game.hidden import renamed, unseen_names
from ..._game.records import Record


def swapped(record: Record, text: str) -> Record:
    """The game with two pieces' names exchanged. One must have been hidden from a seat."""
    known = {name.lower(): name for name in VARIANTS[record.variant].outcomes}
    typed = text.partition("#")[0].replace(",", " ").lower().split()
    if len(typed) != 2 or typed[0] == typed[1]:
        raise NotationError("expected swap and two names: the one guessed, and the true one")
    if unknown := [name for name in typed if name not in known]:
        raise NotationError(f"no piece is named {shown(unknown[0])}")
    one, other = (known[name] for name in typed)

    states, seats = list(record.states()), range(record.players)
    if not any({one, other} & unseen_names(state, seat) for state in states for seat in seats):
        raise IllegalActionError(f"neither {one} nor {other} was ever hidden; use undo")
    events = [renamed(event, {one: other, other: one}) for event in record.events]
    if events == list(record.events):
        raise IllegalActionError(f"no move or deal so far names {one} or {other}")
    try:
        return Record.from_dict(record.to_dict() | {"events": events, "scores": None})
    except AzulError as error:
        raise IllegalActionError(f"{one} and {other} cannot be exchanged: {error}") from None
