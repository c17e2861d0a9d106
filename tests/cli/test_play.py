"""play: the dialogue, saving and resuming."""

import io
import json
import os
import pty
import select
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support import TESTS

import azul_fast as az

SAMPLE = TESTS / "samples" / "play-1.json"
DEAL = "BBYR/KKWW/BYRK/YYRW/BRKW"
OPENING = str(az.Rules().initial_state().deal(DEAL))
BOT = """
from pathlib import Path
Path("ran").touch()
def first(state, limit):
    return state.legal_actions()[0]
def broken(state, limit):
    return 1 / 0
"""


@pytest.fixture
def play(cli, monkeypatch):
    def run(typed, *arguments):
        lines = typed if isinstance(typed, bytes) else "".join(f"{x}\n" for x in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        return cli("play", *arguments)

    return run


@pytest.fixture
def bot(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("table_bot.py").write_text(BOT)
    yield "py:table_bot"
    sys.modules.pop("table_bot", None)


def saved(name="azul-game-1.json"):
    (record,) = az.read_records(name)
    return record


def files():
    return sorted(path.name for path in Path().iterdir())


def sample_with(**changes):
    fields = json.loads(SAMPLE.read_text())
    Path("game.json").write_text(json.dumps(fields | {"play": fields["play"] | changes}))
    return "game.json"


@pytest.mark.parametrize("variant", ["classic", "mosaic-1", "pavilion"])
def test_a_real_table_is_followed_to_the_end(play, monkeypatch, variant):
    monkeypatch.setattr("azul_fast._cli.playing.session.TableView", lambda *_: "")  # for speed
    record = next(az.simulate(az.Rules(variant, 2), 1, "greedy", seed=1).records())
    result = play(record.events, "human:Ada", "human", "--variant", variant, "--deal", "manual")
    assert (result.status, saved().events, saved().names) == (0, record.events, ("Ada", "Seat 2"))
    assert result.out.count(" Before ") == record.final_state.round
    assert "-".join(map(str, record.final_state.scores)) in result.out
    assert "azul-fast review azul-game-1.json" in result.out


def test_moves_are_spelled_out_and_the_agent_answers(play):
    out = play(["1 blue 2"], "greedy", "--position", OPENING).out
    assert "Seat 1> 1 blue 2\nSeat 1 plays 1B2: 2 blue from factory 1 to line 2\n" in out
    assert f"greedy plays {saved().events[1]}: " in out
    assert saved().start == OPENING


def test_a_round_is_scored_in_a_table(play):
    wall = "...../...../...../...../....."
    start = f"classic 2 p1 p2 -/-/-/-/- BBB ? 5:{wall}:-/-/-/-/-:0 0:{wall}:-/-/-/-/-:1"
    rows = [line.split() for line in play(["CB2"], "greedy", "--position", start).out.split("\n")]
    first = rows.index(["Round", "2", "Before", "Wall", "Floor", "Stop", "at", "0", "Score"])
    assert rows[first + 1 : first + 3] == [
        ["Seat", "1", "5", "+1", "-1", "0", "5"],
        ["greedy", "0", "0", "-1", "+1", "0"],
    ]


@pytest.mark.parametrize(
    ("arguments", "seats"),
    [
        ("", "human level:4"),
        ("greedy --players 4", "human greedy greedy greedy"),
        ("random human", "random human"),
        ("Human:Ada human --players 3", "human human level:4"),
        ("random greedy --players 3", "human random greedy"),
    ],
)
def test_the_table_is_filled(play, arguments, seats):
    play([], *arguments.split())
    assert saved().extra["play"]["seats"] == seats.split()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2B1", "factory 2 has no blue"),
        ("1 pink 2", "cannot read the move"),
        ("hnit", "did you mean hint?"),
        ("undo", "nothing to take back"),
        ("undo 2", "undo takes nothing after it"),
        (f"deal {DEAL}", "only with --deal manual"),
        ("save no/such/folder.json", "no such file or directory"),
        ("save .", "is a directory"),
        ("save a\0b", "expected a file name"),
        ("\x1b[2J", r"\x1b[2J"),
    ],
    ids=ascii,
)
def test_a_typo_asks_again_with_its_cause(play, typed, cause):
    out = play([typed, "1B2"], "human", "human", "--position", OPENING).out
    assert cause in out
    assert "\x1b" not in out
    assert saved().events == ("1B2",)


def test_hint_moves_show_and_help_leave_the_game_alone(play):
    out = play(
        ["hint", "MOVES", "show", "?"], "--position", OPENING, "--nodes", 200, "--seed", 1
    ).out
    *hints, why = out.split("Win chance")[1].splitlines()[1:5]
    assert all(" from factory " in line and "%" in line for line in hints)
    assert why.startswith(f"{hints[0].split()[0]}: ")
    assert "96 legal moves" in out
    assert OPENING in out
    assert "Leave, with an offer to save." in out
    assert saved().events == ()


