"""azul-fast dataset."""

import json
import signal
from pathlib import Path

import pandas as pd
import pytest
from bots import wait_until

import azul_fast as az


def test_pandas_reads_what_the_python_call_would_write(cli):
    report = cli("dataset", "a.parquet", "--positions", "500", "--seed", 1, "--json").json
    made = az.dataset("b.parquet", 500, seed=1)
    pd.testing.assert_frame_equal(pd.read_parquet("a.parquet"), pd.read_parquet(made.path))
    assert (report["positions"], report["games"]) == (made.positions, made.games)
    assert (report["file"], report["interrupted"]) == ("a.parquet", False)


def test_it_starts_from_a_position_and_says_what_it_wrote(cli, position):
    result = cli("dataset", "[a].parquet", "--positions", 1, "--position", position)
    assert "of 1 skilled game to [a].parquet" in result.out
    assert pd.read_parquet("[a].parquet").position[0] == position


def test_refusals(cli):
    assert "must end in .parquet" in cli("dataset", "a.csv").refusal
    Path("a.parquet").write_text("old")
    assert "--force" in cli("dataset", "a.parquet").refusal


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_whole_games_beside_the_old_file(spawn, number):
    Path("a.parquet").write_text("old")
    child = spawn("dataset", "a.parquet", "--positions", "1e9", "--masks", "--force", "--json")
    partial = Path("a.partial.parquet")
    wait_until(lambda: partial.exists() and partial.stat().st_size)
    child.send_signal(number)
    out, err = child.communicate(timeout=60)
    report, rows = json.loads(out), pd.read_parquet(partial)
    assert (child.returncode, report["file"]) == (128 + number, str(partial))
    assert b"a.parquet is unchanged" in err
    assert Path("a.parquet").read_text() == "old"
    assert len(rows) == report["positions"]
    assert az.parse_position(rows.position.iloc[-1]).play(rows.move.iloc[-1]).is_over
