"""How every command ends: errors, signals and closed pipes become a message and an exit status."""

import errno
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import typer

from .._base.errors import AzulError
from .._base.startup import INTERRUPTED, exit_at_once
from .output import discard, print_error, warn

BAD_INPUT = 2
BROKEN_PIPE = 141

# Typer takes this class from Click or from its own copy of Click, depending on its version.
_UsageError: Any = typer.BadParameter.__base__
_UNCLAIMED = (signal.default_int_handler, signal.SIG_DFL, exit_at_once)  # unlike nohup's SIG_IGN
# Only their words tell these from other errors: the core's, Python's, the loader's and PyTorch's.
_SHORTAGES = {
    os.strerror(errno.EAGAIN): "out of memory or of processes: a thread cannot start",
    "can't start new thread": "out of memory or of processes: a thread cannot start",
    "failed to map segment": "out of memory: a library cannot be loaded",
    "can't allocate memory": "out of memory",
}


@dataclass
class Stop:
    """Ctrl-C, SIGTERM and a hang-up, each of which raises ``KeyboardInterrupt`` in a command.

    A signal within a second of the last is dropped, so that it cannot cut the clean-up short:
    launchers such as ``timeout`` and ``make``, and a closing terminal, deliver one twice.
    """

    status: int = 0
    """The exit status that the first signal calls for, or 0 if none came."""
    patience: float = 0
    """How many signals only set ``status``."""
    count: int = 0
    last: float = 0
    owner: int = 0

    def receive(self, number: int, _: object) -> None:
        if os.getpid() != self.owner:  # a bot's fork ends as it would anywhere else
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
        now = time.monotonic()  # the last call: in any call, the next signal's handler may run
        if not self.count or now - self.last >= 1:
            self.status, self.last = self.status or 128 + number, now
            self.count += 1
            if self.count > self.patience:
                raise KeyboardInterrupt


_stop = Stop()


def run(app: typer.Typer, arguments: list[str]) -> int:
    global _stop
    _stop = Stop(owner=os.getpid())
    replaced = {
        number: signal.signal(number, _stop.receive)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) in _UNCLAIMED
    }
    try:
        status = _invoke(app, arguments)
    except KeyboardInterrupt:
        status = INTERRUPTED
    finally:
        for number, handler in replaced.items():
            signal.signal(number, handler)
    return (_stop.status or status) if status in (INTERRUPTED, BROKEN_PIPE) else status


def _invoke(app: typer.Typer, arguments: list[str]) -> int:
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
    except KeyboardInterrupt as stop:
        for note in getattr(stop, "__notes__", ()):  # what became of the work
            warn(f"Stopped: {note}.")
        return INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE
    except _UsageError as error:
        path = error.ctx.command_path if error.ctx else "azul-fast"
        print_error(f"{error.format_message()} (see '{path} --help')")
        return BAD_INPUT
    except Exception as error:
        if _stop.status and getattr(error, "errno", None) == errno.EIO:  # the terminal is gone
            return INTERRUPTED
        if (cause := cause_of(error)) is None:
            raise
        print_error(cause + "".join(f" ({note})" for note in getattr(error, "__notes__", ())))
        return BAD_INPUT
    return 0


def cause_of(error: Exception) -> str | None:
    """The message for an error, or None for a bug, which deserves its traceback."""
    if isinstance(error, MemoryError):
        return "out of memory"
    if isinstance(error, FileExistsError):
        return f"{error.filename} already exists; add --force to overwrite it"
    if isinstance(error, OSError):
        cause = (error.strerror or str(error)).lower()
        return f"{error.filename}: {cause}" if error.filename else cause
    if isinstance(error, AzulError):
        return str(error)
    return next((cause for words, cause in _SHORTAGES.items() if words in str(error)), None)


def _flush_stdout() -> None:
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
        raise


@contextmanager
def polite_interrupt(signals: float = 1) -> Iterator[Callable[[], bool]]:
    """Turn the first signals into a request to stop, and yield a function that says if one came."""
    before, _stop.patience = _stop.patience, signals
    try:
        yield lambda: bool(_stop.status)
    finally:
        _stop.patience = before


@contextmanager
def stop_signals() -> Iterator[Stop]:
    """Let a signal end the block at once, and the command go on after it."""
    try:
        yield _stop
    except KeyboardInterrupt:
        _stop.status = _stop.status or INTERRUPTED
