"""Arguments and options that several commands share."""

import os
import re
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

import typer

from .. import _core
from .._base.checks import read_count, shown
from .._base.errors import AzulError, NotationError
from .._base.textfiles import read_text, source_name
from .._game.records import located

# Unquoted position text has words such as -/-/-/-/- that would otherwise read as options.
TAKES_POSITION: dict[str, Any] = {"ignore_unknown_options": True}

PositionArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION", help="Position text, a file that holds it, or - for standard input."
    ),
]
KeepGoingOption = Annotated[
    bool, typer.Option("--keep-going", help="Report each broken game, and go on to the next.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]


def count(text: str | int) -> int:
    if (number := read_count(str(text))) is None:
        raise typer.BadParameter(f"{shown(text)} is not a count such as 5000, 5e3, 5k or 2M")
    return number


def refuse_options(words: Sequence[str]) -> None:
    """Refuse the mistyped options that ``TAKES_POSITION`` let through."""
    for word in words:
        if re.match(r"--?[A-Za-z]", word):
            raise AzulError(f"no such option: {shown(word)}; see --help")


def protect_input(source: str, output: str | os.PathLike[str] | None = None) -> None:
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


def read_position(words: Sequence[str], output: str | None = None) -> _core.State:
    """Read a POSITION: text in one word or several, ``-``, or a file other than ``output``."""
    refuse_options(words)
    if len(words) == 1 and names_a_file(words[0]):
        protect_input(words[0], output)
        return _read_position_file(words[0])
    try:
        return _core.parse_position(" ".join(words))
    except AzulError as error:
        if any(os.path.lexists(word) for word in words if word != "-"):
            raise NotationError(
                "expected one file or position text, but got several words with file names "
                "among them; put the text in quotes, or the shell expands its * and ?"
            ) from error
        raise


def names_a_file(word: str) -> bool:
    """Tell a file's name, even a missing file's, from position text, even broken text."""
    if word == "-" or os.path.lexists(word):
        return True
    fields = word.split()
    return bool(fields) and (
        len(fields) == 1 or (len(fields) < 7 and fields[0].lower() not in _core.VARIANTS)
    )


def _read_position_file(source: str) -> _core.State:
    text = read_text(source, _core.MAX_POSITION_BYTES, "a position")
    if text.lstrip().startswith(("{", "[")):
        raise NotationError(
            f"{source_name(source)} holds JSON, not position text; 'azul-fast replay' reads records"
        )
    try:
        return _core.parse_position(text)
    except AzulError as error:
        raise located(error, source_name(source)) from None
