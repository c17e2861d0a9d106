"""Records as the page holds them: a first position, events, names and the other keys."""

import json
from collections.abc import Sequence
from typing import Any

from .._errors import NotationError
from .._records import Record
from .frames import Fields, drawable, read_position


def as_record(start: str, events: Sequence[str], names: Sequence[Any] | None, extra: str) -> Record:
    state = read_position(start)
    rules = state.rules
    try:
        others = json.loads(extra)
    except (ValueError, RecursionError):
        raise NotationError("the record's other keys are not JSON") from None
    return Record(
        rules.variant,
        rules.players,
        events,
        start=None if state == rules.initial_state() else state,
        names=names,
        scores=Record(rules.variant, rules.players, events, start=state).final_state.scores,
        extra=others,
    )


def game_fields(record: Record) -> Fields:
    return {
        "start": str(drawable(next(record.states()))),
        "events": record.events,
        "names": record.names,
        "scores": record.final_state.scores,
        "extra": json.dumps(record.extra),  # as text, because JavaScript rounds long numbers
    }
