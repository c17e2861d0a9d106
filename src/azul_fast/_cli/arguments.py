"""Arguments and options that several commands share."""

import os
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Any

import typer

from .. import _core
from .._checks import MAX_THREADS, shown
from .._errors import AzulError, NotationError
from .._records import located
from .._textfiles import read_text, source_name

# Unquoted position text has words such as -/-/-/-/- that would otherwise read as options.
TAKES_POSITION: dict[str, Any] = {"ignore_unknown_options": True}

PositionArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION", help="Position text, a file that holds it, or - for standard input."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]

_COUNT = re.compile(r"(\d{1,3}(?:,\d{3}){1,8}|\d{1,24}(?:\.\d{1,24})?(?:e\+?\d\d?)?)([km]?)")
_SUFFIXES = {"": 1, "k": 10**3, "m": 10**6}


def count(text: str | int) -> int:
    """Read a count as people type it: ``5000``, ``5,000``, ``5_000``, ``5e3`` or ``5k``."""
    if match := _COUNT.fullmatch(str(text).strip().lower().replace("_", "")):
        number = Decimal(match[1].replace(",", "")) * _SUFFIXES[match[2]]
        # 1.000 is a thousand in much of the world, so a point needs an exponent or a suffix.
        if number == int(number) and ("." not in match[1] or "e" in match[1] or match[2]):
            return int(number)
    raise typer.BadParameter(f"{shown(text)} is not a count such as 5000, 5e3, 5k or 2M")


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def refuse_options(words: Sequence[str]) -> None:
    """Refuse the mistyped options that ``TAKES_POSITION`` let through."""
    for word in words:
        if re.match(r"--?[A-Za-z]", word):
            raise AzulError(f"no such option: {shown(word)}; see --help")


def read_position(words: Sequence[str]) -> _core.State:
    """Read a POSITION: a file, ``-``, or text in one word or several."""
    refuse_options(words)
    if len(words) == 1 and _names_a_file(words[0]):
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


def _names_a_file(word: str) -> bool:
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
