"""solve."""

import io
import json
import re
import signal
import sys
from pathlib import Path

import pytest
from endgames import ENDLESS, SMALL, endgames
from support import EMPTY_WALL, MIDGAME, board_text, cases, position_text

import azul_fast as az
from azul_fast import _core
from azul_fast._reports.proofs import explanations, margin, verdict

PATIENCE = 60  # seconds; only a hang takes this long
FINISHED = str(az.parse_position(SMALL).play("CK1").play("CR2"))
CAN_GO_ON = SMALL.replace(" 50 ", " 5 ")
THREE = position_text(*map(board_text, (20, 30, 25)), round=50, center="K")


def rows(text):
    return [line.split() for line in text.splitlines()]


def prose(text):
    return " ".join(text.split())


def json_lines(result):
    assert (result.status, result.err) == (0, "")
    return [json.loads(line) for line in result.out.splitlines()]


def test_json(cli):
    report = cli("solve", *SMALL.split(), "--json", "--seed", 1, "--threads", 2).json
    assert report.pop("nodes") > 0
    assert report.pop("seconds") > 0
    assert report == {
        "position": str(az.parse_position(SMALL)),
        "to_move": 0,
        "goal": "margin",
        "lower": 3,
        "upper": 3,
        "exact": True,
        "outcome": "win",
        "worst_case": False,
        "complete": True,
        "interrupted": False,
        "best": "CK1",
        "pv": ["CK1", "CR2"],
        "breakdown": [
            {"start": 22, "wall": 5, "floor": 0, "stop": 0, "bonuses": 2, "final": 29},
            {"start": 25, "wall": 1, "floor": 0, "stop": 0, "bonuses": 0, "final": 26},
        ],
    }


def test_the_text_has_the_verdict_the_line_and_the_breakdown(cli):
    out = cli("solve", SMALL).out
    assert "Seat 1 wins by 3.\nMargin     +3, exact\nBest move  CK1\n" in out
    assert ["1.", "CK1", "CR2"] in rows(out)
    assert ["Score", "Now", "Wall", "Floor", "Bonuses", "Final"] in rows(out)
    assert ["Seat", "1", "22", "+5", "0", "+2", "29"] in rows(out)
    assert "analyze" not in out


def test_the_breakdown_shows_a_stop_at_0(cli):
    board = board_text(1, floor=3, lines="B/Y/Y/Y/Y")  # the black tile can only fall
    out = cli("solve", position_text(board, round=50, center="K")).out
    assert "Stop at 0" in out
    assert ["Seat", "1", "1", "+1", "-6", "+4", "0", "0"] in rows(out)


def test_every_move_with_the_points_it_gives_away(cli):
    moves = cli("solve", SMALL, "--moves", "all", "--json").json["moves"]
    table = rows(cli("solve", SMALL, "--moves", "ALL").out)
    assert len(moves) == len(az.parse_position(SMALL).legal_actions())
    assert [move["gives_away"] for move in moves] == sorted(3 - move["lower"] for move in moves)
    assert ["CK1", "win", "+3", "0", "CR2"] in table
    assert ["CKF", "loss", "-5", "8", "CR2"] in table


def test_an_open_bound_is_explained_and_never_called_exact(cli):
    out = cli("solve", CAN_GO_ON, "--moves", "all").out
    assert "Seat 1 wins by at least 3." in out
    assert "or can keep it going" in prose(out)
    assert "exact" not in out
    assert ["CKF", "unknown", "unknown", "?"] in rows(out)
    report = cli("solve", CAN_GO_ON, "--moves", "all", "--json").json
    assert (report["upper"], report["exact"]) == (None, False)
    assert {move["gives_away"] for move in report["moves"]} == {None}


@pytest.mark.parametrize("options", [[], ["--moves", "all"], ["--goal", "outcome"]])
def test_an_early_round_points_to_analyze(cli, options):
    first_round = str(az.Game(az.Rules(), seed=1).state)
    result = cli("solve", first_round, *options)
    assert result.status == 0
    assert "unknown" in result.out
    assert "cannot end in this round" in prose(result.out)
    assert "'azul-fast analyze'" in prose(result.out)
    assert "Best move" not in result.out
    assert cli("solve", first_round, *options, "--json").json["outcome"] == "unknown"


def test_with_more_players_only_a_win_is_called_proved(cli):
    out = cli("solve", THREE, "--moves", "all").out
    assert "Seat 1 loses by 9 in the worst case." in out
    assert "loss (worst case)" in out
    assert "exact" not in out
    assert cli("solve", THREE, "--json").json["worst_case"]
    winning = THREE.replace(" 20:", " 40:")
    assert "wins by at least 11, even if the rivals act together" in cli("solve", winning).out
    assert not cli("solve", winning, "--json").json["worst_case"]


