"""The standard streams, kept for requests and answers."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import IO

MAX_LINE_BYTES = 1 << 16


@contextmanager
def private_streams() -> Iterator[tuple[IO[bytes], IO[str]]]:
    """Take standard input and output for requests and answers, for the rest of the process.

    A bot, its native code and its children then read nothing, and write to standard error. That
    is not undone, because what they have buffered may come out as late as the exit.
    """
    requests: IO[bytes] = sys.stdin.buffer
    answers: IO[str] = sys.stdout
    with ExitStack() as stack:
        with suppress(io.UnsupportedOperation), Path(os.devnull).open("r+b") as nothing:
            source, sink = requests.fileno(), answers.fileno()  # streams in memory have none
            # Never closed, since a thread may be waiting to read it until the process ends.
            requests = os.fdopen(os.dup(source), "rb", closefd=False)
            answers = stack.enter_context(os.fdopen(os.dup(sink), "w"))
            os.dup2(nothing.fileno(), source)
            os.dup2((sys.stderr or nothing).fileno(), sink)
        stack.enter_context(redirect_stdout(sys.stderr))
        yield requests, answers


def request_lines(requests: IO[bytes]) -> Iterator[bytes]:
    """Yield the lines that are not blank. An oversized one is cut, and its rest is skipped."""
    while line := requests.readline(MAX_LINE_BYTES + 1):
        oversized = len(line) > MAX_LINE_BYTES
        if oversized or line.strip():
            yield line
        while oversized and line and not line.endswith(b"\n"):
            line = requests.readline(MAX_LINE_BYTES)
