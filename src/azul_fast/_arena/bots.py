"""Users' bots as a match runs them: each in a process, with a fingerprint of what that loaded."""

import os
import shutil
from collections.abc import Sequence
from typing import Any

from .._agents.base import BotError
from .._agents.programs import Line, Program
from .._base.children import python_command
from .fingerprints import Fingerprint, of_files, part_name

LOADING_SECONDS = 120.0
_MAX_HOST_ANSWER_BYTES = 1 << 24  # two of its answers list files


class Bot(Program):
    def __init__(self, command: Sequence[str], machine: str) -> None:
        super().__init__(command)
        self._machine = machine
        self._loaded: Fingerprint = {}

    def fingerprint(self) -> Fingerprint:
        """Of the latest process. It is asked for after each game."""
        return self._loaded


class CommandBot(Bot):
    """What a program loads cannot be seen, so it is known by the files that its command names."""

    _new = False

    def fingerprint(self) -> Fingerprint:
        if self._new:  # what the first game changed is the bot's output, such as a log
            now, self._new = self._files(), False
            changed = [part for part, value in now.items() if self._loaded.get(part) != value]
            self._loaded = self._loaded | dict.fromkeys(changed)
        return self._loaded

    def _connect(self) -> Line:
        self._loaded, self._new = self._files(), True
        return super()._connect()

    def _files(self) -> Fingerprint:
        program, *words = self._command
        values = [word.partition("=")[2] if word.startswith("-") else word for word in words]
        modules = [word.replace(".", os.sep) + ".py" for word in words]  # as after python -m
        absent = [value for value in values if value and not os.path.lexists(value)]
        files = of_files([shutil.which(program) or program, *values, *modules], self._machine)
        return dict.fromkeys(map(part_name, absent)) | files  # the bot may yet make those


class HostedBot(Bot):
    """A Python bot in a process of its own, where it can crash or hang like any other program."""

    def __init__(self, spec: str, pickled: str | None, machine: str) -> None:
        super().__init__(python_command("azul_fast._arena.host"), machine)
        self._request = {"spec": spec, "pickled": pickled}
        self._startup = 0.0  # loading has a request of its own
        self._read: list[str] = []

    def _connect(self) -> Line:
        self._loaded = of_files(self._read, self._machine)  # a change may be what stops it loading
        line, spec = super()._connect(), self._request["spec"]
        line.max_bytes = _MAX_HOST_ANSWER_BYTES
        try:
            answer = line.ask(self._request, LOADING_SECONDS)
        except BotError as error:
            raise BotError(error.fault, f"{spec} failed to load: it {error.detail}") from None
        if "error" in answer:
            line.close(0)
            raise BotError("crash", f"{spec} failed to load: {answer['error']}")
        self._loaded, self._read = {}, []
        self._hear(answer)
        return line

    def _hear(self, answer: dict[str, Any]) -> None:
        if "read" in answer:
            new = sorted(set(answer["read"]).difference(self._read))
            written = dict.fromkeys(of_files(answer["written"], self._machine))
            self._loaded = self._loaded | of_files(new, self._machine) | written
            self._read = [path for path in answer["read"] if path not in answer["written"]]
