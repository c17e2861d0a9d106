"""Schedulers, workers and arguments that cannot be used."""

import functools
import importlib.metadata
import re
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
from bots import PATIENCE
from support import needs_extra

import azul_fast as az
from azul_fast._cli import simulate
from azul_fast._cluster import cluster as clusters
from azul_fast._cluster import connection

pytestmark = pytest.mark.slow

COMMANDS = [["simulate"], ["match", "greedy", "random", "--nodes", 1], ["train", "run"]]
NODES = az.Limit(nodes=1)


@pytest.fixture
def port(monkeypatch):
    """A loopback port of our own. It refuses connections until it is told to listen."""
    needs_extra("distributed", "cluster")
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0.3)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def address_of(port):
    return f"tcp://127.0.0.1:{port.getsockname()[1]}"


@contextmanager
def altered(cluster, change):
    """Give one worker another azul_fast, or none, for the block. Yields its address."""

    def swap(version):
        kept = sys.modules["kept"] = __import__("azul_fast")
        sys.modules["azul_fast"] = version and type(kept)("azul_fast")
        if version:
            sys.modules["azul_fast"].__version__ = version

    def restore():
        sys.modules["azul_fast"] = sys.modules.pop("kept")

    worker = min(cluster.client.nthreads())
    cluster.client.run(swap, change, workers=[worker])
    try:
        yield worker
    finally:
        cluster.client.run(restore, workers=[worker])


@contextmanager
def patched(cluster, function, value):
    """Have a function return a value on every worker, for the block. Yields their addresses."""

    def start(dask_worker):
        dask_worker.patch = mock.patch(function, return_value=value)
        dask_worker.patch.start()

    workers = list(cluster.client.run(start))
    try:
        yield workers
    finally:
        cluster.client.run(lambda dask_worker: dask_worker.patch.stop())


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_worker_of_another_version(cluster, refusal, command):
    with altered(cluster, "0.0.1") as worker:
        message = refusal(*command, "--scheduler", cluster.address)
    assert worker in message
    assert f"has azul-fast 0.0.1, but this is {az.__version__}" in message
    assert not Path("run").exists()


@pytest.mark.parametrize("own_client", [False, True])
def test_a_scheduler_of_another_dask(cluster, monkeypatch, own_client):
    theirs = importlib.metadata.version("distributed")
    monkeypatch.setattr(importlib.metadata, "version", lambda _: "2024.8.1")
    with pytest.raises(az.AzulError) as caught:
        az.simulate(az.Rules(), 1, scheduler=cluster.client if own_client else cluster.address)
    caught.match(f"scheduler at {cluster.address} runs Dask {theirs}, but this is 2024.8.1")


def test_a_worker_of_another_dask(cluster, refusal):
    with patched(cluster, "importlib.metadata.version", "2024.8.1") as workers:
        message = refusal("simulate", "--scheduler", cluster.address)
    assert re.search(f"worker ({'|'.join(workers)}) runs Dask 2024.8.1, but this is", message)


def test_timed_games_do_not_share_a_containers_quota(cluster):
    limits = SimpleNamespace(cpu_limit=0.5, cpu_limit_level="/pod")
    with (
        patched(cluster, "proclimits.describe", limits),
        pytest.raises(az.AzulError, match=r"takes 2 cores, and they have (0\.5|1);"),
    ):
        az.match("greedy", "random", scheduler=cluster.client)


def test_workers_with_different_copies_of_a_bot_are_not_pooled(cluster):
    for folder in (Path(), cluster.folder):
        (folder / "uneven.py").write_text(f"from bots import first as bot  # in {folder}")
    settings = {"limit": NODES, "out": "run"}
    az.match("py:uneven:bot", "random", games=2, workers=1, **settings)
    with pytest.raises(az.AzulError, match=r"uneven\.py differs"):
        az.match("py:uneven:bot", "random", games=4, scheduler=cluster.client, **settings)
    assert len(list(az.read_records("run/games.jsonl"))) == 2


def test_a_worker_without_azul_fast(cluster):
    with altered(cluster, None) as worker, pytest.raises(az.AzulError) as caught:
        az.simulate(az.Rules(), 1, scheduler=cluster.client)
    caught.match(re.escape(worker) + r"\)? cannot import azul-fast")


def test_each_task_checks_the_version_too(cluster):
    with (
        clusters.open_cluster(cluster.client) as opened,
        altered(cluster, "0.0.1") as worker,
        pytest.raises(az.AzulError, match=re.escape(worker) + r"\)? has azul-fast 0\.0\.1"),
    ):
        list(opened.map(len, range(1000), largest=1))


