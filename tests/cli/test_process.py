"""The command as a real process: Ctrl-C, pipes, encodings and a full disk."""

import json
import resource
import signal
from pathlib import Path

import numpy as np
import pytest

import azul_fast as az

PATIENCE = 60  # seconds; only a hang takes this long
SHOW_PROGRESS = {"FORCE_COLOR": "1"}


def interrupt(child):
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=PATIENCE)
    assert child.returncode == 130
    assert b"Traceback" not in err
    return out


def interrupted_run(spawn, *options):
    """Press Ctrl-C once the progress bar shows, and return the number of finished games."""
    child = spawn("simulate", "--games", "1e15", "--seed", 1, "--json", *options, env=SHOW_PROGRESS)
    seen = b""
    while b"games" not in seen:
        chunk = child.stderr.read1()
        assert chunk, seen
        seen += chunk
    child.send_signal(signal.SIGINT)  # twice in all, as some launchers deliver it
    report = json.loads(interrupt(child))
    assert report["interrupted"]
    return report["games"]


def test_ctrl_c_leaves_whole_records(spawn):
    games = interrupted_run(spawn, "--out", "games.jsonl")
    assert sum(record.final_state.is_over for record in az.read_records("games.jsonl")) == games


def test_ctrl_c_leaves_the_arrays_of_the_finished_games(spawn):
    Path("run.npz").write_text("old")
    games = interrupted_run(spawn, "--out", "run.npz", "--force")
    with np.load("run.npz") as stored:
        expected = az.simulate(az.Rules(), games, seed=1).scores
        np.testing.assert_array_equal(stored["scores"], expected)
    assert list(Path().iterdir()) == [Path("run.npz")]


def test_ctrl_c_stops_perft(spawn):
    child = spawn("perft", az.Game(az.Rules(players=4), seed=1).state, 30)
    for _ in range(4):
        assert child.stdout.readline()
    interrupt(child)


def test_replay_answers_a_pipe_game_by_game_until_ctrl_c(spawn):
    child = spawn("replay", "-", "--json")
    child.stdin.write(az.Record().to_json().encode() + b"\n")
    child.stdin.flush()
    assert json.loads(child.stdout.readline())["scores"] == [0, 0]
    child.send_signal(signal.SIGINT)
    assert (child.wait(PATIENCE), child.stderr.read()) == (130, b"")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_the_command_quietly(spawn, position, options):
    child = spawn("show", "-", *options)
    child.stdout.close()
    child.stdin.write(position.encode())
    child.stdin.close()
    assert (child.wait(PATIENCE), child.stderr.read()) == (141, b"")


def test_an_ascii_terminal_gets_ascii(spawn):
    sample = Path(__file__).parents[1] / "samples" / "records-1.jsonl"
    for arguments, expected in [
        (("replay", sample, "--show"), b"+- Jos\\xe9"),
        (("simulate", "--games", 100), b"####"),
    ]:
        out, err = spawn(*arguments, env={"PYTHONIOENCODING": "ascii"}).communicate(None, PATIENCE)
        assert (err, b"\\u" in out) == (b"", False)
        assert expected in out


def test_a_full_disk_leaves_whole_records(spawn):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    child = spawn("simulate", "--out", "games.jsonl", prepare=limit_files)
    _, err = child.communicate(timeout=PATIENCE)
    assert (child.returncode, err) == (2, b"error: games.jsonl: file too large\n")
    assert len(list(az.read_records("games.jsonl"))) > 100


def test_the_environment_chooses_the_instruction_set(spawn):
    options = ("simulate", "--games", 100, "--out", "run.npz", "--force", "--json")
    out, _ = spawn(*options, env={"AZUL_FAST_CPU": "baseline"}).communicate(timeout=PATIENCE)
    assert json.loads(out)["cpu"] == json.loads(out)["simulation_path"] == "baseline"

    before = Path("run.npz").read_bytes()
    child = spawn(*options, env={"AZUL_FAST_CPU": "quantum"})
    out, err = child.communicate(timeout=PATIENCE)
    assert (child.returncode, out) == (2, b"")
    assert b"AZUL_FAST_CPU" in err
    assert Path("run.npz").read_bytes() == before
