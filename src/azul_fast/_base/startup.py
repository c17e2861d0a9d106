"""Imported ahead of all else, since the package has loaded before any command's own code runs.

In the ``azul-fast`` command, Ctrl-C ends those imports quietly. Other programs are left alone.
"""

import os
import signal
import sys

INTERRUPTED = 130


def exit_at_once(*_: object) -> None:
    os._exit(INTERRUPTED)


def _is_the_command() -> bool:
    if sys.argv[:1] == ["-m"]:  # Python is still looking for the module
        return sys.orig_argv[-len(sys.argv)].removeprefix("-m") == "azul_fast"
    return any(program.rpartition(os.sep)[2] == "azul-fast" for program in sys.argv[:1])


if _is_the_command() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    signal.signal(signal.SIGINT, exit_at_once)
