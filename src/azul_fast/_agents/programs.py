"""``cmd:PROGRAM``: an outside program that speaks the engine protocol."""

import json
import os
import selectors
import shlex
import shutil
import time
from collections.abc import Mapping, Sequence
from typing import Any, get_args

from .._base.checks import seed_or_random, shown
from .._base.children import Child
from .._base.errors import AzulError
from .._base.limit import Limit
from .._base.stopwatch import TICK_SECONDS, Stopwatch
from .._core import State
from .._game.hidden import known_to_mover
from .._game.rules import Rules
from .base import BotError, Fault, NamedAgent, legal_action

MAX_ANSWER_BYTES = 1 << 16
STARTUP_SECONDS = 20.0  # added to a program's first answer, for loading or compiling

_ERROR_FLOOD_BYTES = 1 << 20  # a bot that wrote this much in place of an answer floods, not hangs
_ERROR_TAIL_BYTES = 2048
_MAX_QUOTE = 300
_EXIT_SECONDS = 0.5
_LISTEN_SECONDS = 0.2


def default_timeout(limit: Limit) -> float:
    """The seconds after which a bot with this limit counts as hung."""
    if limit.seconds is not None:
        return 5 + 2 * limit.seconds
    return 5 + (limit.nodes or 0) / 1000


class Program(NamedAgent):
    """One process plays game after game. If it breaks the protocol, a new one takes over."""

    def __init__(self, command: Sequence[str]) -> None:
        self.timeout: float | None = None
        self._command = list(command)
        self._line: Line | None = None
        self._news: dict[str, object] = {}  # what the next request says of a new game
        self._startup = STARTUP_SECONDS

    def prepare(self, rules: Rules) -> None:
        self._line = self._line or self._connect()

    def reset(self, seed: int) -> None:
        self._news = {"new_game": True, "seed": seed_or_random(seed)}

    def __getstate__(self) -> None:
        """A copy starts a process of its own."""

    def close(self) -> None:
        if self._line is not None:
            line, self._line = self._line, None
            line.close(_EXIT_SECONDS)

    def _connect(self) -> "Line":
        try:
            return Line(self._command)
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise BotError("crash", f"{self._command[0]!r} cannot be run: {cause}") from None

    def _choose(self, state: State, limit: Limit) -> int:
        limits = {"seconds": limit.seconds, "nodes": limit.nodes}
        request = {key: value for key, value in limits.items() if value is not None} | self._news
        line, self._line, self._news = self._line or self._connect(), None, {}
        first = line.requests == 0
        timeout = self.timeout or default_timeout(limit)
        if first:
            # A restart gets twice what the last start took: nothing, if that never answered.
            timeout, self._startup = timeout + self._startup, 0.0
        answer = line.ask({"position": str(known_to_mover(state)), **request}, timeout)
        self._line = line
        if first:
            self._startup = 2 * line.seconds
        self._hear(answer)
        if "move" not in answer:
            raise _refusal(answer)
        return legal_action(state, answer["move"])

    def _hear(self, answer: dict[str, Any]) -> None:
        """A subclass may read more of an answer than its move."""


def _refusal(answer: Mapping[str, Any]) -> BotError:
    """The fault in an answer that lacks what was asked for."""
    if "error" not in answer:
        return BotError("bad-answer", f"answered without a move: {_quote(json.dumps(answer))}")
    error = _quote(str(answer["error"]))
    if answer.get("fault") in get_args(Fault):  # an engine passes on what its own bot did
        return BotError(answer["fault"], error)
    return BotError("crash", f"failed: {error}")


