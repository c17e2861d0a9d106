"""``azul-fast train``."""

import json
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import proclimits
import pytest
from support import TESTS, needs_extra

import azul_fast as az
from azul_fast._cli import train
from azul_fast._storage.weights import Weights, shipped_weights, summed
from azul_fast._training.folder import Folder

SAMPLE = TESTS / "samples" / "training-1"
SMOKE = ["--seed", 1, "--games", 1000, "--nodes", 0, "--passes", 3, "--gate-games", 40]
RATES = {"network": 0.01, "linear": 0.003}
PATIENCE = 60  # seconds; only a hang takes this long


@pytest.fixture
def extras():
    needs_extra("torch", "train")
    needs_extra("matplotlib", "train")


def trains(test):
    return pytest.mark.slow(pytest.mark.usefixtures("extras")(test))


@pytest.fixture
def run():
    return Path(shutil.copytree(SAMPLE, "run"))


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@trains
@pytest.mark.parametrize(("kind", "agent"), [("network", "best"), ("linear", "alphabeta")])
def test_a_small_run_makes_weights_that_play(cli, kind, agent):
    result = cli(
        "train", "run", "--kind", kind, "--generations", 1, *SMOKE, "--learning-rate", RATES[kind]
    )
    assert (result.status, result.err) == (0, "")
    assert "The best weights are in run/best.npz." in result.out
    assert Path("run/progress.png").read_bytes().startswith(b"\x89PNG")
    (generation,) = Folder(Path("run")).read_run()[3]
    assert generation.loss < generation.fresh_loss
    origin = Weights.from_bytes(Path("run/best.npz").read_bytes()).origin
    assert (origin["seed"], origin["games"], len(origin["commands"])) == (1, 1000, 1)

    player = f"{agent}:weights=run/best.npz,nodes=200"
    assert cli("match", player, "random", "--games", 2, "--seed", 1).status == 0


@trains
def test_a_killed_run_resumes_to_the_same_weights_on_any_threads(cli, spawn):
    options = [*SMOKE, "--learning-rate", RATES["network"], "--generations", 2, "--json"]
    child = spawn("train", "killed", *options, "--threads", 2)
    while not Path("killed/samples-0002.npz").exists():
        assert child.poll() is None
        time.sleep(0.002)
    child.kill()
    assert child.wait(PATIENCE) == -signal.SIGKILL
    assert len(Folder(Path("killed")).read_run()[3]) == 1

    assert cli("train", "killed", "--resume", "--threads", 3).status == 0
    lines = cli("train", "whole", *options, "--threads", 1).out.splitlines()
    assert [json.loads(line)["number"] for line in lines] == [1, 2]
    for name in ("best.npz", "model-0002.npz", "samples-0002.npz"):
        with np.load(f"killed/{name}") as resumed, np.load(f"whole/{name}") as whole:
            for key in set(whole) - {"header"}:
                np.testing.assert_array_equal(resumed[key], whole[key])


@trains
@pytest.mark.parametrize(
    ("phase", "options"),
    [
        ("games of self-play", "--games 8 --nodes 100k --gate-games 1"),
        ("steps of fitting", "--games 20 --nodes 0 --passes 1000 --gate-games 1"),
        ("match games", "--games 1 --nodes 2k --gate-games 200"),
    ],
)
def test_ctrl_c_stops_each_phase(cli, monkeypatch, phase, options):
    press = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))

    def bar(total, unit):
        if unit == phase:
            press.start()
        return nullcontext(lambda _: None)

    monkeypatch.setattr(train, "progress_bar", bar)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result = cli("train", "run", *options.split(), "--threads", 1, "--generations", 1)
    finally:
        press.cancel()
        signal.signal(signal.SIGINT, before)
    assert (result.status, "Add --resume" in result.err) == (130, True)
    assert Folder(Path("run")).read_run()[3] == []


@trains
@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_of_each_version_resumes(cli, version):
    run = Path(shutil.copytree(SAMPLE.with_name(f"training-{version}"), "run"))
    assert "has 1 generation; raise --generations" in cli("train", run, "--resume").err
    generation = cli("train", run, "--resume", "--generations", 2, "--games", 200, "--json").json
    assert (generation["number"], generation["effort"]["gate_games"]) == (2, 40)
    assert (run / "best.npz").exists()


@trains
@pytest.mark.parametrize("players", [2, 3])
def test_a_networks_run_of_version_1_goes_on_from_its_fit(cli, run, players):
    weights = TESTS / "samples" / "weights-1" / f"network-{players}.npz"
    arrays = dict(np.load(weights))
    subject = {"kind": "network", **json.loads(str(arrays.pop("header")))}
    units = {"hidden": 1024, "output": 1024, "hidden_bias": 2**19, "output_bias": 2**19}
    model = {name: np.float32(array / units.get(name, 512)) for name, array in arrays.items()}
    if players == 2:
        model["output"] = np.concatenate([model["output"], 0 * model["output"][:1]])
        model["tower_bias"] = np.zeros(64, np.float32)
    else:
        model = {f"common.{name}": array for name, array in model.items()}
    stored = json.loads((run / "run.json").read_text())
    stored["subject"] |= {key: subject[key] for key in ("kind", "variants", "players")}
    (run / "run.json").write_text(json.dumps(stored))
    shutil.copy(weights, run / "weights-0001.npz")
    np.savez(run / "model-0001.npz", **model)
    np.savez(run / "samples-0001.npz", stages=[0], wins=[0], margins=[0])

    options = "--generations 2 --games 2 --gate-games 1 --learning-rate 1e-9 --threads 1"
    assert cli("train", run, "--resume", *options.split()).status == 0
    expected = Weights.from_bytes(weights.read_bytes()).arrays
    with np.load(run / "model-0002.npz") as fitted:
        for name, unit in (("boards", 512), ("seats", 512), ("hidden", 1024), ("output", 1024)):
            np.testing.assert_allclose(
                summed(fitted[name]) * unit, summed(expected[name]), atol=0.1
            )


