"""Weights as `azul-fast pack` writes them and the C library reads them."""

import functools
import gzip
import random
import zlib
from pathlib import Path

import c_library as lib
import numpy as np
import pytest
from embedded import NODES, SEED, analysis_of, to_search, untimed
from support import TESTS

import azul_fast as az
from azul_fast._cli import main
from azul_fast._storage.packed import packed
from azul_fast._storage.weights import Weights, array_specs, shipped_weights

RULES = az.Rules("duel")
STATE = to_search(RULES)[1]


def patterned(scale=3):
    """The weights that the sample holds."""
    arrays = {
        name: ((np.arange(np.prod(shape)) % 37 - 18) * scale).astype(dtype).reshape(shape)
        for name, (shape, _, dtype) in array_specs(RULES, "network").items()
    }
    return Weights("network", ("duel",), 2, arrays)


@functools.cache
def sample():
    return gzip.decompress((TESTS / "samples" / "packed-1.gz").read_bytes())


def analysis_with(data):
    with lib.weights(data) as weights:
        engine = lib.engine("duel", seed=SEED, weights=weights)
    with engine:  # which keeps the weights
        return untimed(lib.data("analyze", engine, str(STATE), 3, lib.Limit(nodes=NODES)))


def resealed(body):
    return f"azul-fast-packed/1 {len(body)} {zlib.adler32(body)}\n".encode() + body


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_sample_of_version_1_plays_as_its_weights_do():
    Path("own.npz").write_bytes(patterned().to_bytes())
    expected = analysis_of(STATE, agent="best:weights=own.npz")
    assert analysis_with(sample()) == expected != analysis_of(STATE)


def test_the_command_packs_the_largest_weights(capsys):
    Path("own.npz").write_bytes(patterned(scale=1820).to_bytes())
    assert main(["pack", "own.npz", "own.bin"]) == 0
    expected = analysis_of(STATE, agent="best:weights=own.npz")
    assert analysis_with(Path("own.bin").read_bytes()) == expected
    assert main(["pack", "own.npz", "own.bin"]) == 2
    assert main(["pack", "own.npz", "own.npz", "--force"]) == 2
    assert "would overwrite the input" in capsys.readouterr().err


def test_only_a_network_is_packed():
    with pytest.raises(az.AzulError, match="these weights are linear"):
        packed(shipped_weights(az.Rules(), "linear"))


def test_weights_for_other_rules_are_refused():
    with lib.weights(sample()) as weights, pytest.raises(lib.RefusalError, match="for duel with 2"):
        lib.engine("classic", weights=weights)


def test_damaged_weights_are_refused():
    good = sample()
    body = good.partition(b"\n")[2]
    numbers = body.partition(b"\n")[2]
    for data, cause in [
        (b"", "not packed weights"),
        (patterned().to_bytes(), "azul-fast pack"),
        (good.replace(b"/1", b"/2", 1), "reads up to azul-fast-packed/1"),
        (b"azul-fast-packed/1 4000000000 1\nnetwork 2 duel\n", "limit is 32 MB"),
        *((good[:size], "damaged") for size in (18, 19, 30, 45, 60, 1000, len(good) - 1)),
        (good[:-1] + b"\x7f", "damaged"),
        (good.replace(b"duel", b"gray", 1), "damaged"),
        (resealed(body[:-1]), "damaged"),
        (resealed(body + b"\0"), "damaged"),
        (resealed(b"network 2 duel\n" + b"\xff" * 99), "damaged"),
        (resealed(b"network 2 duel\n\x80\x80\x08" + numbers[1:]), "damaged"),
        (resealed(b"network 3 duel\n" + numbers), "players must be"),
        (resealed(b"network 2 \xff\n" + numbers), "unknown variant"),
        (resealed(b"\xff 2 duel\n" + numbers), "not of a network"),
    ]:
        with pytest.raises(lib.RefusalError, match=cause):
            lib.weights(data)


def test_any_weights_that_load_can_be_searched():
    rng = random.Random(19)
    arrays = {
        name: np.frombuffer(rng.randbytes(array.nbytes), array.dtype).reshape(array.shape) // 2
        for name, array in patterned().arrays.items()
    }
    found = analysis_with(packed(Weights("network", ("duel",), 2, arrays)))
    assert STATE.parse_action(found["best"]) in STATE.legal_actions()
