"""puzzles."""

import json
from pathlib import Path

import pytest
from support import TESTS

import azul_fast as az

SAMPLE = [json.loads(line) for line in (TESTS / "samples/puzzles-1.jsonl").read_text().splitlines()]
PAVILION = (
    "pavilion 6 p1 p2 -/-/-/-/- - PPPPGGOYBB 6,9,9,8,5,7 "
    "58:OO..../RRRR../BBBB../YY..../GGG.../PPPPPP/ROG...:OOYYYYYYBBB:- "
    "63:OOOO../RRRR../BBB.../YYYY../GGGG../PPP.../BGYPO.:passed:-"
)


def mined(cli, *arguments):
    result = cli("puzzles", "--json", *arguments)
    assert result.status == 0
    return [json.loads(line) for line in result.out.splitlines()]


def check(puzzle):
    state = az.parse_position(puzzle["position"])
    outcomes = {
        state.format_action(move.best): move.outcome
        for move in az.solve_moves(state, goal="outcome")
    }
    assert sorted(puzzle["solutions"]) == sorted(m for m, end in outcomes.items() if end == "win")
    assert "unknown" not in outcomes.values()
    assert len(puzzle["solutions"]) in (1, 2)
    assert puzzle["moves"] == len(outcomes) >= 5
    assert puzzle["difficulty"] in range(1, 6)


@pytest.mark.parametrize("variant", ["classic", "gray", "sintra", "duel", "garden"])
def test_the_solutions_are_every_winning_move(cli, variant):
    count = 8 if variant == "classic" else 1
    puzzles = mined(cli, "--variant", variant, "--count", count, "--seed", 1)
    assert len({puzzle["position"] for puzzle in puzzles}) == count
    for puzzle in puzzles:
        assert puzzle["position"].startswith(f"{variant} ")
        check(puzzle)


def test_summer_pavilion_has_them_too_but_too_rarely_to_wait_for(cli):
    az.write_records("a.jsonl", az.Record("pavilion", start=PAVILION))
    (puzzle,) = mined(cli, "a.jsonl")
    check(puzzle)


def test_a_seed_repeats_on_any_number_of_threads(cli):
    one, three = (mined(cli, "--count", 3, "--seed", 2, "--threads", n) for n in (1, 3))
    assert one == three != mined(cli, "--count", 3, "--seed", 3)


def test_harder_puzzles_escape_a_short_search(cli):
    for puzzle in mined(cli, "--count", 2, "--seed", 1, "--difficulty", 3):
        assert puzzle["difficulty"] >= 3
        state, agent = az.parse_position(puzzle["position"]), az.make_agent("mcts:policy=network")
        found = []
        for nodes in (16, 128, 1024):
            agent.reset(0)
            found.append(state.format_action(agent.choose(state, az.Limit(nodes=nodes))))
        assert not set(found) <= set(puzzle["solutions"])


def test_my_own_games_give_puzzles_and_say_where_they_were_missed(cli):
    puzzle = SAMPLE[0]
    check(puzzle)
    state = az.parse_position(puzzle["position"])
    moves = map(state.format_action, state.legal_actions())
    wrong = next(move for move in moves if move not in puzzle["solutions"])
    Path("games").mkdir()
    az.write_records(
        "games/a.jsonl", [az.Record(players=3), az.Record(events=[wrong], start=state)]
    )
    Path("games/b.jsonl").write_text("{broken")
    result = cli("puzzles", "games", "--json")
    assert result.status == 2
    assert "b.jsonl, line 1" in result.err
    assert "Left out 1 game of more than two players" in result.err
    found = json.loads(result.out.splitlines()[0])
    source = {"file": "games/a.jsonl", "game": 2, "event": 0, "played": wrong}
    assert found == puzzle | source | {"difficulty": found["difficulty"]}

    text = cli("puzzles", "games/a.jsonl", "--count", 1).out
    assert "From games/a.jsonl, game 2, where it was missed." in text
    assert text.index(puzzle["solutions"][0]) > text.index("Solutions")


def test_games_without_a_puzzle_say_so(cli):
    az.write_records("a.jsonl", az.Record())
    result = cli("puzzles", "a.jsonl")
    assert (result.status, result.out) == (0, "")
    assert "No puzzles" in result.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--count", 0], "--count must be"),
        (["--count", "2M"], "1,000,000"),
        (["--difficulty", 6], "--difficulty must be"),
        (["--variant", "chess"], "unknown variant"),
        (["--threads", 0], "threads must be"),
        (["--seed", -1], "seed must be"),
        (["missing.txt"], "missing.txt: no such file"),
    ],
)
def test_bad_input_is_refused(cli, arguments, message):
    assert message in cli("puzzles", *arguments).refusal
