"""Lines typed at a terminal, or piped in."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import suppress

from ..._base.errors import NotationError
from ..._base.textfiles import read_chunks
from ..._render.words import printable

MAX_LINE = 4096


class Keyboard:
    def __init__(self) -> None:
        self._piped: Iterator[str] | None = None
        if sys.stdin is None or not sys.stdin.isatty():
            self._piped = _piped_lines()
        elif sys.stdout.isatty():
            with suppress(ImportError):
                importlib.import_module("readline")  # gives input() editing and a history

    def ask(self, prompt: str) -> str:
        """Return a line without spaces around it, or raise ``EOFError``.

        A piped line is echoed, so that the output reads like a game at a terminal.
        """
        if self._piped is None:
            while True:
                with suppress(UnicodeDecodeError):
                    return input(prompt).strip()
                print("That is not text in this terminal's encoding.")
        print(prompt, end="", flush=True)
        if (line := next(self._piped, None)) is None:
            raise EOFError
        print(printable(line.strip()), flush=True)
        return line.strip()


def _piped_lines() -> Iterator[str]:
    unfinished = ""
    for chunk in read_chunks("-"):
        *lines, unfinished = (unfinished + chunk).split("\n")
        for line in lines:
            yield _checked(line)
        _checked(unfinished)
    if unfinished:
        yield unfinished


def _checked(line: str) -> str:
    if len(line) > MAX_LINE:
        raise NotationError(f"a line of input is over the limit of {MAX_LINE:,} characters")
    return line