@pytest.mark.parametrize(
    ("lower", "upper", "outcome", "words", "bounds", "why"),
    [
        (0, 0, "win", "Seat 1 wins on complete rows", "0", ""),
        (0, 0, "draw", "Seat 1 shares the win", "0", ""),
        (0, 0, "loss", "Seat 1 loses on complete rows", "0", ""),
        (0, 0, "unknown", "The outcome is unknown", "0", "goes on to a deal"),
        (0, 4, "win", "Seat 1 wins", "0 to +4", "assumes the worst"),
        (4, 7, "win", "Seat 1 wins by 4 to 7", "+4 to +7", "assumes the worst"),
        (-6, -5, "loss", "Seat 1 loses by 5 to 6", "-6 to -5", "assumes the worst"),
        (None, -12, "loss", "Seat 1 loses by at least 12", "at most -12", "no lower bound"),
        (-4, None, "unknown", "The outcome is unknown", "at least -4", "no upper bound"),
        (None, None, "unknown", "The outcome is unknown", "unknown", "Neither side"),
    ],
)
def test_words_for_each_kind_of_result(lower, upper, outcome, words, bounds, why):
    state = az.parse_position(CAN_GO_ON)
    solution = az.Solution(lower, upper, outcome, 18, (18,), 1, 0.1, True)
    assert (verdict(state, solution), margin(solution)) == (words, bounds)
    notes = " ".join(explanations(state, solution, "margin"))
    assert why in notes
    assert (bool(notes), "analyze" in notes) == (bool(why), outcome == "unknown")


def test_the_goal_and_the_options_reach_the_solver(cli, monkeypatch):
    calls, solve = [], _core.solve

    def spy(state, *arguments):
        calls.append(arguments[:-1])
        return solve(state, *arguments)

    monkeypatch.setattr(_core, "solve", spy)
    options = ["--goal", "outcome", "--threads", 2, "--memory", 0.5, "--nodes", "2M"]
    assert "Seat 1 wins" in cli("solve", SMALL, *options, "--seconds", 600).out
    assert calls == [(600, 2_000_000, "outcome", False, 2, 2**19)]


@pytest.mark.parametrize("limit", [["--nodes", "2k"], ["--seconds", 0.01], ["--seconds", 0]])
def test_a_limit_is_reported(cli, limit):
    report = cli("solve", ENDLESS, *limit, "--moves", "all", "--json").json
    assert not any(part["complete"] or part["exact"] for part in (report, *report["moves"]))
    assert "The search was cut short" in cli("solve", ENDLESS, *limit, "--moves", "all").out


