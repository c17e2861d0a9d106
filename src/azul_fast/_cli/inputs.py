"""What commands read: positions as words or in a file, and files of games."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import typer

from .. import _core
from .._base.checks import shown
from .._base.errors import AzulError, NotationError
from .._base.textfiles import read_text, source_name
from .._game.records import Record
from .._game.rules import bag_remark
from .._storage.position_files import MAX_FILE_SIZE, parse_positions
from .._storage.record_files import read_records
from .options import check_rules, new_rules
from .output import plural, print_error, warn
from .running import BAD_INPUT


def refuse_options(words: Sequence[str]) -> None:
    """Refuse the mistyped options that reach a command as words of a position."""
    for word in words:
        if re.match(r"--?[A-Za-z]", word):
            raise AzulError(f"no such option: {shown(word)}; see --help")


def protect_input(source: str, output: str | Path | None = None) -> None:
    """Refuse an input file that is also ``output`` or standard output, under whatever name."""
    if (read := _identity(sys.stdin if source == "-" else source)) is None:
        return
    name = "the file on standard input" if source == "-" else f"the input {source}"
    if read == _identity(sys.stdout):
        raise AzulError(f"standard output goes to {name}; send it to another file")
    if output not in (None, "-") and read == _identity(output):
        raise AzulError(f"writing {output} would overwrite {name}; choose another name")


def _identity(file: Any) -> tuple[int, int] | None:
    """Only a regular file has one: a terminal or a socket is rightly both input and output."""
    with suppress(OSError, ValueError, TypeError):
        found = os.stat(file.fileno() if hasattr(file, "fileno") else file)  # noqa: PTH116
        if stat.S_ISREG(found.st_mode):
            return found.st_dev, found.st_ino
    return None


def read_position(words: Sequence[str], output: str | Path | None = None) -> _core.State:
    """Read a POSITION: text in one word or several, ``-``, or a file other than ``output``."""
    (_, state), *more = read_positions(words, output=output, many=False)
    if more:
        raise NotationError(f"{source_name(words[0])} holds several positions; give just one")
    return state


def read_start(
    words: Sequence[str], variant: str | None, players: int | None, output: Path | None
) -> _core.State:
    """Where simulated games begin: a POSITION if there is one, or else a new game."""
    if not words:
        return new_rules(variant, players).initial_state()
    start = read_position(words, output)
    check_rules(start.rules, variant, players)
    return start


def read_positions(
    words: Sequence[str],
    check: Callable[[_core.State], _core.State] = lambda state: state,
    *,
    output: str | Path | None = None,
    many: bool = True,
) -> list[tuple[int, _core.State]]:
    """Each position that passes ``check``, after the number of its line."""

    def note(state: _core.State, doubt: str) -> None:
        if not many or state.needs_deal:  # the proof of a dealt round does not rest on the bag
            warn(f"Note: {doubt}.")

    refuse_options(words)
    if len(words) == 1 and _names_a_file(source := words[0]):
        protect_input(source, output)
        limit = MAX_FILE_SIZE if many else _core.MAX_POSITION_BYTES
        text = read_text(source, limit, "a list of positions" if many else "a position")
        return parse_positions(text, source_name(source), check, note)
    try:
        state = _core.parse_position(" ".join(words))
    except AzulError as error:
        if any(os.path.lexists(word) for word in words if word != "-"):
            raise NotationError(
                "expected one file or position text, but got several words with file names "
                "among them; put the text in quotes, or the shell expands its * and ?"
            ) from error
        raise
    if doubt := bag_remark(" ".join(words), state):
        note(state, doubt)
    return [(1, check(state))]


def _names_a_file(word: str) -> bool:
    """Tell a file's name, even a missing file's, from position text, even broken text."""
    fields = word.split()
    like_a_name = 0 < len(fields) < 7 and fields[0].lower() not in _core.VARIANTS
    return like_a_name or len(fields) == 1 or os.path.lexists(word)


@dataclass
class GameFile:
    """Yields games with their numbers from 1, in which broken games count too.

    With ``only``, it yields that game alone.
    """

    file: str
    keep_going: bool = False
    only: int | None = None
    count: int = 0
    broken: int = 0

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        protect_input(self.file)
        for record in read_records(self.file, on_error=self._report if self.keep_going else None):
            self.count += 1
            if self.only in (None, self.count):
                yield self.count, record
            if self.only == self.count:
                return
        holds = f"{source_name(self.file)} holds"
        if not self.count:
            raise NotationError(f"{holds} no games")
        if self.only is not None:
            raise AzulError(f"there is no game {self.only}: {holds} {plural(self.count, 'game')}")

    def single(self, advice: str) -> list[tuple[int, Record]]:
        """The one game, or none if all are broken."""
        if len(games := list(islice(self, 2))) > 1:
            raise AzulError(f"{source_name(self.file)} holds several games; {advice}")
        return games

    def _report(self, error: AzulError) -> None:
        self.count += 1
        if self.only == self.count:
            raise error
        self.broken += 1
        print_error(f"game {self.count}: {error}")

    def conclude(self) -> None:
        """End the command as one that met bad input, if any game was broken."""
        if self.broken:
            warn(f"Skipped {self.broken:,} of {plural(self.count, 'game')} as broken.")
            raise typer.Exit(BAD_INPUT)
