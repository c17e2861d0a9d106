"""How every command ends: errors, Ctrl-C and closed pipes become a message and an exit status."""

import io
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import typer
from rich.text import Text

from .._errors import AzulError
from .._render.words import printable
from .output import stderr

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141

# Typer takes this class from Click or from its own copy of Click, depending on its version.
_UsageError: Any = typer.BadParameter.__base__
_MAX_MESSAGE = 600


def run(app: typer.Typer, arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    command = typer.main.get_command(app)
    try:
        try:
            with command.make_context("azul-fast", arguments) as context:
                command.invoke(context)
        finally:
            _flush_stdout()
    except typer.Exit as stop:
        return stop.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE
    except _UsageError as error:
        path = error.ctx.command_path if error.ctx else "azul-fast"
        return _refuse(f"{error.format_message()} (see '{path} --help')")
    except FileExistsError as error:
        return _refuse(f"{error.filename} already exists; add --force to overwrite it")
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        return _refuse(f"{error.filename}: {cause}" if error.filename else cause)
    except AzulError as error:
        return _refuse(str(error))
    return 0


def _flush_stdout() -> None:
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _refuse(message: str) -> int:
    if len(message) > _MAX_MESSAGE:
        message = f"{message[: _MAX_MESSAGE // 2]}...{message[-_MAX_MESSAGE // 2 :]}"
    with suppress(OSError):
        stderr().print(Text.assemble(("error: ", "bold red"), printable(message)), soft_wrap=True)
    return BAD_INPUT


@contextmanager
def polite_interrupt() -> Iterator[Callable[[], bool]]:
    """Turn Ctrl-C into a request to stop, and yield a function that says whether one came.

    Ctrl-C again, a second or more later, raises ``KeyboardInterrupt`` as usual. The wait is
    there because launchers such as ``timeout`` and ``make`` can deliver one signal twice.
    """
    first: float | None = None

    def note(*_: object) -> None:
        nonlocal first
        if first is None:
            first = time.monotonic()
        elif time.monotonic() - first >= 1:
            raise KeyboardInterrupt

    ours = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    if ours:
        signal.signal(signal.SIGINT, note)
    try:
        yield lambda: first is not None
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)


@dataclass
class Stop:
    status: int = 0
    """The exit status that a signal calls for, or 0 if none came."""


@contextmanager
def stop_signals() -> Iterator[Stop]:
    """Let Ctrl-C, SIGTERM or a hang-up end the block at once, and the command go on after it.

    Later signals are ignored until the block has cleaned up.
    """
    stop = Stop()

    def interrupt(number: int, _: object) -> None:
        if not stop.status:
            stop.status = 128 + number
            raise KeyboardInterrupt

    replaced = {
        number: signal.signal(number, interrupt)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) in (signal.default_int_handler, signal.SIG_DFL)
    }
    try:
        yield stop
    except KeyboardInterrupt:
        stop.status = stop.status or INTERRUPTED
    finally:
        for number, handler in replaced.items():
            signal.signal(number, handler)
