"""Ways to run the command: in this process, and as a real one."""

import io
import json
import os
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest
from support import MIDGAME

from azul_fast._cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line that bad input earns."""
        assert self.status == 2
        assert self.err.startswith("error: ")
        assert self.err.count("\n") == 1
        return self.err


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch, tmp_path):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def ask(cli, monkeypatch):
    """Give the engine requests, and return its answers."""

    def run(*requests, options=()):
        lines = [one if isinstance(one, bytes) else json.dumps(one).encode() for one in requests]
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        result = cli("engine", *options)
        assert result.status == 0
        return [json.loads(line) for line in result.out.splitlines()]

    return run


@pytest.fixture
def spawn():
    """Start the command as a child process, which does not outlive the test."""
    children = []

    def start(*arguments, env=None, prepare=lambda: None):
        def in_child():
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits "ignore"
            prepare()

        child = subprocess.Popen(
            [sys.executable, "-m", "azul_fast", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | (env or {}),
            preexec_fn=in_child,
        )
        children.append(child)
        return child

    yield start
    for child in children:
        with child:
            child.kill()


@pytest.fixture
def position():
    return MIDGAME
