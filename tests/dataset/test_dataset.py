"""A dataset's rows are the games of `simulate`, and no way of ending costs a file."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pyarrow.parquet as pq
import pytest
from support import MIDGAME, TESTS

import azul_fast as az
from azul_fast._dataset import writing

OUT = Path("rows.parquet")
PARTIAL = Path("rows.partial.parquet")


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def rows_of(path=OUT):
    return pq.read_table(path).to_pylist()


def expected_rows(start, games, policy, first_game=0):
    run = az.simulate(start, games, policy, seed=1, first_game=first_game)
    for game, record in enumerate(run.records(), first_game):
        steps = zip(record.states(), record.events, strict=False)
        moves = [(state, event) for state, event in steps if not event.startswith("deal")]
        winners = record.final_state.winners
        for turn, (state, move) in enumerate(moves):
            estimate = az.evaluate(state)
            yield {
                "game": game,
                "turn": turn,
                "round": state.round,
                "position": str(state),
                "to_move": state.to_move,
                "move": move,
                "action": state.parse_action(move),
                "final_scores": list(record.scores),
                "result": float(np.float32((state.to_move in winners) / len(winners))),
                "win_chance": estimate.win_chances[0, state.to_move],
                "margin": estimate.margins[0, state.to_move],
            }


@pytest.mark.parametrize(
    ("start", "policy"),
    [
        (az.Rules(), "skilled"),
        (az.Rules("mosaic-1", 3), ("network", "greedy", "level:1")),
        (az.Rules("pavilion"), "greedy"),
        (az.parse_position(MIDGAME), "random"),
    ],
    ids=["classic", "mosaic", "pavilion", "from a position"],
)
def test_the_rows_are_the_simulated_games_up_to_the_one_that_reaches_the_count(start, policy):
    made = az.dataset(OUT, 300, policy, 1, rules=start, first_game=5)
    rows = rows_of()
    assert rows == list(expected_rows(start, made.games, policy, 5))
    assert made == az.Dataset(OUT, len(rows), rows[-1]["game"] - 4, 1)
    assert len(rows) - rows[-1]["turn"] - 1 < 300 <= len(rows)


def test_the_rows_do_not_depend_on_threads_or_row_groups(monkeypatch):
    az.dataset("one.parquet", 2000, seed=1)
    monkeypatch.setattr(writing, "_GROUP_BYTES", 1)
    az.dataset(OUT, 2000, seed=1, threads=3)
    assert pq.ParquetFile(OUT).num_row_groups > 1
    assert rows_of() == rows_of("one.parquet")


@pytest.mark.parametrize("threads", [1, 2])
def test_the_optional_columns(threads):
    az.dataset(OUT, 100, seed=1, observations=True, masks=True, solve_nodes=3000, threads=threads)
    rows = rows_of()
    for row in rows:
        state = az.parse_position(row["position"])
        assert row["observation"] == az.observe(state).tolist()
        assert np.flatnonzero(row["mask"]).tolist() == state.legal_actions()
        if state.round < 5:
            assert {row[f"solved_{end}"] for end in ("lower", "upper", "outcome")} == {None}
    last, state = rows[-1], az.parse_position(rows[-1]["position"])
    solution = az.solve(state)
    assert solution.exact
    assert (last["solved_lower"], last["solved_upper"]) == (solution.lower, solution.upper)
    assert last["solved_outcome"] == solution.outcome


def test_the_sample_of_format_1_has_todays_columns():
    az.dataset(OUT, 1, seed=1, observations=True, masks=True, solve_nodes=1000)
    sample, own = (pq.read_schema(path) for path in (TESTS / "samples/dataset-1.parquet", OUT))
    assert sample.equals(own)
    stored, written = (json.loads(each.metadata[b"azul-fast"]) for each in (sample, own))
    assert stored | {"version": az.__version__} == written
    assert stored["format"] == "azul-fast-dataset/1"


def interrupting_after(count):
    seen = []

    def progress(rows):
        seen.append(rows)
        if sum(seen) > count:
            raise KeyboardInterrupt

    return progress


@pytest.mark.parametrize("old", [None, b"an old file"])
def test_a_stopped_run_keeps_whole_games_and_any_old_file(old):
    if old:
        OUT.write_bytes(old)
    with pytest.raises(KeyboardInterrupt) as stop:
        az.dataset(OUT, 10**9, seed=1, overwrite=True, progress=interrupting_after(200))
    rows = rows_of(PARTIAL if old else OUT)
    games = rows[-1]["game"] + 1
    assert rows == list(expected_rows(az.Rules(), games, "skilled"))
    assert f"holds the first {games} games" in stop.value.__notes__[0]
    assert OUT.read_bytes() == old if old else not PARTIAL.exists()


def test_a_file_is_replaced_only_on_request():
    OUT.write_text("old")
    with pytest.raises(FileExistsError):
        az.dataset(OUT, 1)
    assert OUT.read_text() == "old"
    assert az.dataset(OUT, 1, overwrite=True).positions == len(rows_of())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"positions": 0}, "positions must be a whole number from 1"),
        ({"policy": "clever"}, "choose from random, greedy, skilled, network, level:N"),
        ({"solve_nodes": -1}, "solve_nodes must be"),
        ({"progress": 5}, "progress must be a function"),
        ({"threads": 2, "scheduler": "127.0.0.1:1"}, "either threads or a scheduler"),
    ],
)
def test_bad_input_leaves_no_file(options, cause):
    with pytest.raises(az.AzulError, match=cause):
        az.dataset(OUT, **{"positions": 1} | options)
    assert not list(Path().iterdir())


def test_a_disk_that_fills_up_keeps_the_games_written(monkeypatch):
    room = iter([10**9, 0])
    monkeypatch.setattr(writing, "_GROUP_BYTES", 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(room)))
    with pytest.raises(OSError, match="No space") as stop:
        az.dataset(OUT, 10**9, seed=1)
    rows = rows_of()
    games = rows[-1]["game"] + 1
    assert rows == list(expected_rows(az.Rules(), games, "skilled"))
    assert f"holds the first {games} games" in stop.value.__notes__[0]
