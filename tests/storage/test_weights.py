"""Weights files: those shipped, those of version 1, and those that must be refused."""

import io
import json
import pickle
import random
import tracemalloc
import zipfile
from dataclasses import replace
from importlib import resources
from pathlib import Path

import numpy as np
import pytest
from support import EVERY_SETUP, TESTS

import azul_fast as az
from azul_fast._storage.weights import MAX_BYTES, Weights, load_evaluation, shipped_weights

SAMPLES = TESTS / "samples" / "weights-1"
LINEAR = (SAMPLES / "linear.npz").read_bytes()
DAMAGED = "truncated, damaged, or not a weights file"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(data, rules=None, kind=None):
    Path("mine.npz").write_bytes(data)
    return load_evaluation("mine.npz", rules or az.Rules(), kind)


def estimate(evaluation, state):
    return np.concatenate(evaluation.evaluate([state])).tolist()


def refusal(*arguments):
    with pytest.raises(az.AzulError, match=r"^cannot use the weights in mine\.npz: ") as caught:
        load(*arguments)
    return str(caught.value)


def changed(fields=None, **arrays):
    """The linear sample with other header fields or arrays. None removes an array."""
    members = dict(np.load(io.BytesIO(LINEAR)))
    members["header"] = json.dumps(json.loads(str(members["header"])) | (fields or {}))
    np.savez(
        buffer := io.BytesIO(), **{k: v for k, v in (members | arrays).items() if v is not None}
    )
    return buffer.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED, claimed_size=None):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
            archive.getinfo(name).file_size = claimed_size or len(data)
    return buffer.getvalue()


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_weights_are_shipped_for_all_rules_and_say_how_they_were_made(variant, players):
    rules = az.Rules(variant, players)
    has_linear = players == 2 and rules.edition == "classic"
    for kind in ("network", "linear") if has_linear else ("network",):
        weights = shipped_weights(rules, kind)
        assert (weights.kind, weights.players) == (kind, players)
        assert variant in weights.variants
        assert weights.evaluation().evaluate([rules.initial_state()])[0].sum() == pytest.approx(1)
        assert f"--seed {weights.origin['seed']} " in weights.origin["commands"][0]
        assert all(line.startswith("azul-fast train ") for line in weights.origin["commands"])
        assert min(weights.origin["games"], weights.origin["cpu_seconds"]) > 0


def test_shipped_files_are_at_most_4_mb():
    files = (resources.files("azul_fast") / "weights").iterdir()
    assert max(len(file.read_bytes()) for file in files) < 4_000_000


def test_byte_order_layout_and_extra_arrays_do_not_matter():
    features = np.load(io.BytesIO(LINEAR))["features"]
    other = changed(features=np.asfortranarray(features.astype(">i2")), notes=np.arange(3))
    state = az.Game(az.Rules(), seed=1).state
    assert estimate(load(other), state) == estimate(load(LINEAR), state)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": "azul-fast-weights/3"}, "its format is 'azul-fast-weights/3'"),
        ({"kind": "forest"}, "its header: kind: invalid enum value 'forest'"),
        ({"kind": []}, "kind: expected str"),
        ({"kind": "network"}, "'features' has the wrong shape"),
        ({"variants": "classic"}, "variants: expected array"),
        ({"variants": [["classic"]]}, "variant"),
        ({"variants": ["gray", "gray"]}, "it is for gray with 2 players, not classic with 2"),
        ({"variants": ["classic", "pavilion"]}, "its variants are of different editions"),
        ({"variants": ["pavilion"]}, "has no weights for pavilion"),
        ({"format": "azul-fast-weights/2"}, "'features' has the wrong shape"),
        ({"players": None}, "players"),
        ({"players": 3}, "the linear evaluation is for two players"),
    ],
)
def test_a_wrong_header_is_refused(fields, cause):
    assert cause in refusal(changed(fields))


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"header": None}, "no header"),
        ({"header": "[" * 100_000}, "no header"),
        ({"header": np.frombuffer(b"\xff" * 8, "U2").reshape(())}, "no header"),
        ({"slopes": None}, "'slopes' is missing"),
        ({"slopes": np.ones(11)}, "not of 16-bit integers"),
        ({"slopes": np.ones(12, np.int16)}, "'slopes' has the wrong shape"),
    ],
)
def test_wrong_arrays_are_refused(arrays, cause):
    assert cause in refusal(changed(**arrays))


def test_other_players_and_kinds_are_refused():
    assert "with 2 players, not classic with 3" in refusal(LINEAR, az.Rules(players=3))
    assert "its kind is linear, not network" in refusal(LINEAR, az.Rules(), "network")


def test_nothing_is_unpickled():
    class Trap:
        def __reduce__(self):
            return Path.touch, (Path("sprung"),)

    assert DAMAGED in refusal(changed(slopes=np.array([Trap()])))
    assert DAMAGED in refusal(pickle.dumps(Trap()))
    assert not Path("sprung").exists()


def test_a_truncated_file_is_refused():
    for size in [*range(0, len(LINEAR), len(LINEAR) // 40), len(LINEAR) - 1]:
        assert DAMAGED in refusal(LINEAR[:size])


def test_a_corrupted_file_is_refused_or_unharmed():
    rng, state = random.Random(1), az.Game(az.Rules(), seed=1).state
    expected, refused = estimate(load(LINEAR), state), 0
    for _ in range(300):
        data = bytearray(LINEAR)
        data[rng.randrange(-300, 300)] ^= rng.randrange(
            1, 256
        )  # the zip's structure is at its ends
        try:
            assert estimate(Weights.from_bytes(bytes(data)).evaluation(), state) == expected
        except az.AzulError:
            refused += 1
    assert refused > 100


def test_an_oversized_file_is_refused():
    weights = Weights.from_bytes(LINEAR)
    padded = replace(weights, arrays=weights.arrays | {"more": np.zeros(MAX_BYTES, np.uint8)})
    many = zipped({f"{number}.npy": b"" for number in range(65)})
    for data in (bytes(MAX_BYTES + 1), padded.to_bytes(), many):
        assert "too large: the limit is 16 MB, in 64 arrays" in refusal(data)


def test_false_sizes_allocate_nothing():
    fields = {"descr": "<i2", "fortran_order": False, "shape": (10**9,)}
    np.lib.format.write_array_header_1_0(header := io.BytesIO(), fields)
    files = [zipped({"features.npy": header.getvalue()})] + [
        zipped({"features.npy": bytes(2**23)}, method, claimed_size=100)
        for method in (zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2)
    ]
    tracemalloc.start()
    try:
        for data in files:
            with pytest.raises(az.AzulError, match=DAMAGED):
                Weights.from_bytes(data)
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()
