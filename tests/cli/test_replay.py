"""replay."""

import json
from pathlib import Path

import azul_fast as az

SAMPLE = Path(__file__).parents[1] / "samples" / "records-1.jsonl"


def test_json_has_a_line_a_game(cli):
    lines = [json.loads(line) for line in cli("replay", SAMPLE, "--json").out.splitlines()]
    ends = [record.final_state for record in az.read_records(SAMPLE)]
    assert [line["position"] for line in lines] == [str(end) for end in ends]
    assert [line["scores"] for line in lines] == [list(end.scores) for end in ends]
    assert [line["winners"] for line in lines] == [list(end.winners) for end in ends]
    assert [line["end_reason"] for line in lines] == ["row", "row", None]


def test_results_are_told_in_words(cli):
    assert cli("replay", SAMPLE).out.splitlines() == [
        "Game 1: classic, 20-45 after round 5, José wins",
        "Game 2: gray, 53-58-54 after round 5, Seat 2 wins",
        "Game 3: classic, 12-9, unfinished in round 3",
        "3 games replayed; every event is legal.",
    ]


def test_names_stay_text(cli):
    record = next(az.read_records(SAMPLE)).to_dict() | {
        "names": ["[b]\x1b[2J\n", "[/]\u202e\ud800"]
    }
    Path("game.json").write_text(json.dumps(record))
    out = cli("replay", "game.json", "--show").out
    assert "[b]\\x1b[2J" in out
    assert "[/]\\u202e\\ud800" in out
    assert "\x1b" not in out


def test_a_broken_game_is_located_after_the_good_ones(cli):
    Path("games.jsonl").write_text(SAMPLE.read_text().replace('"CY2"], "sc', '"3K4"], "sc'))
    result = cli("replay", "games.jsonl", "--json")
    assert result.refusal.startswith("error: games.jsonl, line 3, event 2 ('3K4'): ")
    assert len(result.out.splitlines()) == 2


def test_keep_going_reports_each_broken_game_and_keeps_the_numbers(cli):
    first, second, third = SAMPLE.read_text().splitlines()
    lines = [first[40:], first, second[:200], '{"name": "x"}', third]
    Path("games.jsonl").write_text("\n".join(lines))
    result = cli("replay", "games.jsonl", "--keep-going", "--json")
    assert [json.loads(line)["game"] for line in result.out.splitlines()] == [2, 5]
    *errors, count = result.err.splitlines()
    for number, error in zip((1, 3, 4), errors, strict=True):
        assert error.startswith(f"error: game {number}: games.jsonl, line {number}: ")
    assert (result.status, count) == (2, "Skipped 3 of 5 games as broken.")
    assert cli("replay", SAMPLE, "--keep-going") == cli("replay", SAMPLE)


def test_review_keeps_going_too(cli):
    Path("games.jsonl").write_text("{}\n" + SAMPLE.read_text().splitlines()[2])
    options = ("review", "games.jsonl", "--keep-going", "--nodes", 10, "--json")
    result = cli(*options)
    assert (result.status, json.loads(result.out)["game"]) == (2, 2)
    assert "line 1" in cli(*options, "--game", 1).refusal


def test_a_file_without_games_is_refused(cli):
    Path("games.jsonl").write_text("\n")
    assert "games.jsonl holds no games" in cli("replay", "games.jsonl").refusal
