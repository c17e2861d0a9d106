"""The engine protocol as an app uses it: whole games, many at once, streams and stops."""

import json
import signal
from dataclasses import asdict

import pytest
from embedded import NODES, SEED, analysis_of, game, label, move_of, to_search, untimed
from support import MIDGAME, cases

import azul_fast as az

OPENING = str(to_search(az.Rules())[0])
START = str(az.Rules().initial_state())
HARD = next(case["position"] for case in cases("endgames") if case["set"] == "hard")
LONG = {"position": OPENING, "seconds": 60}


@pytest.mark.parametrize("rules", [az.Rules("pavilion", 3), az.Rules("duel")], ids=label)
@pytest.mark.parametrize("form", [str, az.State.to_dict])
def test_a_whole_game(ask, rules, form):
    states, events = list(game(rules).states()), game(rules).events
    new = {"op": "new", "variant": rules.variant, "players": rules.players}
    requests = [new | {"as_dict": form is not str}]
    for state, event in zip(states, events, strict=False):
        op, key = ("deal", "deal") if event.startswith("deal") else ("play", "move")
        requests.append({"op": op, "position": form(state), key: event})
    answers = ask(*requests, options=["--agent", "random"])
    for answer, state in zip(answers, states, strict=True):
        assert answer["position"] == form(state)
        assert (answer["scores"], answer["winners"]) == (list(state.scores), list(state.winners))
        assert (answer["to_move"], answer["is_over"]) == (state.to_move, state.is_over)
    for answer, state, event in zip(answers[1:], states, events, strict=False):
        if event.startswith("deal"):
            assert f"deal {answer['deal']}" == event
        else:
            assert answer["entries"] == list(map(asdict, state.explain(event)))


def test_a_deal_is_drawn_from_its_own_seed(ask):
    move, deal = {"position": OPENING}, {"op": "deal", "position": START, "seed": 4}
    options = ["--agent", "random", "--seed", 1]
    first, dealt, *rest = ask(move, deal, move, move, options=options)
    assert dealt["deal"] == az.parse_position(START).sample_deal(4)
    assert [first, *rest] == ask(move, move, move, options=options)


def test_each_request_may_name_its_agent(ask):
    state, names = az.parse_position(OPENING), ["level:1", "level:6", "greedy", "best", "mcts"]
    common = {"position": state.to_dict(), "seed": SEED, "nodes": NODES, "top": 3}
    *moves, analysis = ask(
        *(common | {"agent": name} for name in names),
        common | {"agent": "level:2", "op": "analyze"},
        options=["--agent", "random"],
    )
    assert [answer["move"] for answer in moves] == [move_of(state, name) for name in names]
    assert untimed(analysis) == analysis_of(state)


def test_a_games_moves_follow_from_its_seed_whatever_else_is_played(ask):
    def moves(games):
        requests = [{"game": name, "seed": 7} for name in games]
        requests += [
            {"id": turn, "game": name, "agent": "level:1", "position": OPENING}
            for turn in range(6)
            for name in games
        ]
        answers = [a for a in ask(*requests) if a["game"] == "mine" and "move" in a]
        return [answer["move"] for answer in sorted(answers, key=lambda answer: answer["id"])]

    alone = moves(["mine"])
    assert alone == moves([1, "mine", 2])
    assert len(set(alone)) > 2


REFUSED = [
    ({"agent": "cmd:touch made"}, "not a built-in agent"),
    ({"agent": "py:os:abort"}, "not a built-in agent"),
    ({"agent": "best:weights=x.npz"}, "names a file"),
    ({"agent": "mcts:policy=py:os:abort"}, "names code"),
    ({"agent": "best:threads=2"}, "limit of 1; see --threads"),
    ({"agent": "best:memory=257"}, "limit of 256 MB"),
    ({"agent": "best:seconds=61"}, "limit of 60; see --max-seconds"),
    ({"game": 1, "seconds": 61}, "limit of 60"),
    ({"game": [1]}, "game: expected"),
    ({"position": {"variant": "classic"}}, "missing"),
    ({"op": "new", "variant": "chess"}, "unknown variant"),
    ({"op": "new", "players": "2"}, "players"),
    ({"op": "play"}, 'needs a "move"'),
    ({"op": "play", "move": 3}, "must be text"),
    ({"op": "play", "move": "1B1", "position": START}, "awaits its deal"),
    ({"op": "deal"}, "no deal is due"),
    ({"op": "deal", "deal": "BBBB", "seed": 1}, "either"),
]


