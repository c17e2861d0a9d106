"""Child processes that cannot outlive the program that started them."""

import os
import signal
import subprocess
import sys
import weakref
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

STOP_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP

# Its input closes when the owner ends, even by SIGKILL, which no handler in the owner would see.
_GUARD = """\
import os, sys
os.read(0, 1)
try:
    os.killpg(int(sys.argv[1]), 9)
except OSError:
    pass
"""


def python_command(module: str) -> list[str]:
    """The command that runs a module's ``main()`` with this process's import path."""
    code = (
        f"import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; import {module} as m; m.main()"
    )
    return [sys.executable, "-c", code, *map(str, sys.path)]


class Child:
    """A process on pipes, in a process group of its own, so that Ctrl-C does not reach it.

    The whole group is killed by ``stop``, when this object is collected, or when its owner dies.
    """

    def __init__(self, command: Sequence[str], *, capture_errors: bool = False) -> None:
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if capture_errors else None,
            start_new_session=True,
        )
        started = [self._process]
        self._kill = weakref.finalize(self, _kill_groups, started, os.getpid())
        started.append(
            subprocess.Popen(
                [sys.executable, "-I", "-S", "-c", _GUARD, str(self._process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self.input: IO[bytes] = self._process.stdin
        self.output: IO[bytes] = self._process.stdout
        self.errors: IO[bytes] | None = self._process.stderr

    def terminate(self) -> None:
        """Ask the process to end, without waiting for it."""
        self._process.terminate()

    def stop(self, patience: float = 0) -> None:
        """Give the process some seconds to end by itself, then kill its group."""
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        finally:
            self._kill()

    def was_told_to_stop(self) -> bool:
        """Whether one of ``STOP_SIGNALS`` ended it, once it has been stopped."""
        return -self._process.returncode in STOP_SIGNALS

    def ending(self) -> str:
        """How the process ended, once it has been stopped."""
        status = self._process.returncode
        if status >= 0:
            return f"exited with status {status}"
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def _kill_groups(leaders: "list[subprocess.Popen[bytes]]", owner: int) -> None:
    if os.getpid() != owner:  # a fork of the owner is exiting
        return
    for leader in leaders:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader.pid, signal.SIGKILL)
        leader.wait()
        for pipe in filter(None, (leader.stdin, leader.stdout, leader.stderr)):
            with suppress(OSError):
                pipe.close()
