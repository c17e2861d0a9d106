import json
import os
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from bots import PATIENCE, is_running, running_bots, scripted, wait_until

import azul_fast as az

QUICK = ("--seed", 1, "--nodes", 1, "--workers", 1)
GAMES = Path("run/games.jsonl")


def test_json_is_the_librarys_result(cli):
    options = ("--games", 30, "--players", 3, "--variant", "gray", "--json")
    report = cli("match", "greedy", "greedy", *options, *QUICK).json
    rules, limit = az.Rules("gray", 3), az.Limit(nodes=1)
    result = az.match("greedy", "greedy", games=30, rules=rules, limit=limit, seed=1, workers=1)
    assert (report["games"], report["score"], report["elo"]) == (30, result.score, result.elo)
    assert report["elo_interval"] == list(result.elo_interval)
    assert (report["even_score"], report["elo_model"]) == (1 / 3, "logistic")
    assert (report["agents"], report["interrupted"]) == (["greedy", "greedy #2"], False)


def test_infinity_is_null(cli):
    report = cli("match", "random", "greedy", "--games", 10, "--json", *QUICK).json
    assert (report["score"], report["elo"], report["elo_interval"][0]) == (0, None, None)
    assert report["elo_interval"][1] < 0


def test_the_report_names_its_model_and_an_even_share(cli):
    out = cli("match", "greedy", "random", "--players", 4, "--elo1", 200, *QUICK).out
    for words in ("greedy against 3 x random", "even share is 25.0%", "H1 accepted", "logistic"):
        assert words in out


def test_a_round_robin_is_listed_by_rating(cli):
    out = cli("match", "random", "greedy", "mcts:nodes=60", "--games", 8, *QUICK).out
    assert [line.split()[0] for line in out.splitlines()[3:6]] == [
        "mcts:nodes=60",
        "greedy",
        "random",
    ]


@pytest.mark.slow
def test_a_forfeit_is_reported_as_text(cli):
    result = cli("match", "greedy", scripted("crash"), "--games", 2, *QUICK)
    assert result.status == 0
    assert "out of \\x1b[2Jcheese" in result.err
    assert "forfeited 2 games: crash 2" in " ".join(result.out.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "games", "cause"),
    [
        (f"cmd:{sys.executable} -S nothing.py", 100, "exited with status 2: .*nothing.py"),
        ("cmd:true", 2, "exited with status 0"),
        ("cmd:echo hello", 2, "wrote 'hello'"),
        ("py:bots:raises", 100, "failed: ZeroDivisionError"),
    ],
    ids=["absent", "empty", "chatty", "raises"],
)
def test_a_bot_that_never_moves_gets_no_rating(cli, agent, games, cause):
    result = cli("match", "greedy", agent, "--games", games, "--out", "run", *QUICK)
    assert re.search(f"{re.escape(agent)} never made a move: it {cause}", result.refusal)
    assert (result.out, GAMES.read_text()) == ("", "")


def test_the_widest_sequential_test_runs(cli):
    report = cli("match", "greedy", "random", "--elo0=-1000", "--elo1=1000", "--json", *QUICK).json
    assert report["sprt"]["verdict"] == "H1"


