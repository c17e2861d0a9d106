"""The server's limits and refusals."""

import itertools
import json
import time
from contextlib import ExitStack

import pytest
from browsing import PATIENCE
from support import MIDGAME, needs_extra

import azul_fast as az

httpx = needs_extra("httpx", "test")
needs_extra("fastapi", "web")

from azul_fast._web import app, games, guard, searches  # noqa: E402

OPENING = str(az.Game(az.Rules(players=4), seed=1).state)
LONG = {"position": OPENING, "seconds": 60, "top": 3}
MOVE = {"position": MIDGAME, "level": 1, "seed": 1}
ROUTES = ["setup", "frames", "branches", "legal", "draft", "summary"]
ROUTES += [f"search/{name}" for name in ("move", "analyse", "odds", "review", "solve", "puzzles")]
TOO_MANY = {"position": MIDGAME, "events": ["CB1"] * 3001}
RECORD = az.Record(events=["deal BBYR/KKWW/BYRK/YYRW/BRKW", "3B2"])


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as opened:
        yield opened
    until_idle(server)


def until_idle(server):
    deadline = time.monotonic() + PATIENCE  # well short of the searches' own limit
    while server.config.app.state.slots._value < searches.MAX_SEARCHES:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def start_search(client, stack):
    lines = stack.enter_context(client.stream("POST", "api/search/analyse", json=LONG)).iter_lines()
    assert "done" not in json.loads(next(lines))
    stack.callback(lines.close)
    return lines


def read(client, data):
    return client.post("api/read?name=my.jsonl", content=data).json()


def test_the_page_has_a_strict_policy_and_nothing_else_is_served(client):
    policy = client.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    for path in ("docs", "openapi.json", "%2e%2e/app.py"):
        assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.test"},
        {"host": "127.0.0.1.other.test"},
        {"origin": "http://other.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
    ids=str,
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403
    for route in ("read?name=x", *ROUTES):
        assert client.post(f"api/{route}", json=MOVE, headers=headers).status_code == 403


def test_a_forwarded_port_is_served(client):
    headers = {"host": "localhost:9000", "origin": "http://localhost:9000"}
    assert client.post("api/search/move", json=MOVE, headers=headers).json()["done"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_request_is_refused(client, chunked):
    data = b" " * (guard.MAX_BODY + 1)
    for route in ("read?name=x", "summary", "search/puzzles"):
        response = client.post(f"api/{route}", content=iter([data]) if chunked else data)
        assert response.status_code == 413
        assert "2 MB" in response.json()["error"]


@pytest.mark.parametrize(
    ("route", "body", "named"),
    [
        *[("search/move", MOVE | {"level": n}, "level") for n in ("py:a:b", "a.npz", 0, 11, 1.5)],
        ("search/move", MOVE | {"agent": "best"}, "agent"),
        ("search/move", MOVE | {"seed": 2**64}, "seed"),
        ("search/analyse", LONG | {"seconds": 61}, "seconds"),
        ("search/analyse", LONG | {"top": 11}, "top"),
        ("search/analyse", LONG | {"threads": 64}, "threads"),
        *[
            (f"search/{route}", {"position": MIDGAME, "seconds": seconds}, "seconds")
            for route in ("odds", "solve", "review")
            for seconds in (61, 0, "1")
        ],
        *[(route, TOO_MANY, "at most 3000") for route in ("frames", "branches", "legal")],
        *[(f"search/{route}", TOO_MANY, "at most 3000") for route in ("review", "puzzles")],
        ("summary", {"games": [TOO_MANY]}, "at most 3000"),
        ("search/puzzles", {"position": OPENING, "seed": 1}, "two players"),
        ("search/odds", {"position": str(az.Rules().initial_state()), "seconds": 1}, "cannot end"),
        ("frames", {}, "position"),
        ("write", {}, "no route"),
        ("search/frames", {"position": MIDGAME}, "no route"),
    ],
)
def test_only_levels_and_capped_limits_are_accepted(client, route, body, named):
    assert named in client.post(f"api/{route}", json=body).json()["error"]


@pytest.mark.parametrize("route", ROUTES[1:])
def test_any_route_refuses_a_value_of_the_wrong_kind(client, route):
    keys = ("position", "events", "games", "seconds", "seed", "top", "level", "deal_seed")
    for key, value in itertools.product(keys, (True, -1, 1e300, [[]], {"a": [None]})):
        assert client.post(f"api/{route}", json={"position": "", key: value}).json()["error"]


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, '{"position": "\\ud800"}'], ids=len)
def test_broken_json_is_no_server_error(client, text):
    headers = {"content-type": "application/json"}
    response = client.post("api/frames", content=text, headers=headers)
    assert response.status_code < 500
    assert response.json().keys() & {"error", "detail"}