@trains
def test_a_run_starts_from_weights_for_other_rules_of_the_edition(cli):
    shipped = shipped_weights(az.Rules("pavilion"), "network")
    Path("first.npz").write_bytes(shipped.to_bytes())
    assert "not a network one for classic" in cli("train", "run", "--start", "first.npz").refusal
    assert "is for a new run" in cli("train", "run", "--start", "first.npz", "--resume").refusal
    assert not Path("run").exists()
    options = "--variant pavilion-gray --players 3 --generations 1 --games 2 --nodes 0"
    more = "--gate-games 1 --threads 1 --learning-rate 1e-9 --start first.npz"
    assert cli("train", "run", *options.split(), *more.split()).status == 0
    with np.load("run/model-0001.npz") as fitted:
        expected = summed(shipped.arrays["cells"])
        np.testing.assert_allclose(summed(fitted["cells"]) * 512, expected, atol=0.1)


@trains
@pytest.mark.parametrize("name", ["model-0001.npz", "weights-0001.npz", "samples-0001.npz"])
def test_a_damaged_or_foreign_file_is_named(cli, run, name):
    foreign = (TESTS / "samples" / "weights-1" / "network-3.npz").read_bytes()
    for data, cause in ((foreign[:500], "truncated"), (foreign, "is not this run's")):
        (run / name).write_bytes(data)
        refusal = cli("train", run, "--resume", "--generations", 2, "--games", 5).refusal
        assert name in refusal
        assert cause in refusal


@trains
def test_nothing_is_overwritten(cli, run):
    Path("notes").mkdir()
    Path("notes/best.npz").write_text("mine")
    assert "not empty; add --resume" in cli("train", run).refusal
    assert "not empty; name a new one" in cli("train", "notes").refusal
    assert "holds no training run" in cli("train", "notes", "--resume").refusal
    assert "is a file" in cli("train", "notes/best.npz").refusal
    with Folder(run).locked():
        assert "another process" in cli("train", run, "--resume", "--games", 9).refusal
    assert (
        "the limit is"
        in cli(
            "train", run, "--resume", "--games", "1M", "--window", 1000, "--generations", 1000
        ).refusal
    )
    assert (contents(run), contents("notes")) == (contents(SAMPLE), {"best.npz": b"mine"})


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--kind network", "has kind linear, which cannot be changed"),
        ("--variant gray", "has variants classic, which cannot be changed"),
        ("--seed 2", "has seed 1, which cannot be changed"),
        ("--players 3", "for two players"),
    ],
)
def test_the_subject_cannot_change(cli, run, option, cause):
    assert cause in cli("train", run, "--resume", *option.split()).refusal
    assert contents(run) == contents(SAMPLE)


def test_a_damaged_or_newer_run_file_is_refused(cli, run):
    text = (run / "run.json").read_text()

    def refusal(changed):
        (run / "run.json").write_text(changed)
        return cli("train", run, "--resume").refusal

    assert "format 'azul-fast-training/3'" in refusal(text.replace("training/1", "training/3"))
    for changed in ("", text[:200], "[]", "{}", "[" * 100_000):
        assert "run.json is damaged" in refusal(changed)

    stored = json.loads(text)
    for fields in (stored, stored["subject"], stored["effort"], stored["generations"][0]):
        for key in set(fields) - {"format"}:
            right = fields[key]
            for fields[key] in (None, "7", [[]], float("nan")):
                assert "run.json is damaged" in refusal(json.dumps(stored)), key
            fields[key] = right


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--kind forest", "unknown kind"),
        ("--kind linear --players 3", "for two players"),
        ("--variant purple", "purple"),
        ("--players 5", "players"),
        ("--seed -1", "seed"),
        ("--generations 0", "generations"),
        ("--games 0", "games"),
        ("--games many", "not a count"),
        ("--nodes 1M", "from 0 to 100,000"),
        ("--window 0", "window"),
        ("--passes nan", "passes"),
        ("--learning-rate 2", "learning rate"),
        ("--gate-games 0", "gate games"),
        ("--threads 0", "threads"),
        ("--resume", "holds no training run"),
        ("--ending-nodes 1M", "ending nodes"),
        ("--horizon 0", "horizon"),
        ("--variant classic --variant pavilion", "different editions"),
        ("--variant pavilion --kind linear", "Summer Pavilion has no linear evaluation"),
        ("--start missing.npz", "missing.npz"),
        ("--games 1M", "the limit is 6.0 GB, 75% of the memory that this process may use"),
        ("--games 1M", "lower --games to 751,"),
    ],
)
def test_bad_options_are_refused_before_a_folder_is_made(cli, monkeypatch, options, cause):
    container = SimpleNamespace(limit=8 * 2**30)
    monkeypatch.setattr(proclimits, "get_memory_budget", lambda: container)
    assert cause in cli("train", "run", *options.split()).refusal
    assert not Path("run").exists()


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert 'pip install ".[train]"' in cli("train", "run").refusal
    assert not Path("run").exists()
