"""Result arrays that are too large to pack at the end."""

import os
import shutil
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import azul_fast as az
from azul_fast._cli import result_files
from azul_fast._cli.growing_arrays import array_header, joined_crc
from azul_fast._simulation import Plan


@pytest.fixture(autouse=True)
def small_limit(monkeypatch):
    monkeypatch.setattr(result_files, "_MOST_PACKED_BYTES", 1500)


def write(name, planned, played):
    plan = Plan.checked(az.Rules().initial_state(), planned, "random", 1, 1, 0)
    with result_files.result_writer(Path(name), plan, overwrite=True) as store:
        for first in range(0, played, 100):
            store(plan.play(first, 100))


def check(name, games):
    run = az.simulate(az.Rules(), games, seed=1)
    with np.load(name) as stored:
        assert (stored.zip.testzip(), stored["format"]) == (None, "azul-fast-results/1")
        for key in ("scores", "won", "rounds", "moves", "end_reasons"):
            np.testing.assert_array_equal(stored[key], getattr(run, key), strict=True)


@pytest.mark.parametrize("planned", [500, 10_000])
def test_finishing_copies_nothing(monkeypatch, planned):
    monkeypatch.delattr(shutil, "copyfileobj")
    write("run.npz", planned, 500)
    check("run.npz", 500)
    assert Path("run.npz").stat().st_size < 10 * planned + 5000
    assert list(Path().iterdir()) == [Path("run.npz")]


def test_no_more_room_is_reserved_than_the_disk_has(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=6000))
    write("run.npz", 10**15, 500)
    with pytest.raises(OSError, match="No space"):
        write("run.npz", 10**15, 700)
    check("run.npz", 500)


def test_a_pipe_gets_a_packed_file():
    os.mkfifo("pipe.npz")
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(Path("pipe.npz").read_bytes)
        write("pipe.npz", 10**15, 500)
        Path("run.npz").write_bytes(received.result())
    check("run.npz", 500)


@pytest.mark.parametrize("size", [0, 1, 255, 100_003])
def test_crcs_join(size):
    data = np.random.default_rng(size).bytes(size)
    assert joined_crc(zlib.crc32(b"head"), zlib.crc32(data), size) == zlib.crc32(b"head" + data)


def test_a_header_has_one_length():
    for like in (np.zeros(1, np.uint8), np.zeros((1, 4), np.int16)):
        assert len(array_header(like, 0)) == len(array_header(like, 2**63))
