"""review, of many games."""

import json
import signal
import threading
from collections import Counter
from pathlib import Path

import pytest
from browsing import greedy_game
from markup import Page
from support import board_text, position_text

import azul_fast as az
from azul_fast import _core
from azul_fast._cli import game_files
from azul_fast._review import cache

QUICK = ("--nodes", 100, "--seed", 1)
RIVAL = board_text(6, "BYRK./...../...../...../.....", "W/-/-/-/-")
START = position_text(board_text(13), RIVAL, center="B")
THROWN = az.Record(events=["CBF"], start=START, names=["Ann", "Bo"])
KEPT = az.Record(events=["CB1"], start=START, names=[" ann", "Cy"])


def whole(variant, seed, names):
    record = greedy_game(az.Rules(variant, len(names)), seed=seed)
    return az.Record(variant, len(names), record.events, names=names)


@pytest.fixture(autouse=True)
def files(plain_terminal, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    Path("games/old").mkdir(parents=True)
    az.write_records("games/game-9.jsonl", THROWN)
    az.write_records("games/game-10.jsonl", KEPT)


@pytest.fixture
def computed(monkeypatch):
    """The games that are really reviewed."""
    games = []
    monkeypatch.setattr(
        cache, "review", lambda game, *a, **k: games.append(game) or az.review(game, *a, **k)
    )
    return games


def test_totals_are_the_sums_of_the_single_reviews(cli):
    games = [whole("classic", 1, ["A", "B"]), whole("sintra", 2, ["B", "C", "A"])]
    az.write_records("many.jsonl", [*games, whole("garden", 3, ["A", "A"])])
    summary = cli("review", "many.jsonl", "--summary", "--json", *QUICK).json
    singly = cli("review", "many.jsonl", "--json", "--no-cache", *QUICK).out.splitlines()
    assert [(p["name"], p["games"]) for p in summary["players"]] == [("A", 3), ("B", 2), ("C", 1)]
    assert summary["games"] == 3
    for player in summary["players"]:
        moves = [
            move
            for game in map(json.loads, singly)
            for move in game["moves"]
            if game["names"][move["seat"]] == player["name"]
        ]
        rounds = range(1, max(move["round"] for move in moves) + 1)
        by_round = [sum(move["loss"] for move in moves if move["round"] == n) for n in rounds]
        assert player["loss_by_round"] == pytest.approx(by_round)
        assert player["moves"] == len(moves)
        assert player["best_moves"] == sum(move["played"] == move["best"] for move in moves)
        verdicts = Counter(move["verdict"] for move in moves)
        assert (player["mistakes"], player["blunders"]) == (
            verdicts["mistake"],
            verdicts["blunder"],
        )
        faults = [move for move in moves if move["verdict"]]
        assert sum(kind["count"] for kind in player["kinds"]) == len(faults)
        assert sum(k["loss"] for k in player["kinds"]) == pytest.approx(
            sum(m["loss"] for m in faults)
        )
        assert {move["position"] for move in player["worst"]} <= {m["position"] for m in faults}
        assert len(player["worst"]) == min(len(faults), 10)


def test_a_folder_goes_in_natural_order_and_a_name_in_any_case(cli):
    Path("games/.hidden").write_text("junk")
    Path("games/report.html").write_text("<p>")
    summary = cli("review", "games", "games/game-9.jsonl", "--player", "ANN", "--json").json
    assert [source["file"] for source in summary["sources"]] == [
        "games/game-9.jsonl",
        "games/game-10.jsonl",
    ]
    (ann,) = summary["players"]
    assert (ann["name"], ann["games"], ann["wins"], ann["loss_by_round"]) == (
        "Ann",
        2,
        1,
        [0, 0, 2],
    )
    assert ann["trend"] == {"games": [0, 1], "loss_per_move": [2, 0], "earlier": 2, "later": 0}
    assert [(move["played"], move["kind"]) for move in ann["worst"]] == [("CBF", "floor")]

    lines = [
        " ".join(line.split()) for line in cli("review", "games", "--summary").out.splitlines()
    ]
    assert "Ann 2 1 2 50% 0 1 1.0" in lines
    assert "Dropping more tiles than needed 1 2.0" in lines
    assert "games/game-9.jsonl, game 1: classic" in cli("review", "games").out


@pytest.mark.parametrize(
    ("played", "best", "kind"),
    [
        ("1B1", "1B2", "floor"),
        ("1B3", "1B2", "placement"),
        ("CB2", "1B2", "marker"),
        ("2B2", "1B2", "source"),
        ("1R2", "1B2", "color"),
    ],
)
def test_a_mistake_has_the_kind_of_its_difference(played, best, kind):
    position = position_text(factories="BBYR/BKKW/-/-/-", center="*BB")
    fault = {"event": 0, "best": best, "loss": 4, "chance": 0.1, "verdict": "mistake"}
    game = {"position": position, "events": [played], "players": [0, None]}
    (player,) = _core.summary_of([game | {"faults": [fault | {"decided": False}]}])
    assert [found["kind"] for found in player["kinds"]] == [kind]


@pytest.mark.parametrize("options", [["--summary"], []], ids=["summary", "each"])
def test_broken_files_are_reported_and_the_rest_reviewed(cli, options):
    Path("games/a.jsonl").write_text("{broken\n" + THROWN.to_json())
    Path("games/old/b.gz").write_bytes(b"\x1f\x8b\x08\x00")
    Path("games/empty.txt").touch()
    result = cli("review", "games", "gone.txt", "--json", *options)
    assert result.status == 2
    for words in (
        "a.jsonl, line 1",
        "b.gz is compressed",
        "empty.txt holds no",
        "gone.txt: no such",
    ):
        assert words in result.err
    assert "Skipped 4 broken" in result.err
    reports = list(map(json.loads, result.out.splitlines()))
    assert (reports[0]["games"] if options else len(reports)) == 3


def test_a_finished_review_is_not_computed_twice(cli, computed):
    first = cli("review", "games", "--summary", "--json").json
    az.write_records("renamed.jsonl", az.Record(events=THROWN.events, start=START))
    assert cli("review", "games", "--summary", "--json").json == first
    assert cli("review", "renamed.jsonl", "--json").json["names"] is None
    assert len(computed) == 2
    for options in (["--seed", 5], ["--nodes", 7], ["--no-cache"]):
        computed.clear()
        assert cli("review", "renamed.jsonl", *options).status == 0
        assert len(computed) == 1

    computed.clear()
    for file, junk in zip(Path("cache").rglob("*.json"), ["", "{}", "[1", "null"], strict=True):
        assert "Ann" not in file.read_text()
        file.write_text(junk)
    assert cli("review", "games", "--summary", "--json").json == first
    assert len(computed) == 2


def test_a_cache_that_cannot_be_written_costs_no_result(cli):
    Path("cache").write_text("a file")
    result = cli("review", "games", "--summary", "--json")
    assert (result.status, json.loads(result.out)["games"]) == (0, 2)
    assert "cannot be kept" in result.err


def test_games_are_reviewed_at_once(cli, monkeypatch):
    both = threading.Barrier(2, timeout=30)
    monkeypatch.setattr(cache, "review", lambda *a, **k: (both.wait(), az.review(*a, **k))[1])
    assert cli("review", "games", "--summary", "--workers", 2).status == 0


def test_it_shows_progress_and_resumes_after_ctrl_c(spawn, cli, computed):
    az.write_records("games/old/long.jsonl", whole("classic", 1, ["A", "B"]))
    command = ("review", "games", "--summary", "--seconds", 100)
    child = spawn(*command, env={"TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1"})
    seen = b""
    while b"2 of 3 games reviewed" not in seen:
        seen += (more := child.stderr.read1())
        assert more
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=30)
    assert (child.returncode, out) == (130, b"")
    assert b"2 of 3 games reviewed and kept" in err
    Path("games/old/long.jsonl").unlink()
    assert cli(*command).status == 0
    assert computed == []


