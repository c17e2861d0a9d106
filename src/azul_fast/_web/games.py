"""Records as the page holds them: a first position, events, names and the other keys."""

import io
import json
from contextlib import closing, suppress
from typing import Any

from .._base.errors import NotationError
from .._game.records import Record
from .._storage.record_files import read_records

Fields = dict[str, Any]

MAX_GAMES = 200


class _TooManyError(Exception):
    pass


def read_games(data: bytes, name: str) -> Fields:
    """Each game of an uploaded file, or the ``problem`` that it has. At least one must read."""
    upload = io.BytesIO(data)
    upload.name = name
    games: list[Fields] = []
    note: str | None = f"only the first {MAX_GAMES} games of a file are listed"

    def add(entry: Fields) -> None:
        if len(games) == MAX_GAMES:
            raise _TooManyError
        games.append(entry)

    records = read_records(upload, on_error=lambda error: add({"problem": str(error)}))
    with suppress(_TooManyError), closing(records):  # type: ignore[type-var]
        for record in records:
            add(_game_fields(record))
        note = None
    if not games:
        raise NotationError(f"{name} holds no game")
    if all("problem" in game for game in games):
        raise NotationError(games[0]["problem"])
    return {"games": games, "note": note}


def _game_fields(record: Record) -> Fields:
    return {
        "start": str(next(record.states())),
        "events": record.events,
        "names": record.names,
        "scores": record.final_state.scores,
        "extra": json.dumps(record.extra),  # as text, because JavaScript rounds long numbers
    }
