"""The engine protocol."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from support import MIDGAME, cases

import azul_fast as az

STATE = az.parse_position(MIDGAME)
LEGAL = [STATE.format_action(action) for action in STATE.legal_actions()]


def test_move_analyze_and_legal(ask):
    move, analysis, legal, none = ask(
        {"id": 1, "position": MIDGAME, "seconds": 0.001},
        {"id": "two", "position": MIDGAME, "op": "analyze", "nodes": 1e3, "top": 2, "seed": 1},
        {"id": [3], "position": MIDGAME, "op": "legal"},
        {"position": str(az.Rules().initial_state()), "op": "legal"},
    )
    assert move == {"id": 1, "move": move["move"]}
    assert move["move"] in LEGAL
    expected = az.analyze(STATE, az.Limit(nodes=1000), seed=1, top=2)
    assert (analysis["id"], analysis["best"]) == ("two", STATE.format_action(expected.best))
    assert [one["margin"] for one in analysis["moves"]] == [one.margin for one in expected.moves]
    assert (legal, none) == ({"id": [3], "moves": LEGAL}, {"id": None, "moves": []})


def test_solve_has_a_default_limit(ask, monkeypatch):
    case = cases("endgames")[0]
    request = {"id": 1, "op": "solve", "position": case["position"]}
    [answer] = ask(request, options=["--agent", "greedy"])
    assert all(answer[key] == case[key] for key in ("lower", "upper", "outcome"))
    assert (answer["exact"], answer["best"]) == (True, answer["pv"][0])
    monkeypatch.setattr("azul_fast._protocol.engine.SOLVE_LIMIT", az.Limit(nodes=1))
    assert not ask(request, options=["--agent", "greedy"])[0]["exact"]


def test_a_seed_or_a_new_game_makes_the_agent_forget(ask):
    request = {"position": MIDGAME, "op": "analyze"}
    answers = ask(
        request,
        request,
        request | {"new_game": True},
        request | {"seed": 6},
        {"id": 9, "new_game": True},
        request,
        options=["--agent", "mcts", "--seed", 5, "--nodes", 100],
    )
    first, second, anew, reseeded, _, last = (answer.get("moves") for answer in answers)
    assert first == anew == last
    assert first not in (second, reseeded)
    assert answers[4] == {"id": 9}


BAD = [
    (b"3K4", None, "not valid JSON"),
    (b'{"id": 1', None, "not valid JSON"),
    (b"[1]", None, "must be a JSON object"),
    (b'{"id": NaN}', None, "not a finite number"),
    (b'{"id": 1e999}', None, "not a finite number"),
    (b'{"id": "\xff"}', None, "not UTF-8"),
    (b"[" * 60_000, None, "nested"),
    (b'{"id": "' + b"x" * 1_000_000 + b'"}', None, "limit of 65,536 bytes"),
    ({"id": 1}, 1, 'needs a "position"'),
    ({"id": 2, "position": "classic"}, 2, "field"),
    ({"id": 3, "position": MIDGAME, "op": "think"}, 3, "move, analyze, solve, legal"),
    ({"id": 4, "position": MIDGAME, "op": ["move"]}, 4, "op: expected str"),
    ({"id": 5, "position": MIDGAME, "seconds": "1"}, 5, "seconds: expected float"),
    ({"id": 6, "position": MIDGAME, "nodes": -1}, 6, "nodes must be"),
    ({"id": 7, "position": MIDGAME, "seed": 0.5}, 7, "seed: expected int"),
    ({"id": 8, "position": MIDGAME, "new_game": "yes"}, 8, "new_game: expected bool"),
    ({"id": 10, "position": MIDGAME, "top": 0}, 10, "top: expected int >= 1"),
    ({"id": 11, "position": MIDGAME, "seed": 2**64}, 11, "seed must be"),
    ({"id": 12, "position": MIDGAME, "seconds": 1e300}, 12, "seconds must be"),
    ({"id": 9, "position": str(az.Rules().initial_state())}, 9, "awaits a deal"),
    ({"id": "\ud800", "position": "\ud800"}, "\ud800", "position"),
]


def test_a_bad_line_gets_one_error_and_the_engine_goes_on(ask):
    good = b"\xef\xbb\xbf" + json.dumps({"id": 0, "position": MIDGAME}).encode() + b"\r\n\r\n"
    answers = ask(
        *(line for bad, _, _ in BAD for line in (bad, good)), options=["--agent", "random"]
    )
    for (_, echo, message), error, move in zip(BAD, answers[::2], answers[1::2], strict=True):
        assert error["id"] == echo
        assert message in error["error"]
        assert "Error" not in error["error"]  # no exception's name or place in our code
        assert move["move"] in LEGAL


def test_an_unknown_key_earns_a_warning(ask):
    [answer] = ask({"position": MIDGAME, "second": 1}, options=["--agent", "greedy"])
    assert "'second'" in answer["warning"]
    assert answer["move"] in LEGAL


def test_a_python_bot_can_neither_spoil_nor_stop_the_answers(ask, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    request = {"position": MIDGAME}
    assert ask(request, options=["--agent", "py:bots:spoken"])[0]["move"] in LEGAL
    for answer in ask(request, request, options=["--agent", "py:bots:raises"]):
        assert "ZeroDivisionError" in answer["error"]


UNRULY = """
import atexit, os, subprocess, sys

atexit.register(print, "goodbye")
calls = 0

def bot(state, limit):
    global calls
    calls += 1
    os.write(1, b"native code\\n")
    subprocess.run("cat; echo a child", shell=True)
    if calls == 1:
        exit(3)
    if calls == 2:
        bytearray(2**60)
    return state.legal_actions()[0]

class Quitter:
    def reset(self, seed):
        sys.exit()

    def choose(self, state, limit): ...
"""


def test_a_bot_that_exits_and_runs_children_leaves_the_streams_whole(spawn):
    Path("unruly.py").write_text(UNRULY)
    padding = " " * 20_000  # so that requests are still unread when the bot's child runs
    lines = (f'{{"id": {n}, "position": "{MIDGAME}"}}{padding}\n' for n in range(3))
    child = spawn("engine", "--agent", "py:unruly:bot")
    out, err = child.communicate("".join(lines).encode(), 60)
    exited, starved, moved = map(json.loads, out.splitlines())
    assert exited["error"].startswith("SystemExit: 3 (unruly.py, line ")
    assert (starved["error"], moved) == ("out of memory", {"id": 2, "move": LEGAL[0]})
    assert (child.returncode, err) == (0, b"native code\na child\n" * 3 + b"goodbye\n")


def test_a_bot_that_exits_at_the_start_is_named(spawn):
    Path("unruly.py").write_text(UNRULY)
    child = spawn("engine", "--agent", "py:unruly:Quitter")
    out, err = child.communicate(b"", 60)
    assert (child.returncode, out) == (2, b"")
    assert err.startswith(b"error: cannot load 'py:unruly:Quitter': SystemExit")


def test_an_unknown_agent_is_refused_at_once(cli):
    assert "choose from random" in cli("engine", "--agent", "nobody").refusal


@pytest.mark.slow
def test_the_engine_as_an_outside_bot_plays_like_its_agent():
    command = shlex.join([sys.executable, "-m", "azul_fast", "engine", "--agent", "mcts"])
    outside, inside = (
        az.match(name, "greedy", games=2, limit=az.Limit(nodes=20), seed=1, workers=1).records()
        for name in (f"cmd:{command}", "mcts")
    )
    assert [record.events for record in outside] == [record.events for record in inside]