def test_a_batch_of_json_lines(cli):
    listed = endgames("other")
    Path("cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in listed))
    reports = json_lines(cli("solve", "cases.jsonl", "--json"))
    for line, (case, report) in enumerate(zip(listed, reports, strict=True), 1):
        del case["set"]
        assert report | case | {"line": line} == report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_batch_of_text_with_comments_and_blank_lines(cli, monkeypatch, encoding):
    text = f"# José's games\r\n\r\n  {SMALL}  # won?\r\n{json.dumps({'position': THREE})}\r\n"
    data = f"{text}{ENDLESS}".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    first, second, third, total = cli("solve", "-", "--nodes", 2000).out.splitlines()
    assert first == "Line 3: Seat 1 wins by 3; best CK1"
    assert second == "Line 4: Seat 1 loses by 9 in the worst case; best CK1"
    assert re.fullmatch(r"Line 5: .* \(cut short\)", third)
    assert total.startswith("3 positions, 1 cut short; ")


@pytest.mark.parametrize(("indent", "lines"), [(None, [1, 1]), (2, [2, 5])])
def test_a_batch_as_a_json_array(cli, indent, lines):
    positions = [{"position": SMALL}, {"position": THREE}]
    Path("all.json").write_text(json.dumps(positions, indent=indent))
    reports = json_lines(cli("solve", "all.json", "--json"))
    assert [(report["line"], report["lower"]) for report in reports] == [
        (lines[0], 3),
        (lines[1], -9),
    ]


def test_a_batch_with_every_move(cli):
    Path("two.txt").write_text(f"{SMALL}\n{THREE}\n")
    assert cli("solve", "two.txt", "--moves", "all").out.count("Gives away") == 2


def test_one_position_over_several_lines_is_no_batch(cli):
    Path("table.txt").write_text("```text\n// Friday\n" + SMALL.replace(" 2", "\n2") + "\n```")
    report = cli("solve", "table.txt", "--json").json
    assert (report["lower"], "line" in report) == (3, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{SMALL}\n\nnonsense\n{SMALL}", "list.txt, line 3: "),
        (f"{SMALL}\n{MIDGAME.replace('12:', '1234:')}", "line 2: board 1 score"),
        (f"my positions\n{SMALL}", "list.txt, line 1: "),
        (SMALL.replace(" 2", "\n2").replace(EMPTY_WALL, "....."), "line 1: board 2 wall"),
        (f"{SMALL}\n{FINISHED}", "line 2: the game is over"),
        (f"{SMALL}\n{az.Rules().initial_state()}", "line 2: round 1 cannot end the game"),
        (f'{SMALL}\n{{"position": 5}}', "line 2: expected one JSON object a line, with the"),
        (f'{SMALL}\n{{"position": "classic', "line 2: expected one JSON object"),
        ("[" * 50_000, "nested too deep"),
        (f'{{"id": {"9" * 5000}}}', "huge number"),
        (f'{{"position": "{" " * 70_000}"}}', "limit of 65,536"),
        (az.Record().to_json(), "azul-fast replay"),
        ("x" * 5000, "line 1: the position is too long"),
        ("#" * (17 << 20), "too long for a list of positions"),
        ("# nothing yet\n\n", "list.txt holds no positions"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_reported_before_anything_is_solved(cli, text, message):
    Path("list.txt").write_text(text)
    result = cli("solve", "list.txt")
    assert message in result.refusal
    assert result.out == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([FINISHED], "the game is over, at 29-26"),
        ([az.Rules().initial_state()], "round 1 cannot end the game"),
        (["missing.txt"], "missing.txt: no such file"),
        ([SMALL, "--seconds", -1], "seconds must be"),
        ([SMALL, "--seconds", "nan"], "seconds must be"),
        ([SMALL, "--seconds", "soon"], "--seconds"),
        ([SMALL, "--nodes", -1], "--nodes"),
        ([SMALL, "--nodes", "1e30"], "nodes must be"),
        ([SMALL, "--seed", -1], "seed must be"),
        ([SMALL, "--threads", 0], "threads must be"),
        ([SMALL, "--memory", 0], "memory must be"),
        ([SMALL, "--memory", "nan"], "memory must be"),
        ([SMALL, "--goal", "win"], "choose from margin, outcome"),
        ([SMALL, "--moves", 3], "choose from best, all"),
        ([SMALL, "--mvoes", "all"], "no such option"),
    ],
)
def test_bad_arguments(cli, arguments, message):
    assert message in cli("solve", *arguments).refusal


def test_ctrl_c_prints_what_was_proved_and_ends_a_batch(spawn):
    Path("list.txt").write_text(f"{SMALL}\n{ENDLESS}\n{SMALL}\n")
    child = spawn("solve", "list.txt", "--json", env={"FORCE_COLOR": "1"})
    seen = b""
    while b"position 2 of 3: margin" not in seen:
        chunk = child.stderr.read1()
        assert chunk, seen
        seen += chunk
    child.send_signal(signal.SIGINT)
    child.send_signal(signal.SIGINT)  # as some launchers deliver it
    out, err = child.communicate(timeout=PATIENCE)
    assert (child.returncode, b"Traceback" in err) == (130, False)
    first, second = map(json.loads, out.splitlines())
    assert (first["complete"], first["interrupted"]) == (True, False)
    assert (second["complete"], second["interrupted"]) == (False, True)
    assert second["nodes"] > 0


def test_a_position_that_awaits_a_deal_gets_its_odds(cli):
    case = cases("last-deal-exact")[3]
    report = cli("solve", case["position"], "--json", "--seed", 1).json
    odds = az.solve_deals(az.parse_position(case["position"]), seed=1)
    for key in ("win_chances", "errors", "lower", "upper"):
        assert report[key] == list(getattr(odds, key))
    assert (report["deals"], report["exhaustive"]) == (case["deals"], True)
    assert f"Tried all {case['deals']} distinct deals" in cli("solve", case["position"]).out
    sampled = cli("solve", case["position"], "--nodes", "50k").out
    assert f"of {case['deals']} distinct deals" in sampled
    assert "exact" not in sampled
    assert "allowed no deal" in cli("solve", case["position"], "--nodes", 0).out