def test_a_refusal_midway_leaves_a_whole_file(cluster, refusal, monkeypatch):
    with ExitStack() as later:

        @contextmanager
        def bar(*_):
            change = functools.cache(lambda: later.enter_context(altered(cluster, "0.0.1")))
            yield lambda games: change()

        monkeypatch.setattr(simulate, "progress_bar", bar)
        options = ["--games", "1e9", "--seed", 1, "--out", "run.npz"]
        message = refusal("simulate", *options, "--scheduler", cluster.address)
    with np.load("run.npz") as stored:
        scores = stored["scores"]
    assert f"(run.npz holds the first {len(scores):,} games)" in message
    np.testing.assert_array_equal(scores, az.simulate(az.Rules(), len(scores), seed=1).scores)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_closed_port(port, refusal, command):
    message = refusal(*command, "--scheduler", address_of(port))
    assert f"cannot reach a Dask scheduler at {address_of(port)}: " in message


def test_a_silent_port_earns_one_line_from_the_real_command(port):
    port.listen()
    code = (
        "import sys; from azul_fast._cli import main; from azul_fast._cluster import connection;"
        "connection.CONNECT_SECONDS = 0.5; sys.exit(main())"
    )
    command = [sys.executable, "-c", code, "simulate", "--scheduler", address_of(port), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == (
        f"error: cannot reach a Dask scheduler at {address_of(port)}: "
        "no answer within 0.5 seconds\n"
    )


def test_another_kind_of_server(port, refusal):
    def answer():
        with port.accept()[0] as peer:
            peer.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    port.listen()
    server = threading.Thread(target=answer, daemon=True)
    server.start()
    assert "cannot reach a Dask scheduler" in refusal("simulate", "--scheduler", address_of(port))
    server.join()


def test_a_workers_address(cluster, refusal):
    assert "is a Dask worker" in refusal("simulate", "--scheduler", min(cluster.client.nthreads()))


@pytest.mark.parametrize(
    "text", ["", " ", "8786", "host", "host:", "host:0", "host:65536", "http://host:8787", "a b:1"]
)
def test_a_malformed_address(text):
    with pytest.raises(az.AzulError, match="expected HOST:PORT"):
        connection.checked_scheduler(text)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Head-1.example:8786\n", "tcp://head-1.example:8786"),
        ("TLS://127.0.0.1:1/", "tls://127.0.0.1:1"),
        ("[::1]:8786", "tcp://[::1]:8786"),
    ],
)
def test_addresses_as_typed(typed, address):
    assert connection.checked_scheduler(typed) == address


def test_what_is_no_open_client(cluster):
    with pytest.raises(az.AzulError, match=r"an address or a distributed\.Client, not 8786"):
        az.simulate(az.Rules(), 1, scheduler=8786)
    with type(cluster.client)(cluster.address, set_as_default=False) as closed:
        pass
    with pytest.raises(az.AzulError, match="not connected: it is closed"):
        az.match("greedy", "random", scheduler=closed)


def test_options_for_one_machine(port, refusal):
    address = address_of(port)
    assert "either threads or" in refusal("simulate", "--threads", 2, "--scheduler", address)
    assert "either workers or" in refusal(*COMMANDS[1], "--workers", 2, "--scheduler", address)
    with pytest.raises(az.AzulError, match="either threads or"):
        az.simulate(az.Rules(), 1, threads=2, scheduler=address)


@pytest.mark.parametrize(
    ("agent", "limit"), [("best:threads=256", None), ("best:threads=256,seconds=1", NODES)]
)
def test_timed_games_do_not_share_cores(cluster, agent, limit):
    with pytest.raises(az.AzulError, match=r"would share cores.* play 2 at once.* 512 cores"):
        az.match(agent, "random", limit=limit, scheduler=cluster.client)


@pytest.mark.parametrize(
    ("agent", "cause"),
    [
        ("py:only_here:bot", "No module named 'only_here'"),
        ("cmd:./only_here.py", "no such program"),
    ],
)
def test_a_bot_that_the_workers_lack(cluster, agent, cause):
    Path("only_here.py").write_text("from bots import first as bot")
    Path("only_here.py").chmod(0o755)
    with pytest.raises(az.AzulError, match=f"the Dask worker .*127.0.0.1.*{cause}"):
        az.match(agent, "random", games=2, limit=NODES, scheduler=cluster.client)


def test_a_bot_too_large_to_send(cluster):
    table = bytes(8 * 2**20)
    with pytest.raises(az.AzulError, match="the limit is 8 MB"):
        az.match(lambda state, limit: table[0], "random", limit=NODES, scheduler=cluster.client)


def test_a_task_that_fails_names_its_worker(cluster):
    with (
        clusters.open_cluster(cluster.client) as opened,
        pytest.raises(az.AzulError, match=r"TypeError on worker .*127\.0\.0\.1"),
    ):
        list(opened.map(abs, range(1), largest=1))
