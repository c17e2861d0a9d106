"""Users' bots, outside a match: Python objects and programs."""

import gc
import sys
from pathlib import Path

import pytest
from bots import running_bots, scripted, self_play, wait_until
from support import MIDGAME, read_jsonl

import azul_fast as az
from azul_fast._agents import programs

STATE = az.parse_position(MIDGAME)
LIMIT = az.Limit(nodes=5)


@pytest.mark.parametrize("name", ["first", "spoken", "Dice", "make_dice", "DICE"])
def test_every_form_of_python_bot_plays(name):
    agent = az.make_agent(f"py:bots:{name}")
    agent.reset(1)
    assert agent.choose(STATE, LIMIT) in STATE.legal_actions()


def test_the_current_directory_is_importable():
    Path("bot_of_my_own.py").write_text("def play(state, limit): return f'1 blue {limit.nodes}'")
    agent = az.make_agent("py:bot_of_my_own:play")
    del sys.modules["bot_of_my_own"]
    assert agent.choose(STATE, az.Limit(nodes=4)) == STATE.parse_action("1B4")


def test_a_fault_in_a_module_is_placed():
    Path("broken_bot.py").write_text("\nraise KeyError('x')")
    with pytest.raises(az.AzulError, match=r"KeyError: 'x' \(broken_bot.py, line 2\)"):
        az.make_agent("py:broken_bot:play")


def test_a_python_bots_own_exception_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        az.make_agent("py:bots:raises").choose(STATE, LIMIT)


def test_a_program_gets_the_limit_and_hears_of_a_new_game_once():
    agent = az.make_agent(scripted())
    agent.reset(7)
    assert agent.choose(STATE, LIMIT) == STATE.parse_action("CBF")
    agent.choose(STATE, az.Limit(seconds=0.5))
    assert read_jsonl(Path("requests")) == [
        {"id": 1, "position": MIDGAME, "nodes": 5, "new_game": True, "seed": 7},
        {"id": 2, "position": MIDGAME, "seconds": 0.5},
    ]
    assert len(running_bots()) == 1
    del agent
    gc.collect()
    assert running_bots() == []


@pytest.mark.parametrize(
    ("script", "fault", "message"),
    [
        ("crash", "crash", "exited with status 1: out of .*cheese"),
        ("signal", "crash", "signal 9"),
        ("error", "crash", "I resign"),
        ("hang", "hang", "did not answer within 1 s"),
        ("flood", "flood", "over 65,536 bytes"),
        ("flood-lines", "flood", "over 65,536 bytes"),
        ("flood-errors", "flood", "kept writing"),
        ("chatter", "bad-answer", "'Hello!'"),
        ("wrong-id", "bad-answer", '"id": 2'),
        ("no-move", "bad-answer", "without a move"),
        ("illegal", "illegal-move", "played 'T11'"),
    ],
)
def test_a_fault_is_named_and_the_next_move_is_played(script, fault, message):
    agent = az.make_agent(scripted(script))
    agent.timeout = 1
    agent.choose(STATE, LIMIT)
    with pytest.raises(az.AzulError, match=message) as caught:
        agent.choose(STATE, LIMIT)
    assert caught.value.fault == fault
    agent.timeout = None
    assert agent.choose(STATE, LIMIT) in STATE.legal_actions()
    agent.close()
    wait_until(lambda: running_bots() == [])


def test_much_talk_on_standard_error_blocks_nothing():
    assert len(self_play(az.make_agent(scripted("noisy")), az.Rules(), LIMIT)) > 100


def test_a_program_that_never_answers_gets_time_to_start_only_once(monkeypatch):
    monkeypatch.setattr(programs, "STARTUP_SECONDS", 0.1)
    agent = az.make_agent("cmd:sleep 600")
    agent.timeout = 0.05
    for allowed in ("0.15", "0.05"):
        with pytest.raises(az.AzulError, match=f"within {allowed} s"):
            agent.choose(STATE, LIMIT)


def test_no_shell_runs():
    agent = az.make_agent("cmd:echo $HOME > file; touch other")
    with pytest.raises(az.AzulError, match=r"wrote '\$HOME > file; touch other'"):
        agent.choose(STATE, LIMIT)
    assert list(Path().iterdir()) == []


def test_a_file_that_is_no_program_is_explained():
    bot = Path("bot")
    bot.write_text("no interpreter line")
    for spec, message in [("cmd:bot", r"write \./bot"), ("cmd:./bot", "not executable")]:
        with pytest.raises(az.AzulError, match=message):
            az.make_agent(spec)
    bot.chmod(0o755)
    with pytest.raises(az.AzulError, match="exec format error"):
        az.make_agent("cmd:./bot", az.Rules())
