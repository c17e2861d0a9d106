"""A cluster gives what one machine gives."""

import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import bots
import numpy as np
import pytest
from seating import nearest_rules
from support import MIDGAME, TESTS, needs_extra

import azul_fast as az
from azul_fast._batch import simulation as _simulation
from azul_fast._batch.simulation import GAME_ARRAYS, Plan
from azul_fast._batch.tally import Tally
from azul_fast._cluster.cluster import open_cluster
from azul_fast._storage.weights import Weights

pytestmark = pytest.mark.slow

OF_THE_MACHINE = ("seconds", "games_per_second", "threads")
NODES = az.Limit(nodes=30)


@pytest.mark.parametrize(
    ("start", "games", "policy"),
    [
        (az.Rules(), 50_001, "random"),
        (az.parse_position(MIDGAME), 1, "random"),
        (az.Rules(), 600, "skilled"),
        (az.Rules(), 7, ("level:2", "network")),
        *((nearest_rules(variant, 3), 300, "greedy") for variant in az.VARIANTS),
    ],
    ids=str,
)
def test_simulated_games_are_the_same(cluster, start, games, policy):
    local = az.simulate(start, games, policy, seed=1, first_game=7)
    remote = az.simulate(start, games, policy, seed=1, first_game=7, scheduler=cluster.client)
    for name in GAME_ARRAYS:
        np.testing.assert_array_equal(getattr(remote, name), getattr(local, name), strict=True)
    assert next(remote.records()) == next(local.records())
    assert cluster.client.status == "running"


def test_a_dataset_is_the_same(cluster):
    import pyarrow.parquet as pq

    local = az.dataset("local.parquet", 3000, seed=1, masks=True)
    remote = az.dataset("remote.parquet", 3000, seed=1, masks=True, scheduler=cluster.client)
    assert pq.read_table(remote.path).equals(pq.read_table(local.path), check_metadata=True)


def test_a_match_from_start_positions_is_the_same(cluster):
    options = {"games": 4, "limit": NODES, "seed": 1, "start": az.parse_position(MIDGAME)}
    remote = az.match("skilled", "network", scheduler=cluster.client, **options)
    assert list(remote.records()) == list(az.match("skilled", "network", **options).records())


def test_a_compiled_policy_travels_by_name(cluster):
    name = "py:capsule_policy:policy"
    shutil.copy(TESTS / "cluster" / "capsule_policy.py", ".")
    with pytest.raises(az.AzulError, match=r"worker .* No module named 'capsule_policy'"):
        az.simulate(az.Rules(), 1, name, scheduler=cluster.client)
    shutil.copy("capsule_policy.py", cluster.folder)
    remote = az.simulate(az.Rules(), 300, name, seed=1, scheduler=cluster.client)
    capsule = sys.modules["capsule_policy"].policy
    np.testing.assert_array_equal(remote.scores, az.simulate(az.Rules(), 300, capsule, 1).scores)
    with pytest.raises(az.AzulError, match="only by name"):
        az.simulate(az.Rules(), 1, capsule, scheduler=cluster.client)


def test_our_client_is_closed_and_never_the_default(cluster):
    from distributed import default_client

    with open_cluster(cluster.address.removeprefix("tcp://")) as opened:
        client = opened._client
        with pytest.raises(ValueError, match="No clients found"):
            default_client()
    assert client.status == "closed"


@pytest.mark.parametrize("suffix", [None, "npz", "jsonl"])
def test_summaries_and_files_are_the_same(cluster, report, suffix):
    def run(name, *options):
        out = ["--out", f"{name}.{suffix}"] if suffix else []
        fields = report("simulate", "--games", 3000, "--seed", 2, *out, *options)
        return {key: value for key, value in fields.items() if key not in (*OF_THE_MACHINE, "file")}

    assert run("remote", "--scheduler", cluster.address) == run("local")
    if suffix:
        assert Path(f"remote.{suffix}").read_bytes() == Path(f"local.{suffix}").read_bytes()


def test_a_summary_needs_no_rows_however_long_its_chunk(monkeypatch):
    monkeypatch.setattr(_simulation, "_MAX_BATCH", 300)
    plan = Plan.checked(az.Rules(), 2000, "random", 1, 1, 5)
    chunk = _simulation._play_chunk(plan, "totals", range(100, 1100))
    assert not any(len(chunk[name]) for name in GAME_ARRAYS)
    summed, whole = Tally(az.Rules()), Tally(az.Rules())
    summed.add(chunk)
    whole.add(plan.play(100, 1000))
    assert summed.statistics() == whole.statistics()
    assert summed.games == 1000


