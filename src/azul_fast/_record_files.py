"""Files of game records."""

import itertools
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import closing

from ._checks import shown
from ._errors import AzulError
from ._jsonstream import MAX_RECORD_SIZE, JsonObjects
from ._outfiles import OutputFile
from ._records import Record, located
from ._text_log import TextLog
from ._textfiles import Source, UnreadableTextError, read_chunks, source_name

_NOT_BLANK = re.compile(r"[^\s,\ufeff\u200b\x1a]")


def read_records(source: Source) -> Iterator[Record]:
    """Yield the games of a file one at a time, each checked by replaying it.

    ``source`` is a path, ``"-"`` for standard input, or an open file. It may hold JSON Lines,
    indented games, an array of games or a typed log. An error names the line on which its game
    begins, or in a log the line at fault.
    """
    with closing(read_chunks(source)) as rest:
        first, chunks = _first_character(rest)
        games = JsonObjects(chunks) if first in ("{", "[", "") else TextLog(chunks)
        try:
            for game in games:
                yield game if isinstance(game, Record) else Record.from_dict(game)
        except UnreadableTextError:
            raise
        except AzulError as error:
            raise located(error, f"{source_name(source)}, line {games.line}") from None


def _first_character(chunks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The first character that is not blank, if one comes within the limit, and the whole text."""
    seen, size, found = [], 0, None
    while not found and size <= MAX_RECORD_SIZE and (chunk := next(chunks, "")):
        seen.append(chunk)
        size += len(chunk)
        found = _NOT_BLANK.search(chunk)
    return found[0] if found else "", itertools.chain(seen, chunks)


def write_records(
    path: str | os.PathLike[str], records: Iterable[Record] | Record, *, overwrite: bool = False
) -> int:
    """Write games as JSON Lines, and return how many.

    An existing file raises ``FileExistsError`` unless ``overwrite`` is set. After an error or
    Ctrl-C, a new file holds the whole records written so far, and an old file is unchanged.
    """
    if isinstance(records, Record):
        records = [records]
    if not isinstance(records, Iterable):
        raise AzulError(f"expected records to write, not {shown(records)}")
    count = 0
    with OutputFile(path, overwrite=overwrite) as file:
        for record in records:
            if not isinstance(record, Record):
                raise AzulError(f"expected a Record to write, not {shown(record)}")
            file.stream.write(record.to_json().encode() + b"\n")
            file.checkpoint()
            count += 1
    return count
