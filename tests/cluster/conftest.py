"""One real cluster on loopback for every test here: a scheduler, and two workers of one thread."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from bots import wait_until
from support import TESTS, needs_extra

from azul_fast._base.children import Child
from azul_fast._cli import main

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
WITHOUT_AZUL_FAST = "import sys; sys.modules['azul_fast'] = None"


def dask_process(folder, *arguments):
    """Run a Dask command in a folder, with its log there. It cannot outlive the tests."""
    path = os.pathsep.join(filter(None, [str(TESTS / "support"), os.environ.get("PYTHONPATH")]))
    variables = f"PYTHONPATH={path}", f"DASK_TEMPORARY_DIRECTORY={folder}"
    command = ["env", *variables, sys.executable, "-m", "dask", *arguments, *LOOPBACK]
    return Child(["sh", "-c", 'cd "$0" && exec "$@" >> log 2>&1', str(folder), *command])


class Loopback(ExitStack):
    """A scheduler that cannot import azul-fast, in a folder that the tests do not run in."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self._file = folder, folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--preload", WITHOUT_AZUL_FAST)

    @property
    def address(self):
        wait_until(lambda: self._file.exists() and self._file.read_text().endswith("}"))
        return json.loads(self._file.read_text())["address"]

    def add_workers(self, *options):
        return self._start("worker", "--nthreads", "1", *options, address=self.address)

    def _start(self, command, *options, address=None):
        where = [address] if address else ["--scheduler-file", str(self._file)]
        process = dask_process(self.folder, command, *where, *options)
        self.callback(process.stop)
        return process


@pytest.fixture(scope="package")
def shared(tmp_path_factory):
    distributed = needs_extra("distributed", "cluster")
    with Loopback(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_workers("--nworkers", "2")
        with distributed.Client(cluster.address, set_as_default=False) as cluster.client:
            yield cluster


@pytest.fixture
def cluster(shared):
    """The shared cluster, once any worker that a test killed has been replaced."""
    wait_until(lambda: len(shared.client.nthreads()) == 2)
    return shared


@pytest.fixture
def bare_scheduler(tmp_path):
    needs_extra("distributed", "cluster")
    with Loopback(tmp_path) as cluster:
        yield cluster


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # py: names add to it


@pytest.fixture
def report(capsys):
    """Run a command that must succeed quietly, and return its last line of JSON."""

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        assert (status, re.sub(r"Resuming after .*\n", "", err)) == (0, "")
        return [json.loads(line) for line in out.splitlines()][-1]

    return run


@pytest.fixture
def refusal(capsys):
    """Run a command that must be refused, and return its one line."""

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.fixture
def spawn():
    """Start the command as a child process, which does not outlive the test."""
    with ExitStack() as stack:

        def start(*arguments):
            child = subprocess.Popen(
                [sys.executable, "-m", "azul_fast", *map(str, arguments)],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            stack.enter_context(child)
            stack.callback(child.kill)
            return child

        yield start
