"""The games of an uploaded file. Unlike ``read_records``, reading goes on after a broken one."""

import io
import itertools
import re
from collections.abc import Iterator

from .._errors import AzulError, NotationError
from .._jsonstream import JsonObjects
from .._records import Record, located
from .._rules import VARIANTS
from .._text_log import TextLog
from .._textfiles import read_chunks
from .frames import Fields
from .games import game_fields

MAX_GAMES = 200

_FIRST_CHARACTER = re.compile(r"[\s,\ufeff\u200b\x1a]*(.?)")
_HEADING = re.compile(rf"\W*({'|'.join(VARIANTS)})\b", re.IGNORECASE)


def read_games(data: bytes, name: str) -> Fields:
    """Each game's fields, or the ``problem`` that it has. At least one game must read."""
    upload = io.BytesIO(data)
    upload.name = name
    entries = list(itertools.islice(_entries("".join(read_chunks(upload))), MAX_GAMES + 1))
    if not entries:
        raise NotationError(f"{name} holds no game")
    games = entries[:MAX_GAMES]
    if all("problem" in game for game in games):
        raise NotationError(f"{name}, {games[0]['problem']}")
    note = f"only the first {MAX_GAMES} games of a file are listed"
    return {"games": games, "note": note if len(entries) > MAX_GAMES else None}


def _entries(text: str) -> Iterator[Fields]:
    first = _FIRST_CHARACTER.match(text)
    assert first is not None
    is_json = first[1] in ("{", "[")
    lines = text.split("\n") if is_json else text.splitlines()
    start: int | None = 0
    while start is not None:
        rest = "[" * (first[1] == "[" and start > 0) + "\n".join(lines[start:])
        reader = JsonObjects([rest]) if is_json else TextLog([rest])
        reader.line += start
        try:
            for game in reader:
                try:
                    yield game_fields(game if isinstance(game, Record) else Record.from_dict(game))
                except AzulError as error:
                    yield _problem(error, reader.line)
            return
        except AzulError as error:
            yield _problem(error, reader.line)
            start = _next_game(lines, reader.line, is_json)


def _problem(error: AzulError, line: int) -> Fields:
    return {"problem": str(located(error, f"line {line}"))}


def _next_game(lines: list[str], faulty: int, is_json: bool) -> int | None:
    """The index of the first line that begins a game, after line ``faulty`` (counted from 1)."""
    opening = _HEADING
    if is_json:  # a brace that is indented further belongs to the broken game
        broken = lines[faulty - 1]
        depth = len(broken) - len(broken.lstrip(" \t[,"))
        opening = re.compile(rf"[ \t,]{{0,{depth}}}\{{")
    return next((index for index in range(faulty, len(lines)) if opening.match(lines[index])), None)
