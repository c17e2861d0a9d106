"""Each command once, for each game that has steps within a turn and deals within a round."""

import io
import json
import sys
from pathlib import Path

import pytest
from support import needs_extra

import azul_fast as az

pytestmark = pytest.mark.parametrize("variant", ["sintra", "duel", "garden"])


@pytest.fixture
def record(variant):
    return next(az.simulate(az.Rules(variant), 1, "greedy", seed=2).records())


@pytest.fixture
def typing(cli, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        result = cli(*arguments)
        assert (result.status, result.err) == (0, "")
        return result.out

    return run


def test_simulate_and_replay(cli, variant):
    options = "--variant", variant, "--games", 5, "--seed", 1, "--threads", 1
    assert "Win share" in cli("simulate", *options, "--out", "games.jsonl").out
    assert "5 games replayed" in cli("replay", "games.jsonl", "--show").out
    scores = [score for game in az.read_records("games.jsonl") for score in game.scores]
    assert cli("simulate", *options, "--json").json["mean_score"] == pytest.approx(sum(scores) / 10)


def test_a_log_may_start_anywhere_and_leave_out_the_word_deal(record):
    for cut, state in list(enumerate(record.states()))[::17]:
        lines = [str(state), *(event.removeprefix("deal ") for event in record.events[cut:])]
        [read] = az.read_records(io.StringIO("\n".join(lines)))
        assert (read.start, read.events) == (str(state), record.events[cut:])


def test_commands_that_take_a_position(cli, typing, record):
    state = [state for state in record.states() if state.to_move is not None][-6]
    moves = [state.format_action(action) for action in state.legal_actions()]
    assert cli("perft", state, 1, "--json").json["counts"] == [len(moves)]
    assert "Win chance" in cli("analyze", state, "--nodes", 50).out
    assert "Margin" in cli("solve", state, "--moves", "all", "--nodes", "50k", "--memory", 1).out
    ops = ("move", "analyze", "solve")
    requests = [json.dumps({"op": op, "position": str(state), "nodes": 50}) for op in ops]
    answers = map(json.loads, typing(requests, "engine").splitlines())
    assert [answer.get("move", answer.get("best")) in moves for answer in answers] == [True] * 3


def test_a_last_deal_gets_odds(cli, record):
    state = [state for state in record.states() if state.needs_deal][-1]
    odds = cli("solve", state, "--nodes", 2000, "--memory", 1, "--json").json
    assert sum(odds["win_chances"]) == pytest.approx(1)


def test_review(cli, record):
    Path("game.json").write_text(record.to_json())
    assert "Luck" in cli("review", "game.json", "--nodes", 4).out
    assert cli("review", "game.json", "--nodes", 4, "--html", "game.html").status == 0
    assert "Luck" in Path("game.html").read_text()


def test_match(variant):
    result = az.match("greedy", "random", games=2, rules=az.Rules(variant), seed=1, workers=1)
    assert (result.games, result.forfeits) == (2, ())


def test_dataset(cli, variant):
    parquet = needs_extra("pyarrow.parquet", "dataset")
    options = {"observations": True, "masks": True, "solve_nodes": 50}
    az.dataset("rows.parquet", 1, "greedy", 1, rules=az.Rules(variant), **options)
    last = parquet.read_table("rows.parquet").to_pylist()[-1]
    assert (
        list(az.parse_position(last["position"]).play(last["move"]).scores) == last["final_scores"]
    )
    assert last["solved_lower"] is not None


def test_play_follows_a_real_table_through_a_round(typing, record):
    cut = next(index for index, state in enumerate(record.states()) if state.round == 2)
    lines = [event.removeprefix("deal ") for event in record.events[:cut]]
    options = "human", "human", "--variant", record.variant, "--deal", "manual"
    out = typing([*lines, "undo", lines[-1], "help", "save game.json"], "play", *options)
    assert out.count("Round 1  ") == 2
    typing([record.events[cut], "save"], "play", "--resume", "game.json")
    [saved] = az.read_records("game.json")
    assert saved.events == record.events[: cut + 1]
