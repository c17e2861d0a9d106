"""The command as a real process: signals, pipes, encodings and a full disk."""

import json
import os
import pty
import resource
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import azul_fast as az
from azul_fast._cli import running

SAMPLES = Path(__file__).parents[1] / "samples"
PATIENCE = 60  # seconds; only a hang takes this long
SHOW_PROGRESS = {"FORCE_COLOR": "1"}


def interrupt(child, number=signal.SIGINT):
    child.send_signal(number)
    out, err = child.communicate(timeout=PATIENCE)
    assert child.returncode == 128 + number
    assert b"Traceback" not in err
    return out


def wait_for(stream, text):
    seen = b""
    while text not in seen:
        chunk = stream.read1()
        assert chunk, seen
        seen += chunk


def endless_run(spawn, *options, **how):
    """A simulation whose progress bar shows."""
    arguments = ("simulate", "--games", "1e15", "--seed", 1, "--json", *options)
    child = spawn(*arguments, env=SHOW_PROGRESS, **how)
    wait_for(child.stderr, b"games")
    return child


def interrupted_run(spawn, *options, number=signal.SIGINT):
    """Return the number of finished games."""
    child = endless_run(spawn, *options)
    child.send_signal(number)  # twice in all, as some launchers deliver it
    report = json.loads(interrupt(child, number))
    assert report["interrupted"]
    return report["games"]


def first_games(name):
    """How many games a file holds, which must be the first of seed 1."""
    if name.endswith(".jsonl"):
        scores = [record.final_state.scores for record in az.read_records(name)]
    else:
        with np.load(name) as stored:
            assert stored.zip.testzip() is None
            scores = stored["scores"]
            assert {len(stored[key]) for key in ("won", "rounds", "moves")} == {len(scores)}
    np.testing.assert_array_equal(scores, az.simulate(az.Rules(), len(scores), seed=1).scores)
    return len(scores)


@pytest.mark.parametrize(
    ("name", "number"),
    [("run.jsonl", signal.SIGINT), ("run.npz", signal.SIGTERM), ("run.npz", signal.SIGHUP)],
)
def test_a_signal_leaves_the_finished_games(spawn, name, number):
    assert interrupted_run(spawn, "--out", name, number=number) == first_games(name)
    assert list(Path().iterdir()) == [Path(name)]


def test_a_closed_terminal_leaves_the_finished_games(spawn):
    master, device = pty.openpty()
    with os.fdopen(master, "rb") as terminal:
        child = spawn(
            *("simulate", "--games", "1e15", "--seed", 1, "--out", "run.npz"),
            prepare=lambda: os.login_tty(device),
        )
        os.close(device)
        wait_for(terminal, b"games")
    assert child.wait(PATIENCE) == 129
    assert first_games("run.npz")


def test_a_signal_that_lands_in_the_handler_of_its_twin_counts_once(monkeypatch):
    stop, twins = running.Stop(patience=1, owner=os.getpid()), [signal.SIGTERM]

    def clock():
        if twins:
            stop.receive(twins.pop(), None)
        return 5.0

    monkeypatch.setattr(running, "time", SimpleNamespace(monotonic=clock))
    stop.receive(signal.SIGTERM, None)
    assert (stop.status, stop.count) == (143, 1)


def test_nohup_outlasts_a_hang_up(spawn):
    child = endless_run(spawn, prepare=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    child.send_signal(signal.SIGHUP)
    interrupt(child, signal.SIGTERM)


@pytest.mark.parametrize("options", [["new.html"], ["old.html", "--force"]])
def test_a_stopped_review_leaves_no_page(spawn, options):
    Path("old.html").write_text("old")
    game = (SAMPLES / "records-1.jsonl", "--game", 1)
    child = spawn("review", *game, "--seconds", 100, "--html", *options, env=SHOW_PROGRESS)
    wait_for(child.stderr, b"moves")
    interrupt(child, signal.SIGTERM)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("old.html", "old")]


@pytest.mark.parametrize(("kind", "number"), [("jsonl", signal.SIGTERM), ("npz", signal.SIGINT)])
def test_a_stopped_run_leaves_the_old_file_and_names_its_own(spawn, kind, number):
    old, fragment = Path(f"run.{kind}"), f"run.partial.{kind}"
    old.write_text("old")
    child = endless_run(spawn, "--out", old, "--force")
    child.send_signal(number)
    out, err = child.communicate(timeout=PATIENCE)
    report = json.loads(out)
    assert (child.returncode, report["file"], old.read_text()) == (128 + number, fragment, "old")
    assert report["games"] == first_games(fragment)
    assert f"{old} is unchanged; {fragment} holds the first {report['games']:,} " in err.decode()
    assert set(Path().iterdir()) == {old, Path(fragment)}


def test_a_killed_run_does_not_block_the_next(spawn, cli):
    child = endless_run(spawn, "--out", "run.npz")
    child.kill()
    child.wait(PATIENCE)
    assert cli("simulate", "--games", 9, "--seed", 1, "--out", "run.npz").status == 0
    assert first_games("run.npz") == 9


PRESS_DURING_IMPORTS = """
import signal, sys
class Press:
    def find_spec(self, name, path, target=None):
        if name == "azul_fast._core":
            signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
sys.meta_path.insert(0, Press())
"""


@pytest.mark.parametrize(
    ("launch", "quiet"),
    [("-m azul_fast", True), ("azul-fast", True), ("mine.py", False), ("-m mine", False)],
)
def test_ctrl_c_during_start_up_is_quiet_in_the_command_alone(launch, quiet):
    Path("sitecustomize.py").write_text(PRESS_DURING_IMPORTS)
    for script in ("azul-fast", "mine.py"):
        Path(script).write_text("from azul_fast._cli import main; main()")
    done = subprocess.run(
        [sys.executable, *launch.split(), "--version"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(Path.cwd()), *sys.path])},
        capture_output=True,
        timeout=PATIENCE,
    )
    if quiet:
        assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
    else:
        assert b"KeyboardInterrupt" in done.stderr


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
    sample = SAMPLES / "records-1.jsonl"
    for arguments, expected in [
        (("replay", sample, "--show"), b"+- Jos\\xe9"),
        (("simulate", "--games", 100), b"####"),
    ]:
        out, err = spawn(*arguments, env={"PYTHONIOENCODING": "ascii"}).communicate(None, PATIENCE)
        assert (err, b"\\u" in out) == (b"", False)
        assert expected in out


@pytest.mark.parametrize("name", ["run.jsonl", "run.npz"])
def test_a_limit_on_file_size_leaves_the_games_that_fit(spawn, name):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    child = spawn("simulate", "--seed", 1, "--out", name, prepare=limit_files)
    _, err = child.communicate(timeout=PATIENCE)
    fate = f"{name} holds the first {first_games(name):,} games"
    assert (child.returncode, err.decode()) == (2, f"error: {name}: file too large ({fate})\n")
    assert [path.stat().st_size > 100_000 for path in Path().iterdir()] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize("options", ["--agent alphabeta:memory=60000", "--threads 256"])
def test_running_out_of_memory_is_a_message(spawn, position, options):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))  # for each thread
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    arguments = ("analyze", position, "--seconds", 0.1, *options.split())
    child = spawn(*arguments, env={"OPENBLAS_NUM_THREADS": "1"}, prepare=limit_memory)
    _, err = child.communicate(timeout=PATIENCE)
    assert (child.returncode, err.count(b"\n")) == (2, 1)
    assert err.startswith(b"error: out of memory")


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