def test_a_position_without_a_mover_is_not_searched(client):
    body = MOVE | {"position": str(az.Rules().initial_state())}
    assert "awaits its deal" in client.post("api/search/move", json=body).json()["error"]


def test_analysis_deepens_and_ends(client):
    text = client.post("api/search/analyse", json=LONG | {"seconds": 1}).text
    *earlier, last = map(json.loads, text.splitlines())
    assert last["done"]
    assert all("done" not in report and report["nodes"] < last["nodes"] for report in earlier)
    assert [move["text"] for move in last["lines"][0]] == last["moves"][0]["pv"]


def test_searches_are_capped_and_cancelled_when_their_pages_go(client, server, monkeypatch):
    monkeypatch.setattr(searches, "QUEUE_SECONDS", 0.05)
    with ExitStack() as stack:
        for _ in range(searches.MAX_SEARCHES):
            start_search(client, stack)
        assert "busy" in client.post("api/search/move", json=MOVE).json()["error"]
        assert client.post("api/frames", json={"position": MIDGAME}).json()["frames"]
    until_idle(server)
    az.parse_position(MIDGAME).play(client.post("api/search/move", json=MOVE).json()["move"])


def test_a_search_is_stopped_at_the_time_limit(client, monkeypatch):
    monkeypatch.setattr(searches, "JOB_SECONDS", 0.05)
    assert (
        "limit of 0.05 seconds"
        in client.post("api/search/analyse", json=LONG).text.splitlines()[-1]
    )


def test_a_search_that_fails_is_reported_and_the_next_one_runs(client, monkeypatch):
    def starve(*_, **__):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(app, "shipped_evaluation", starve)
        failed = client.post("api/search/analyse", json=LONG).json()
    assert "stopped unexpectedly" in failed["error"]
    assert client.post("api/search/move", json=MOVE).json()["done"]


GOOD, ILLEGAL = RECORD.to_json(), RECORD.to_json().replace("3B2", "2B2")


def test_a_broken_game_hides_no_other(client):
    lines = [GOOD[:50], GOOD, ILLEGAL, az.Record("duel").to_json(), GOOD]
    cut, first, illegal, other, last = read(client, "\n".join(lines))["games"]
    assert first["events"] == last["events"] == list(RECORD.events)
    assert cut["problem"].startswith("my.jsonl, line 1")
    assert illegal["problem"].startswith("my.jsonl, line 3")
    assert other["start"].startswith("duel ")


def test_a_file_needs_a_game_and_has_a_limit(client):
    for line in (GOOD, ILLEGAL):
        many = read(client, GOOD + f"\n{line}" * games.MAX_GAMES)
        assert len(many["games"]) == games.MAX_GAMES
        assert "only the first" in many["note"]
    assert "my.jsonl holds no game" in read(client, "")["error"]
    assert "my.jsonl, line 1" in read(client, ILLEGAL)["error"]


def test_a_line_is_cut_at_its_first_illegal_event(client):
    body = {"position": MIDGAME, "events": ["1b1", "1B1", "CY2"]}
    answer = client.post("api/legal", json=body).json()
    assert answer["events"] == ["1B1"]
    assert "factory 1" in answer["cause"]


def test_a_draft_must_read_but_need_not_be_playable(client):
    def draft(text):
        return client.post("api/draft", json={"position": text}).json()

    assert "fault" not in draft(MIDGAME)
    overfull = draft(MIDGAME.replace("BBYR", "bbyrr"))
    assert "factory 1 has 5 tiles" in overfull["fault"]
    assert overfull["fields"]["factories"][0] == "BBYRR"
    assert "color" in draft(MIDGAME.replace("BBYR", "BBYZ"))["error"]