def test_refusals_name_their_cause(ask):
    requests = [{"id": n, "position": MIDGAME} | bad for n, (bad, _) in enumerate(REFUSED)]
    errors = {answer["id"]: answer["error"] for answer in ask(*requests)}
    for number, (_, cause) in enumerate(REFUSED):
        assert cause in errors[number]
        assert "Error" not in errors[number]


def test_time_is_capped_whatever_the_limit(ask):
    options = ["--max-seconds", 0.001]
    endless = {"position": HARD, "nodes": 2**60}
    for answer in ask(endless, endless | {"op": "solve", "game": 1}, options=options):
        assert answer["stopped"]
        az.parse_position(HARD).play(answer.get("move") or answer["best"])
    assert "move" in ask({"position": OPENING, "seconds": 1000, "nodes": 9})[0]


def test_open_searches_are_capped_and_all_answered(ask, monkeypatch):
    monkeypatch.setattr("azul_fast._protocol.server.MAX_OPEN", 3)
    requests = [LONG | {"game": name} for name in range(4)]
    refused, stop, *moves = ask(*requests, {"op": "stop"}, options=["--searches", 2])
    assert (refused["game"], "limit of 3 open searches" in refused["error"]) == (3, True)
    assert stop == {"id": None, "stopping": 3}
    assert sorted(a["game"] for a in moves if a["stopped"] and a["move"]) == [0, 1, 2]


def test_an_analysis_streams_as_it_deepens(ask):
    request = {"op": "analyze", "position": OPENING, "nodes": 70_000, "seed": SEED, "top": 3}
    *earlier, last = ask(request | {"id": 1, "stream": True})
    assert [answer["done"] for answer in earlier] == [False, False]
    assert earlier[0]["nodes"] < earlier[1]["nodes"] < last["nodes"] <= 71_000
    assert earlier[0]["depth"] < last["depth"]
    expected = analysis_of(az.parse_position(OPENING), 70_000, progress=lambda _: None)
    assert untimed(last) == expected | {"done": True}


def test_a_refusal_ends_a_stream(ask):
    [answer] = ask({"op": "analyze", "position": "classic", "stream": True})
    assert (answer["done"], "error" in answer) == (True, True)


def test_a_stream_ends_once_the_result_is_proven(ask):
    case = next(case for case in cases("endgames") if case["set"] == "late")
    last = ask({"op": "analyze", "position": case["position"], "seconds": 60, "stream": True})[-1]
    assert (last["done"], last["moves"][0]["margin"]) == (True, case["lower"])
    assert "stopped" not in last


def test_a_stop_ends_only_the_searches_that_it_names(spawn):
    child = spawn("engine", "--searches", 2)

    def send(*requests):
        child.stdin.write("".join(json.dumps(request) + "\n" for request in requests).encode())
        child.stdin.flush()

    def hear(count):
        return [json.loads(child.stdout.readline()) for _ in range(count)]

    send(LONG | {"id": "plain"}, *(LONG | {"id": name, "game": name} for name in "abc"))
    send({"op": "new", "game": "d"})
    assert hear(1)[0]["position"] == START
    for named, stopped in [
        ({"game": "c"}, "c"),
        ({"target": "plain"}, "plain"),
        ({"game": "a"}, "a"),
    ]:
        send({"op": "stop"} | named)
        told, answer = hear(2)
        assert (told["stopping"], answer["id"], answer["stopped"]) == (1, stopped, True)
    child.send_signal(signal.SIGINT)
    assert child.wait(30) == 130