@pytest.mark.slow
def test_a_pause_costs_a_bot_neither_the_game_nor_its_mean_time(spawn):
    psutil = pytest.importorskip("psutil")
    options = "--games", 2, "--seconds", 0.01, "--timeout", 1.5, "--workers", 1, "--out", "run"
    child = spawn("match", scripted("gate"), "greedy", *options, "--json")
    wait_until(Path("hanging").exists)
    *others, bot = sorted(
        [psutil.Process(child.pid), *psutil.Process(child.pid).children(recursive=True)],
        key=lambda process: process.pid == int(Path("hanging").read_text() or 0),
    )
    for process in [*others, bot]:
        process.suspend()
    time.sleep(pause := 2.5)
    for process in others:
        process.resume()
    time.sleep(0.2)  # the referee wakes first, and finds no answer
    Path("open").touch()
    bot.resume()
    out, _ = child.communicate(timeout=PATIENCE)
    assert (child.returncode, json.loads(out)["forfeits"]) == (0, [])
    record = next(az.read_records(GAMES))
    moves = sum(state.to_move == 0 for state in record.states())
    assert record.extra["match"]["move_seconds"][0] * moves < pause


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGHUP], ids=str)
def test_a_signal_to_every_process_keeps_the_games_and_blames_no_bot(spawn, sent):
    psutil = pytest.importorskip("psutil")
    child = spawn("match", scripted(), "greedy", "--games", "1M", "--out", "run", "--json", *QUICK)
    wait_until(lambda: GAMES.exists() and GAMES.stat().st_size > 20_000)
    family = [process.pid for process in psutil.Process(child.pid).children(recursive=True)]
    for pid in [*running_bots(), child.pid, *family]:
        with suppress(ProcessLookupError):
            os.kill(pid, sent)
    out, err = child.communicate(timeout=PATIENCE)
    assert (child.returncode, b"Traceback" in err) == (128 + sent, False)
    records = list(az.read_records(GAMES))
    assert all(record.final_state.is_over for record in records)
    assert len(records) - 2 <= json.loads(out)["games"] <= len(records)
    wait_until(lambda: not any(map(is_running, family)))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["greedy"], "2 to 32 agents"),
        (["greedy", "gredy"], "choose from random, greedy, skilled"),
        (["greedy", "alphabeta", "--players", 4], "two-player games only"),
        (["greedy", "best:weights=none.npz"], "none.npz: no such file"),
        (["greedy", "cmd:./absent"], "no such program"),
        (["greedy", "random", "--elo0", 20], "below elo1"),
        (["greedy", "random", "--games", "many"], "not a count"),
    ],
)
def test_bad_input_leaves_no_folder(cli, arguments, message):
    assert message in cli("match", *arguments, "--out", "run").refusal
    assert not Path("run").exists()


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=str)
def test_no_process_outlives_a_stopped_match(spawn, sent):
    child = spawn("match", "greedy", scripted("hang"), "--timeout", 600, *QUICK)
    wait_until(Path("hanging").exists)
    assert len(running_bots()) == 2
    child.send_signal(sent)
    _, err = child.communicate(timeout=PATIENCE)  # the worker holds this pipe too
    assert child.returncode == (-sent if sent == signal.SIGKILL else 128 + sent)
    assert b"Traceback" not in err
    wait_until(lambda: running_bots() == [])


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL], ids=str)
def test_a_stopped_match_resumes_to_the_same_result(cli, spawn, sent):
    command = ("match", "greedy", "greedy", "--nodes", 1, "--seed", 1, "--json")
    child = spawn(*command, "--games", "1M", "--workers", 2, "--out", "run")
    wait_until(lambda: GAMES.exists() and GAMES.stat().st_size > 20_000)
    child.send_signal(sent)
    out, _ = child.communicate(timeout=PATIENCE)
    assert sent == signal.SIGKILL or json.loads(out)["interrupted"]

    games = 2 * (GAMES.read_bytes().count(b"\n") // 2 + 10)
    rest = ("--games", games, "--workers", 1)
    resumed = cli(*command, *rest, "--out", "run")
    assert "Resuming after" in resumed.err
    assert json.loads(resumed.out) == cli(*command, *rest).json
    numbers = sorted(record.extra["match"]["game"] for record in az.read_records(GAMES))
    assert numbers[:games] == list(range(games))


def test_start_positions_come_from_a_file_and_wins_are_shown_by_seat(cli, position, tmp_path):
    (tmp_path / "starts.txt").write_text(f"# a handicap\n{position}\n")
    arguments = "match", "skilled", "greedy", "--games", 4, "--workers", 1, "--start", "starts.txt"
    assert "First agent there" in cli(*arguments).out
    assert sum(cli(*arguments, "--json").json["seat_scores"]) == 1
    assert "--players is 3" in cli(*arguments, "--players", 3).refusal
