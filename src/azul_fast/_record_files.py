"""Files of game records."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing

from ._checks import shown
from ._errors import AzulError
from ._jsonstream import JsonObjects
from ._outfiles import OutputFile
from ._records import Record, located
from ._textfiles import Source, UnreadableTextError, read_chunks, source_name


def read_records(source: Source) -> Iterator[Record]:
    """Yield the games of a file one at a time, each checked by replaying it.

    ``source`` is a path, ``"-"`` for standard input, or an open file. It may hold JSON Lines,
    indented games or an array of games. An error names the line on which its game begins.
    """
    with closing(read_chunks(source)) as chunks:
        # A format that is not JSON is told apart here; JSON formats are in Record.from_dict.
        objects = JsonObjects(chunks)
        try:
            for fields in objects:
                yield Record.from_dict(fields)
        except UnreadableTextError:
            raise
        except AzulError as error:
            raise located(error, f"{source_name(source)}, line {objects.line}") from None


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