class Line:
    """Requests to a child process, and its answers. Nothing that it does can block a call."""

    def __init__(self, command: Sequence[str]) -> None:
        self.requests = 0
        self.seconds = 0.0  # that the last answer took, pauses aside
        self.max_bytes = MAX_ANSWER_BYTES
        self._child = Child(command, capture_errors=True)
        self._received = b""
        self._error_tail = b""
        self._error_bytes = 0
        self._ended = False
        self._selector = selectors.PollSelector()
        os.set_blocking(self._child.input.fileno(), False)
        for pipe in filter(None, (self._child.output, self._child.errors)):
            self._selector.register(pipe, selectors.EVENT_READ)

    def ask(self, request: Mapping[str, object], timeout: float) -> dict[str, Any]:
        """Send a request and return its answer. Any exception also kills the process."""
        self.requests += 1
        self._error_bytes = 0
        try:
            self._exchange(json.dumps({"id": self.requests, **request}).encode() + b"\n", timeout)
            return self._take_answer()
        except BaseException:
            self._child.stop()
            raise

    def close(self, patience: float) -> None:
        self._child.input.close()
        self._child.stop(patience)

    def _exchange(self, request: bytes, timeout: float) -> None:
        """Write the request, and read until a whole line has come."""
        watch = Stopwatch()
        unsent = self._write(memoryview(request))
        while b"\n" not in self._received.lstrip():
            if self._ended:
                raise self._crash()
            late = (left := timeout - watch.read()) <= 0
            self._read(min(left, TICK_SECONDS), writing=bool(unsent))
            unsent = self._write(unsent)
            if late and b"\n" not in self._received.lstrip():
                if self._error_bytes > _ERROR_FLOOD_BYTES:
                    raise BotError("flood", f"kept writing for {timeout:.3g} s and never answered")
                raise BotError("hang", f"did not answer within {timeout:.3g} s")
        self.seconds = watch.read()

    def _write(self, unsent: memoryview) -> memoryview:
        try:
            return unsent[os.write(self._child.input.fileno(), unsent) :] if unsent else unsent
        except BlockingIOError:
            return unsent
        except BrokenPipeError:  # its output will tell what became of it
            return unsent[:0]

    def _read(self, seconds: float, *, writing: bool = False) -> bool:
        """Wait for output, or for room to write, and take it in. Return whether any came."""
        if writing:
            self._selector.register(self._child.input, selectors.EVENT_WRITE)
        ready = self._selector.select(seconds)
        if writing:
            self._selector.unregister(self._child.input)
        for key, _ in ready:
            if key.fileobj is self._child.input:
                continue
            if not (data := os.read(key.fd, MAX_ANSWER_BYTES)):
                self._selector.unregister(key.fileobj)
                self._ended |= key.fileobj is self._child.output
            elif key.fileobj is self._child.output:
                self._received += data
            else:
                self._error_bytes += len(data)
                self._error_tail = (self._error_tail + data)[-_ERROR_TAIL_BYTES:]
        if len(self._received) > self.max_bytes:
            raise BotError("flood", f"wrote over {self.max_bytes:,} bytes for one request")
        return bool(ready)

    def _listen(self) -> None:
        """Take in whatever else the process has to say, for a moment."""
        deadline = time.monotonic() + _LISTEN_SECONDS
        while self._selector.get_map() and (left := deadline - time.monotonic()) > 0:
            self._read(left)

    def _take_answer(self) -> dict[str, Any]:
        line, _, self._received = self._received.lstrip().partition(b"\n")
        text = line.decode("utf-8-sig", "replace").strip()
        try:
            answer = json.loads(text)
        except (ValueError, RecursionError):
            answer = None
        if isinstance(answer, dict) and answer.get("id") == self.requests:
            return answer
        self._listen()  # the line may be the start of a flood
        expected = f'a JSON object with "id": {self.requests}'
        raise BotError("bad-answer", f"wrote {_quote(text)!r} in place of {expected}")

    def _crash(self) -> BotError:
        self._listen()
        self._child.stop(_EXIT_SECONDS)
        if self._child.was_told_to_stop():
            time.sleep(_EXIT_SECONDS)  # if the whole job is, our signal must come before the blame
        last = self._error_tail.decode(errors="replace").strip().rpartition("\n")[2]
        return BotError("crash", self._child.ending() + f": {_quote(last)}" * bool(last))


def _quote(text: str) -> str:
    return text if len(text) <= _MAX_QUOTE else f"{text[:_MAX_QUOTE]}..."


def checked_command(text: str) -> list[str]:
    """Split a command as a shell would, without running one."""
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise AzulError(f"cannot read the command {shown(text)}: {str(error).lower()}") from None
    if not words or "\0" in text:
        raise AzulError("expected cmd:PROGRAM ARGUMENTS, such as 'cmd:python3 my_bot.py'")
    program = os.path.expanduser(words[0])  # noqa: PTH111 - a Path would drop a leading ./
    if shutil.which(program) is None:
        why = "no such program"
        if os.path.lexists(program):
            why = "it is not executable" if os.sep in program else f"write ./{program} to run it"
        raise AzulError(f"cannot run {program!r}: {why}")
    return [program, *words[1:]]
