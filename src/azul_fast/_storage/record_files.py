"""Files of game records."""

import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from .._base.checks import require_function, shown
from .._base.errors import AzulError, located
from .._base.jsonstream import GAP, MAX_RECORD_SIZE, UNFINISHED_GAP, JsonObjects
from .._base.outfiles import OutputFile
from .._base.textfiles import Source, read_chunks, source_name
from .._game.records import Record
from .text_log import TextLog

_JSON_LINE = re.compile(r'^ *\{\s*"', re.MULTILINE)


def read_records(
    source: Source, *, on_error: Callable[[AzulError], object] | None = None
) -> Iterator[Record]:
    """Yield the games of a file one at a time, each checked by replaying it.

    ``source`` is a path, ``"-"`` for standard input, or an open file. It may hold JSON Lines,
    indented games, an array of games or a typed log. An error names the line on which its game
    begins, or in a log the line at fault. It is raised, or else passed to ``on_error``, and
    reading goes on with the next game.
    """
    require_function("on_error", on_error, optional=True)
    with closing(read_chunks(source)) as rest:
        head, chunks = _head(rest)
        # Where the first game may be broken, any line can show that the file is JSON.
        is_json = head[:1] in ("{", "[", "") or (on_error and _JSON_LINE.search(head))
        games = JsonObjects(chunks) if is_json else TextLog(chunks)
        while True:
            try:
                for game in games:
                    yield game if isinstance(game, Record) else Record.from_dict(game)
                return
            except AzulError as error:
                fault = located(error, f"{source_name(source)}, line {games.line}")
            if on_error is None:
                raise fault
            on_error(fault)
            games.skip()


def _head(chunks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """What first follows the blanks, if it comes within the limit, and the whole text."""
    seen, size, head = [], 0, ""
    while (
        UNFINISHED_GAP.fullmatch(head) and size <= MAX_RECORD_SIZE and (chunk := next(chunks, ""))
    ):
        seen.append(chunk)
        size += len(chunk)
        head = GAP.sub("", head + chunk, count=1)
    return head, itertools.chain(seen, chunks)


def write_records(
    path: str | os.PathLike[str], records: Iterable[Record] | Record, *, overwrite: bool = False
) -> int:
    """Write games as JSON Lines, and return how many.

    An existing file raises ``FileExistsError`` unless ``overwrite`` is set. After an error or
    Ctrl-C, an old file is unchanged, and a note on the exception names the file that holds the
    whole records written so far.
    """
    if isinstance(records, Record):
        records = [records]
    if not isinstance(records, Iterable):
        raise AzulError(f"expected records to write, not {shown(records)}")
    count = 0
    with OutputFile(path, overwrite=overwrite) as file:
        try:
            for record in records:
                if not isinstance(record, Record):
                    raise AzulError(f"expected a Record to write, not {shown(record)}")
                file.stream.write(record.to_json().encode() + b"\n")
                file.checkpoint()
                count += 1
        except BaseException as error:
            if fate := file.fate("the records written so far"):
                error.add_note(fate)
            raise
    return count
