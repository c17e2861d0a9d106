"""Result arrays, which gather in pieces and are packed at the end."""

import errno
import os
import signal
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import azul_fast as az
from azul_fast._batch import result_files
from azul_fast._batch.simulation import Plan
from azul_fast._cli import running
from azul_fast._cli.simulate import result_writer


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(result_files, "_PIECE_GAMES", 5000)


def write(name, games, batch=2000):
    plan = Plan.checked(az.Rules().initial_state(), games, "random", 1, 1, 0)
    with result_writer(Path(name), plan, overwrite=True) as writer:
        for first in range(0, games, batch):
            writer.write(plan.play(first, batch))


def check(name, games):
    run = az.simulate(az.Rules(), games, seed=1)
    with np.load(name) as stored:
        assert (stored.zip.testzip(), stored["format"]) == (None, "azul-fast-results/1")
        for key in ("scores", "won", "rounds", "moves", "end_reasons"):
            np.testing.assert_array_equal(stored[key], getattr(run, key), strict=True)


def disk_in_use():
    """Bytes that the files here take. The holes of a sparse file take none."""
    stats = [path.stat() for path in Path().rglob("*") if path.is_file()]
    return sum(min(stat.st_size, 512 * stat.st_blocks) for stat in stats)


def test_packing_needs_no_more_disk_than_play_has_claimed(monkeypatch):
    used, unlink, finish = [], Path.unlink, result_files._ArrayWriter.finish

    def noting(function):
        return lambda this: (used.append(disk_in_use()), function(this))

    monkeypatch.setattr(result_files._ArrayWriter, "finish", noting(finish))
    monkeypatch.setattr(Path, "unlink", noting(unlink))
    write("run.npz", 100_000)
    check("run.npz", 100_000)
    assert len(used) > 50
    assert max(used) == used[0]
    assert list(Path().iterdir()) == [Path("run.npz")]


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()], ids=repr)
def test_a_failure_in_mid_batch_keeps_the_batches_before(monkeypatch, failure):
    opened, real_open = [], Path.open

    def open_until_full(path, mode="r"):
        if mode == "ab":
            opened.append(path)
            if len(opened) == 4 * 5 + 3:
                raise failure
        return real_open(path, mode)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_until_full)
        with pytest.raises(type(failure), match=r"run\.npz holds the first 8,000 games"):
            write("run.npz", 100_000)
    check("run.npz", 8000)
    assert list(Path().iterdir()) == [Path("run.npz")]


def test_no_signal_abandons_the_packing(cli, monkeypatch):
    real_open = zipfile.ZipFile.open

    def impatient(*arguments, **options):
        running._stop.last -= 1  # as if a second had passed
        signal.raise_signal(signal.SIGTERM)
        return real_open(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(zipfile.ZipFile, "open", impatient)
        assert cli("simulate", "--games", 500, "--seed", 1, "--out", "run.npz").status == 0
    check("run.npz", 500)


def test_a_pipe_gets_the_same_archive():
    os.mkfifo("pipe.npz")
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(Path("pipe.npz").read_bytes)
        write("pipe.npz", 8000)
        Path("run.npz").write_bytes(received.result())
    check("run.npz", 8000)
