"""Workers that die, schedulers that go, and Ctrl-C."""

import json
import os
import signal
import time
from pathlib import Path

import numpy as np
import pytest
from bots import PATIENCE, is_running, wait_until

import azul_fast as az
from azul_fast._batch.simulation import GAME_ARRAYS, Plan
from azul_fast._cluster import cluster as clusters
from azul_fast._cluster import connection

pytestmark = pytest.mark.slow


def kill_a_worker_with_work(cluster):
    """Kill one that holds chunks which have been sent and not yet collected."""
    client = cluster.client
    held = client.run(lambda dask_worker: (len(dask_worker.state.tasks), os.getpid()))
    chunks, pid = max(held.values())
    assert chunks
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not is_running(pid))


def test_a_simulation_survives_a_killed_worker(cluster):
    plan = Plan.checked(az.Rules(), 400_000, "random", 1, 1, 0)
    with clusters.open_cluster(cluster.address) as opened:
        batches = plan.batches("arrays", opened)
        played = [next(batches) for _ in range(3)]
        kill_a_worker_with_work(cluster)
        played += batches
    local = plan.play(0, plan.games)
    for name in GAME_ARRAYS:
        np.testing.assert_array_equal(np.concatenate([part[name] for part in played]), local[name])


def test_a_match_survives_a_killed_worker(cluster):
    numbers = []

    def on_game(record):
        numbers.append(record.extra["match"]["game"])
        if len(numbers) == 5:
            kill_a_worker_with_work(cluster)

    agents, settings = (
        ("alphabeta", "greedy"),
        {"games": 60, "limit": az.Limit(nodes=30), "seed": 1},
    )
    result = az.match(*agents, scheduler=cluster.address, out="kept", on_game=on_game, **settings)
    assert numbers == list(range(60))
    assert result == az.match(*agents, workers=1, **settings)
    assert list(az.read_records("kept/games.jsonl")) == list(result.records())


def test_ctrl_c_keeps_the_games_so_far(cluster, spawn):
    file = Path("games.jsonl")
    child = spawn(
        "simulate", "--games", "1e15", "--out", file, "--scheduler", cluster.address, "--json"
    )
    wait_until(lambda: file.exists() and file.stat().st_size)
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=PATIENCE)
    fields = json.loads(out)
    assert (child.returncode, fields["interrupted"], fields["threads"]) == (130, True, 2)
    assert err.startswith(f"Stopped after {fields['games']:,} games; saving them.\n")
    assert file.read_bytes().count(b"\n") == fields["games"]


def test_ctrl_c_ends_games_in_progress(cluster, spawn):
    psutil = pytest.importorskip("psutil")
    workers = [psutil.Process(pid) for pid in cluster.client.run(os.getpid).values()]
    wait_until(lambda: not any(worker.children() for worker in workers))
    child = spawn("match", "alphabeta", "greedy", "--nodes", "1e12", "--scheduler", cluster.address)
    wait_until(lambda: all(worker.children() for worker in workers))
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=PATIENCE)
    assert (child.returncode, out) == (130, "")
    assert err == "Stopped after 0 games; with --out, a match can be resumed.\n"
    wait_until(lambda: not any(worker.children() for worker in workers))
    wait_until(lambda: not any(cluster.client.processing().values()))


def test_a_cluster_that_is_empty_then_loses_everything(bare_scheduler, refusal, monkeypatch):
    address = bare_scheduler.address
    with monkeypatch.context() as patch:
        patch.setattr(clusters, "FIRST_WORKER_SECONDS", 0.1)
        assert f"at {address} has no workers" in refusal("simulate", "--scheduler", address)

    monkeypatch.setattr(clusters, "FIRST_WORKER_SECONDS", PATIENCE)
    monkeypatch.setattr(clusters, "NEW_WORKER_SECONDS", 0.1)
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 2)
    worker = bare_scheduler.add_workers("--no-nanny")
    with clusters.open_cluster(address) as opened:
        sizes = opened.map(len, range(10**9), largest=1)
        next(sizes)
        fetch = opened._fetched

        def lose_and_fetch(future):  # the worst moment: a result is announced, and then gone
            worker.stop()
            return fetch(future)

        monkeypatch.setattr(opened, "_fetched", lose_and_fetch)
        began = time.monotonic()
        with pytest.raises(az.AzulError, match="lost all its workers"):
            list(sizes)
        assert time.monotonic() - began < PATIENCE
        bare_scheduler.scheduler.stop()
        with pytest.raises(az.AzulError, match=f"at {address} has stopped answering"):
            list(opened.map(len, range(10), largest=1))
