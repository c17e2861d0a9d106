"""A process that runs searches: a job a line in, and its messages and then an empty line out.

A native search can be interrupted only by a signal to the main thread, hence a process. The
server repeats ``CANCEL`` until the empty line comes, so a signal that is ignored is not lost.
"""

import json
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from .._base.errors import AzulError
from .jobs import JOBS

CANCEL = signal.SIGUSR1
_NICENESS = 5  # the server and the browser come first


class _Cancelled(KeyboardInterrupt):
    pass


class _Worker:
    def __init__(self) -> None:
        self._cancellable = False

    def cancel(self, *_: object) -> None:
        if self._cancellable:
            self._cancellable = False
            raise _Cancelled

    def run(self, kind: str, arguments: dict[str, Any]) -> None:
        with suppress(_Cancelled):
            try:
                self._cancellable = True
                JOBS[kind](self._send, **arguments)
            except AzulError as error:
                self._send({"error": str(error)})
            finally:
                self._cancellable = False

    def _send(self, message: dict[str, Any]) -> None:
        was, self._cancellable = self._cancellable, False  # never half a line
        print(json.dumps(message, allow_nan=False), flush=True)
        self._cancellable = was


def main() -> None:
    worker = _Worker()
    signal.signal(CANCEL, worker.cancel)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly if the server has gone
    with suppress(OSError):
        os.nice(_NICENESS)
    print(flush=True)
    for line in sys.stdin:
        worker.run(*json.loads(line))
        print(flush=True)