def test_undo_takes_back_the_reply_too_and_the_same_move_gets_the_same_reply(play):
    out = play(["1B2", "undo", "1B2"], "random", "--position", OPENING, "--seed", 3).out
    assert f"Took back 1B2, {saved().events[1]}." in out
    assert len(saved().events) == 2


def test_a_typed_deal_is_checked_and_can_be_undone(play):
    typed = ["BBBB", "hint", "BBBB/BBBB/BBBB/BBBB/BBBB", "undo", DEAL.lower().replace("/", " ")]
    out = play(typed, "greedy", "human", "--deal", "manual").out
    assert "awaits a deal" in out
    assert "Took back deal BBBB/BBBB/BBBB/BBBB/BBBB, " in out
    assert saved().events[0] == f"deal {DEAL}"


def test_a_refill_of_pavilions_supply_is_typed_in_mid_round(play):
    bare = "/".join(["......"] * 6)
    start = (
        f"pavilion 1 p1 p1 -/-/-/-/- * PPGGOOYYBR ? 5:....O./{bare}:PPOOOOO:- 5:....../{bare}:-:-"
    )
    typed = ["orange 6", "wild 2", "bonus red", "bonus blue", "bonus P", "RRR", "undo", "GRR"]
    out = play(typed, "human", "human", "--position", start, "--deal", "manual").out
    assert "plays wild-2: pay 4 orange and 2 purple (+2)" in out
    assert "Type the tiles drawn for the supply" in out
    assert saved().events == ("S16O", "wild-2", "bonus-R", "bonus-B", "bonus-P", "deal +GRR")


def test_a_resumed_game_goes_on_as_if_never_stopped(play):
    play(["1BF", "save whole.json"], "level:2", "--position", OPENING, "--seed", 5)
    game = az.Game.from_record(saved("whole.json"), 5)
    second = game.state.format_action(game.state.legal_actions()[0])
    play(["1BF", second, "save on.json"], "level:2", "--position", OPENING, "--seed", 5)
    play([second, "save resumed.json"], "--resume", "whole.json")
    assert saved("resumed.json") == saved("on.json")
    assert files() == ["on.json", "resumed.json", "whole.json"]


def test_the_sample_of_version_1_resumes(play):
    out = play(["undo"], "--resume", SAMPLE).out
    assert "Took back 1B2, 2K2." in out
    assert (saved().names, saved().events) == (("Ada", "Level 2"), (f"deal {DEAL}",))
    assert saved().extra == saved(SAMPLE).extra


def test_any_record_resumes_and_keeps_its_names_and_keys(play):
    record = az.Record(events=[f"deal {DEAL}"], names=["A\x1b[2J", "B"], extra={"club": 1})
    az.write_records("game.json", record)
    out = play(["1B2"], "--resume", "game.json", "human", "human").out
    assert r"A\x1b[2J> 1B2" in out
    assert "\x1b" not in out
    assert (saved().names, saved().extra["club"]) == (record.names, 1)
    assert saved("game.json") == record


@pytest.mark.parametrize("spec", ["py:table_bot:first", " CMD:touch ran", "best:weights=ran"])
def test_a_saved_file_runs_no_code_and_reads_no_file(play, bot, spec):
    assert "name every seat" in play([], "--resume", sample_with(seats=["human", spec])).refusal
    assert not Path("ran").exists()


def test_a_bots_failure_saves_the_game_with_a_command_that_resumes_it(play, bot):
    result = play(["1B2"], f"{bot}:broken", "--position", OPENING)
    assert "ZeroDivisionError" in result.refusal
    arguments = shlex.split(
        result.out.split("To go on: azul-fast play")[1].replace("broken", "first")
    )
    assert play([], *arguments).status == 0
    assert saved("azul-game-2.json").events == ("1B2", "CY1")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "upgrade azul-fast"),
        ({"seats": ["human"]}, "seats must be 2 texts"),
        ({"seats": ["human", 3]}, "seats[1]: expected str"),
        ({"seed": -1}, "seed must be"),
        ({"deal": None}, "deal: expected str"),
        ({"deal": "typed"}, "unknown deal"),
        ({"seconds": "1"}, "seconds: expected float"),
        ({"seconds": -1}, "seconds must be"),
    ],
)
def test_a_damaged_setup_is_refused(play, changes, cause):
    assert cause in play([], "--resume", sample_with(**changes)).refusal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["levle:3"], "unknown agent"),
        (["human"] * 5, "5 seats are named"),
        (["--players", 5], "players must be"),
        (["--deal", "typed"], "choose from auto, manual"),
        (["--position", OPENING, "--variant", "gray"], "this game is classic"),
        (["--resume", SAMPLE, "--players", 3], "this game has 2"),
        (["--resume", SAMPLE, "--position", OPENING], "either"),
        (["--resume", "-"], "standard input is for the moves"),
        (["--resume", TESTS / "samples" / "records-1.jsonl"], "several games"),
    ],
)
def test_bad_arguments_are_refused_before_the_game(play, arguments, cause):
    assert cause in play([], *arguments).refusal
    assert files() == []