def test_the_page_has_plots_and_names_stay_text(cli):
    name = '</title><script>"x"</script>\x1b[2J\ud800'
    for file, record in ("<b>.json", THROWN), ("z.json", KEPT):
        Path(file).write_text(json.dumps(record.to_dict() | {"names": [name, "Bo"]}))
    out = cli("review", "<b>.json", "z.json", "--summary", "--html", "a.html").out
    assert "\x1b" not in out
    assert out.endswith("Wrote a.html.\n")
    page = Page("a.html")
    assert {"svg", "polyline", "rect", "article"} <= page.tags
    assert not page.tags & {"script", "link", "img", "iframe"}
    assert '</title><script>"x"</script>' in page.text
    assert "<b>.json, game 1, round 3" in page.text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["games", "--player", "Zed"], "'Zed' plays in none of these games; they have ['Ann', "),
        (["games/old", "--summary"], "games/old: there are no files"),
        (["games", "--game", 1], "--game picks"),
        (["games", "--summary", "--all"], "--all lists"),
        (["games", "--html", "a.html"], "with --summary"),
        (["games", "--workers", 0], "--workers must be"),
        (["games", "--summary", "--html", "games/game-9.jsonl", "--force"], "would overwrite"),
    ],
)
def test_bad_input_is_refused_before_any_review(cli, computed, arguments, message):
    assert message in cli("review", *arguments).refusal
    assert computed == []


def test_too_many_games_are_refused(cli, monkeypatch):
    monkeypatch.setattr(game_files, "MAX_GAMES", 1)
    assert "the limit is 1" in cli("review", "games", "--summary").refusal
