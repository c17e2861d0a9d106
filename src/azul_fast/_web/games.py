"""Records as the page holds them: a first position, events, names and the other keys."""

import io
import json
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from .._errors import AzulError, NotationError
from .._record_files import read_records
from .._records import Record
from .frames import Fields, drawable, read_position

MAX_GAMES = 200


def read_games(data: bytes, name: str) -> Fields:
    """The games of an uploaded file, and why reading stopped short if it did."""
    upload = io.BytesIO(data)
    upload.name = name
    games: list[Fields] = []
    note = None
    try:
        with closing(read_records(upload)) as records:  # type: ignore[type-var]
            for record in records:
                if len(games) == MAX_GAMES:
                    note = f"only the first {MAX_GAMES} games of a file are listed"
                    break
                games.append(_game_fields(record))
    except AzulError as error:
        if not games:
            raise
        note = f"reading stopped after game {len(games)}: {error}"
    if not games:
        raise NotationError(f"{name} holds no game")
    return {"games": games, "note": note}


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


def _game_fields(record: Record) -> Fields:
    return {
        "start": str(drawable(next(record.states()))),
        "events": record.events,
        "names": record.names,
        "scores": record.final_state.scores,
        "extra": json.dumps(record.extra),  # as text, because JavaScript rounds long numbers
    }