def test_only_its_own_save_is_overwritten_unless_forced(play):
    for name in ("azul-game-1.json", "mine", "old"):
        Path(name).write_text("mine")
    typed = ["save mine", "save --force old", "save 'my game'", "1B2", "save", "2K2"]
    out = play(typed, "human", "human", "--position", OPENING).out
    assert "mine already exists" in out
    assert Path("mine").read_text() == Path("azul-game-1.json").read_text() == "mine"
    assert [len(saved(name).events) for name in ("old", "my game", "azul-game-2.json")] == [0, 1, 2]


@pytest.mark.parametrize(("answer", "kept"), [(["n"], 0), ([""], 1), (["1B2"], 1), ([], 1)])
def test_quitting_saves_unless_told_not_to(play, answer, kept):
    assert play(["1B2", "quit", *answer], "greedy", "--position", OPENING).status == 0
    assert len(files()) == kept


def test_a_game_is_kept_where_no_file_can_be_written(play, monkeypatch, tmp_path):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    out = play(["1B2"], "human", "human", "--position", OPENING).out
    assert saved(out.split()[-1]).events == ("1B2",)
    monkeypatch.setattr(tempfile, "tempdir", str(gone))
    out = play(["1B2"], "human", "human", "--position", OPENING).out
    assert az.Record.from_json(out.splitlines()[-1]).events == ("1B2",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_piped_moves_read_as_people_save_them(play, encoding):
    typed = "# opening\r\n\r\n 1b2  # safe\r\n2 black 2".encode(encoding)
    play(typed, "human", "human", "--position", OPENING)
    assert saved().events == ("1B2", "2K2")


def test_an_endless_line_is_refused_and_the_game_kept(play):
    assert "4,096" in play(b"1B2\n" + b"x" * 10**6, "greedy", "--position", OPENING).refusal
    assert saved().events[0] == "1B2"


@pytest.mark.parametrize(
    ("typed", "last", "events"),
    [
        (f"{DEAL}\n1B2\n", b"plays 1B2", 2),
        (f"{DEAL}\nsave mine.json\n1B2\n2K2\nundo\n", b"Took back", 2),
        (f"{DEAL}\n", b"Seat 1> ", 1),
    ],
    ids=["move", "undo", "deal"],
)
def test_a_kill_loses_nothing(spawn, typed, last, events):
    child = spawn("play", "human", "human", "--deal", "manual", env={"PYTHONUNBUFFERED": "1"})
    child.stdin.write(typed.encode())
    child.stdin.flush()
    read_until(child.stdout.raw, last)
    child.kill()
    child.wait(30)
    assert saved().events == (f"deal {DEAL}", "1B2")[:events]
    assert [name for name in files() if name != "mine.json"] == ["azul-game-1.json"]


@pytest.mark.parametrize("command", ["save", "save azul-game-1.json"])
def test_the_running_save_becomes_the_users_own(play, command):
    play(["1B2", command, "2K2", "quit", "n"], "human", "human", "--position", OPENING)
    assert (files(), saved().events) == (["azul-game-1.json"], ("1B2",))


def test_a_save_never_overwrites_what_the_game_has_read(play, bot):
    Path("start.txt").write_text(OPENING)
    Path("w.npz").write_bytes(weights := (SAMPLE.parent / "weights-1/network-2.npz").read_bytes())
    for seat, file in [(f"{bot}:first", "table_bot.py"), ("best:weights=w.npz,nodes=9", "w.npz")]:
        typed = ["save --force start.txt", f"save --force {file}"]
        assert play(typed, seat, "--position", "start.txt").out.count("would overwrite the") == 2
    assert Path("w.npz").read_bytes() == weights
    assert (Path("start.txt").read_text(), Path("table_bot.py").read_text()) == (OPENING, BOT)


def read_until(terminal, text):
    seen = b""
    while text not in seen:
        assert select.select([terminal], [], [], 30)[0], seen
        seen += terminal.read(4096)


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["best", "human"], ids=["ctrl-c", "closed"])
def test_a_game_at_a_terminal_outlasts_ctrl_c_and_the_terminal(opponent):
    master, device = pty.openpty()
    arguments = ["play", "human", opponent, "--position", OPENING, "--seconds", "100"]
    with (
        os.fdopen(master, "r+b", 0) as terminal,
        subprocess.Popen(
            [sys.executable, "-m", "azul_fast", *arguments],
            stdin=device,
            stdout=device,
            stderr=device,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # it may be ignored
        ) as child,
    ):
        os.close(device)
        try:
            read_until(terminal, b"Seat 1> ")
            terminal.write(b"1B2\n")
            if opponent == "best":
                read_until(terminal, b"thinking")
                child.send_signal(signal.SIGINT)
                read_until(terminal, b"--resume azul-game-1.json")
                assert child.wait(30) == 130
            else:
                read_until(terminal, b"Seat 2> ")
                terminal.close()
                child.wait(30)
        finally:
            child.kill()
    assert saved().events == ("1B2",)