def test_few_chunks_are_out_at_once_and_closing_cancels_them(cluster):
    def tasks(prefix=""):
        keys = cluster.client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.tasks))
        return sum(key.startswith(prefix) for key in keys)

    bots.wait_until(lambda: not tasks())
    with open_cluster(cluster.client) as opened:
        sizes = opened.map(len, range(10**18), largest=5)
        assert max(next(sizes) for _ in range(20)) == 5
        bots.wait_until(lambda: 0 < tasks("azul_fast_task") <= 6)
        sizes.close()
        bots.wait_until(lambda: not tasks())


def test_a_sequential_test_stops_at_the_same_game(cluster):
    settings = {"limit": NODES, "seed": 3, "sprt": az.Sprt(0, 100)}
    local = az.match("alphabeta", "greedy", workers=1, **settings)
    assert local.verdict
    assert az.match("alphabeta", "greedy", scheduler=cluster.client, **settings) == local


def test_a_match_of_another_edition(cluster):
    settings = {"games": 3, "limit": NODES, "rules": az.Rules("pavilion", 3), "seed": 3}
    remote = az.match("greedy", "random", scheduler=cluster.client, **settings)
    assert remote == az.match("greedy", "random", workers=1, **settings)


def test_a_folder_resumes_on_a_cluster_with_weights_that_only_we_have(cluster, report):
    shutil.copy(TESTS / "samples" / "weights-1" / "linear.npz", "mine, tuned.npz")
    match = ["match", "alphabeta: Weights = mine, tuned.npz, nodes=20", "greedy", "--nodes", 30]
    local = report(*match, "--seed", 4, "--games", 12, "--workers", 1, "--out", "local")
    report(*match, "--seed", 4, "--games", 4, "--workers", 1, "--out", "mixed")
    assert report(*match, "--games", 12, "--scheduler", cluster.address, "--out", "mixed") == local
    for name in ("match.json", "games.jsonl"):
        assert Path("mixed", name).read_bytes() == Path("local", name).read_bytes()


def test_users_bots_play_and_leave_no_process(cluster):
    psutil = pytest.importorskip("psutil")
    offset = 3

    def closure(state, limit):
        return state.legal_actions()[offset % len(state.legal_actions())]

    agents = "py:bots:Dice", closure, bots.scripted()
    settings = {"games": 2, "limit": NODES, "seed": 5}
    remote = az.match(*agents, scheduler=cluster.client, **settings)
    assert not remote.forfeits
    assert remote == az.match(*agents, workers=1, **settings)
    workers = [psutil.Process(pid) for pid in cluster.client.run(os.getpid).values()]
    bots.wait_until(lambda: not any(worker.children() for worker in workers))


def test_training_gives_the_same_weights(cluster, report):
    needs_extra("torch", "train")
    needs_extra("matplotlib", "train")
    effort = ["--games", 200, "--nodes", 0, "--passes", 3, "--gate-games", 20]
    train = ["--seed", 1, "--generations", 2, "--learning-rate", 0.01, *effort]
    local = report("train", "local", *train)
    remote = report("train", "remote", *train, "--scheduler", cluster.address)
    assert remote | {"cpu_seconds": 0} == local | {"cpu_seconds": 0}
    for name in ("samples-0001.npz", "samples-0002.npz", "model-0002.npz"):
        with np.load(Path("remote", name)) as ours, np.load(Path("local", name)) as theirs:
            np.testing.assert_equal(dict(ours), dict(theirs))
    best = [Weights.from_bytes(Path(run, "best.npz").read_bytes()) for run in ("remote", "local")]
    np.testing.assert_equal(best[0].arrays, best[1].arrays)


def test_an_adaptive_cluster_grows_from_nothing_and_shrinks_again():
    distributed = needs_extra("distributed", "cluster")
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with distributed.LocalCluster(
        n_workers=0, threads_per_worker=1, processes=False, **local
    ) as manager:
        manager.adapt(minimum=0, maximum=2, interval="50 ms")
        with open_cluster(manager.scheduler_address) as opened:
            with closing(opened.map(bots.nap, range(10**6), largest=1)) as naps:
                bots.wait_until(lambda: next(naps) and opened.roster.threads == 2)
            bots.wait_until(lambda: not manager.scheduler.workers)
