"""review."""

import json
from pathlib import Path

import pytest
from markup import Page
from support import TESTS, board_text, position_text

import azul_fast as az

QUICK = ("--nodes", 100, "--seed", 1)
RIVAL = board_text(6, "BYRK./...../...../...../.....", "W/-/-/-/-")
THROWN = az.Record(
    events=["CBF"], start=position_text(board_text(13), RIVAL, center="B"), names=["Ann", "Bo"]
)
OPENING = az.Record(events=["deal BBBB/KKWW/BYRK/YYRW/BRKW", "1BF", "2K2"])


@pytest.fixture(autouse=True)
def files(plain_terminal):
    az.write_records("one.jsonl", THROWN)
    az.write_records("two.jsonl", [THROWN, OPENING])


def test_json_has_a_line_a_game(cli):
    first, second = map(json.loads, cli("review", "two.jsonl", "--json", *QUICK).out.splitlines())
    expected = {"played": "CBF", "best": "CB1", "loss": 2, "win_chance": 0, "exact": True}
    assert first["moves"][0].items() >= expected.items()
    assert (first["game"], first["mistakes"], first["winners"]) == (1, [0], [1])
    assert [seat["blunders"] for seat in first["seats"]] == [1, 0]
    review = az.review(OPENING, az.Limit(nodes=100), seed=1)
    assert [move["loss"] for move in second["moves"]] == [move.loss for move in review.moves]
    assert second["deals"][0]["luck"] == list(review.deals[0].luck)
    assert cli("review", "two.jsonl", "--json", "--game", 2, *QUICK).json == second


def test_the_table_spells_out_the_mistakes(cli):
    lines = [" ".join(line.split()) for line in cli("review", "one.jsonl").out.splitlines()]
    assert lines[0] == "Game 1: classic, 12-13 after round 3, Bo wins"
    assert "Ann 1 0 0 1 2.0 0.0 +0.0" in lines
    start = lines.index("2 Ann, round 3, move 1, blunder, exact")
    assert lines[start + 1 : start + 3] == [
        "played: 1 blue from the center to the floor (CBF) 0%",
        "best: 1 blue from the center to line 1 (CB1) 100%",
    ]


def test_every_move_is_listed_on_request(cli):
    Path("good.txt").write_text(f"{THROWN.start}\ncenter blue 1\n")
    plain = cli("review", "good.txt").out
    assert "No mistakes found" in plain
    assert "(CB1)" not in plain
    assert "(CB1)" in cli("review", "good.txt", "--all").out


def test_the_page_stands_alone_and_links_its_graph_to_the_moves(cli):
    result = cli("review", TESTS / "samples" / "log-1.txt", "--game", 1, "--html", "a.html", *QUICK)
    assert result.out.endswith("Wrote a.html.\n")
    page, record = Page("a.html"), next(az.read_records(TESTS / "samples" / "log-1.txt"))
    moves = sum(not event.startswith("deal") for event in record.events)
    anchors = sorted(f"move-{number + 1}" for number in range(moves))
    assert sorted(page.values("id")) == anchors
    assert set(page.values("href")) == {f"#{anchor}" for anchor in anchors}
    assert not page.values("src")
    assert not page.tags & {"script", "link", "img", "iframe"}
    assert "article" in page.tags
    assert "Luck of the deals" in page.text


def test_names_stay_text(cli):
    names = ['</title><script>"x"</script>', "[b]\x1b[2J\ud800é"]
    Path("game.json").write_text(json.dumps(THROWN.to_dict() | {"names": names}))
    out = cli("review", "game.json", "--html", "a.html").out
    assert "[b]\\x1b[2J" in out
    assert "\x1b" not in out
    page = Page("a.html")
    assert "script" not in page.tags
    assert names[0] in page.text
    assert "\\ud800é" in page.text


@pytest.mark.parametrize(
    "name",
    [
        '"><img src=x onerror=a()>',
        "</svg><iframe>",
        "{{ 7 * 7 }}{% if %}",
        "&lt;b&gt;",
        "<!--",
        "' x='",
    ],
)
def test_a_hostile_name_changes_nothing_but_the_text_of_the_page(cli, name):
    record = next(az.read_records(TESTS / "samples" / "log-1.txt")).to_dict()
    pages = []
    for names in (["Nobody", "Nobody"], [name, name]):
        Path("game.json").write_text(json.dumps(record | {"names": names}))
        assert cli("review", "game.json", "--html", "a.html", "--force", *QUICK).status == 0
        pages.append(Page("a.html"))
    plain, hostile = pages
    assert "article" in plain.tags
    assert hostile.tags == plain.tags
    assert [key for key, _ in hostile.attributes] == [key for key, _ in plain.attributes]
    assert f"Review: {name} vs {name}" in hostile.text
    assert hostile.text.count(f", {name}: ") == plain.text.count(", Nobody: ") > 0


def test_a_game_without_events_has_a_page(cli):
    Path("empty.txt").write_text("gray 3")
    assert cli("review", "empty.txt", "--html", "a.html", "--json").json["moves"] == []
    assert "No mistakes were found" in Page("a.html").text


def test_a_page_overwrites_only_when_asked_and_never_the_record(cli):
    Path("a.html").write_text("precious")
    assert "add --force" in cli("review", "one.jsonl", "--html", "a.html").refusal
    assert cli("review", "one.jsonl", "--html", "a.html", "--force", "--threads", 0).refusal
    assert Path("a.html").read_text() == "precious"
    assert cli("review", "one.jsonl", "--html", "a.html", "--force").status == 0
    assert "Blunder: 2 points lost (exact)" in Page("a.html").text
    assert "the input" in cli("review", "one.jsonl", "--html", "./one.jsonl", "--force").refusal
    assert list(az.read_records("one.jsonl")) == [THROWN]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt: no such file"),
        (["blank.txt", "--html", "a.html"], "blank.txt holds no games"),
        (["two.jsonl", "--game", 3], "there is no game 3: two.jsonl holds 2 games"),
        (["two.jsonl", "--game", 0], "--game must be a whole number from 1"),
        (["two.jsonl", "--html", "a.html"], "choose with --game"),
        (["one.jsonl", "--html", "-"], "needs the name of a file"),
        (["one.jsonl", "--html", "nowhere/a.html"], "no such file or directory"),
        (["one.jsonl", "--seconds", -1], "seconds must be"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_page(cli, arguments, message):
    Path("blank.txt").write_text("# nothing yet\n")
    assert message in cli("review", *arguments).refusal
    assert not Path("a.html").exists()
