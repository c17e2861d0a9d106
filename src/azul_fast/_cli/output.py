"""Where commands write: results to standard output, and everything else to standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from .._render.words import printable

_MAX_MESSAGE = 600


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class _Expendable:
    """A stream whose failure, as when the terminal has closed, must not cost a command its work."""

    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            discard(self._stream)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def discard(stream: IO[str]) -> None:
    """Send a failed stream nowhere. Python flushes it as it exits, and would fail again."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def stdout() -> Console:
    """A console that takes strings literally. Style comes from ``rich.text.Text`` alone."""
    return _Console(markup=False, emoji=False, highlight=False)


def stderr() -> Console:
    file = sys.stderr and cast(IO[str], _Expendable(sys.stderr))
    return _Console(file=file, stderr=True, markup=False, emoji=False, highlight=False)


def say(text: str, style: str = "") -> None:
    """Print one line of results, which may hold a user's text."""
    stdout().print(printable(text), style=style, soft_wrap=True)


def print_blocks(*blocks: RenderableType) -> None:
    """Print paragraphs and tables with empty lines between them."""
    spaced = [part for block in blocks for part in ("", block)]
    stdout().print(Group(*spaced[1:]))


def warn(text: str) -> None:
    stderr().print(printable(text), style="yellow", soft_wrap=True)


def print_error(error: object) -> None:
    message = str(error)
    if len(message) > _MAX_MESSAGE:
        message = f"{message[: _MAX_MESSAGE // 2]}...{message[-_MAX_MESSAGE // 2 :]}"
    stderr().print(Text.assemble(("error: ", "bold red"), printable(message)), soft_wrap=True)


def print_json(fields: Mapping[str, object]) -> None:
    """Write one object as one line of ASCII."""
    print(json.dumps(fields, allow_nan=False), flush=True)


def plain_table(
    *headers: str, left: int = 1, trailing: int = 0, rows: Iterable[Sequence[str]] = ()
) -> Table:
    """A table without lines. It has ``left`` columns of words, numbers, and ``trailing`` words."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, header in enumerate(headers):
        numbers = left <= index < len(headers) - trailing
        table.add_column(header, justify="right" if numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@contextmanager
def progress_bar(
    total: int, unit: str, done: int = 0, note: Callable[[], str] = str
) -> Iterator[Callable[[int], None]]:
    """Show a passing bar if standard error is a terminal; yield a function that advances it.

    ``note`` gives the words that follow the unit, anew at each advance.
    """
    console = stderr()
    with Progress(
        BarColumn(),
        TextColumn("{task.completed:,} of {task.total:,} {task.description}"),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_interactive,
    ) as progress:
        task = progress.add_task(unit + note(), total=total, completed=done)
        yield lambda more: progress.update(task, advance=more, description=unit + note())


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows a passing line of text, if standard error is a terminal."""
    console = stderr()
    live = Live(console=console, transient=True, redirect_stdout=False, redirect_stderr=False)

    def show(text: str) -> None:
        if console.is_interactive:
            live.update(text)
            live.start()  # only now, so that quick work draws nothing

    try:
        yield show
    finally:
        live.stop()
