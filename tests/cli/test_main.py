"""What every command shares: help, errors and POSITION arguments."""

import io
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from support import MIDGAME, TESTS

import azul_fast as az


def test_version(cli):
    project = tomllib.loads((TESTS.parent / "pyproject.toml").read_text())["project"]
    assert cli("--version") == (0, f"azul-fast {project['version']}\n", "")


def test_help_lists_the_commands_and_each_has_its_own(cli):
    overview = cli()
    assert overview.status == 0
    for command in ("simulate", "show", "perft", "replay", "analyze", "match", "bench"):
        assert command in overview.out
        assert "json" in cli(command, "-h").out


def test_the_library_does_not_load_the_command_line():
    code = "import sys, azul_fast; print({'typer', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulat"], "No such command"),
        (["show"], "Missing argument"),
        (["show", "--jsno", "x"], "no such option: '--jsno'"),
        (["show", "missing.txt"], "missing.txt: no such file"),
        (["show", "my game.txt"], "my game.txt: no such file"),
        (["show", "."], "is a directory"),
        (["show", "classic 3 p2"], "field"),
        (["show", "x" * 5000], "too long"),
        (["replay", "--bogus"], "No such option"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, message):
    result = cli(*arguments)
    assert message in result.refusal
    assert len(result.err) < 700
    assert result.out == ""


def test_a_users_text_stays_text_in_errors(cli):
    assert "[red]\\x1b[2J:smile:" in cli("show", "[red]\x1b[2J:smile:").refusal
    assert "\x1b" not in cli("replay", "--\x1b[2J").refusal


def test_a_position_is_text_words_a_file_or_standard_input(cli, position, monkeypatch):
    Path("my table.txt").write_bytes(position.replace(" 9:", "\r\n9:").encode("utf-16"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(position.encode("utf-8-sig"))))
    for words in ([position], position.split(), ["my table.txt"], ["-"]):
        assert cli("show", *words, "--json").json["position"] == position


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_a_file_may_break_its_position_at_any_field(cli, variant):
    words = str(az.Game(az.Rules(variant), seed=1).state).split()
    for cut in range(1, len(words)):
        Path("p.txt").write_text(f"# Friday\n{' '.join(words[:cut])}\n{' '.join(words[cut:])}")
        assert cli("perft", "p.txt", 1, "--json").json["position"] == " ".join(words)


@pytest.mark.parametrize(
    "command",
    [
        "show p.jsonl --svg p.jsonl",
        "show link.jsonl --svg ./p.jsonl",
        "show - --svg p.jsonl",
        "simulate --position p.jsonl --out link.jsonl",
        "simulate --position - --out hard.jsonl",
        "review p.jsonl --html hard.jsonl",
        "review - --html p.jsonl",
    ],
)
def test_no_output_is_the_commands_input(cli, position, monkeypatch, command):
    Path("p.jsonl").write_text(position)
    Path("link.jsonl").symlink_to("p.jsonl")
    Path("hard.jsonl").hardlink_to("p.jsonl")
    with Path("p.jsonl").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert "would overwrite the" in cli(*command.split(), "--force").refusal
    assert Path("p.jsonl").read_text() == position


@pytest.mark.parametrize("command", ["solve p", "analyze p", "replay p", "engine", "play"])
def test_standard_output_is_not_appended_to_the_input(cli, position, monkeypatch, command):
    Path("p").write_text(position)
    with Path("p").open() as source, Path("p").open("a") as sink, monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", source)
        patch.setattr(sys, "stdout", sink)
        assert "standard output goes to the" in cli(*command.split()).refusal
    assert Path("p").read_text() == position


def test_unquoted_words_that_start_with_a_dash_are_not_options(cli):
    start = str(az.Rules().initial_state())
    assert cli("show", "--json", *start.split()).json["position"] == start
    assert cli("perft", *start.split(), 1, "--json").json["position"] == start
    run = cli("simulate", "--position", *start.split(), "--games", 5, "--json")
    assert run.json["position"] == start


def test_a_marker_expanded_by_the_shell_is_explained(cli):
    Path("notes.txt").touch()
    words = str(az.Rules().initial_state()).replace("*", "notes.txt").split()
    assert "in quotes" in cli("show", *words).refusal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * 5000, "table.txt is too long for a position: the limit is 4,096"),
        ("", "table.txt holds no positions"),
        (az.Record().to_json(), "azul-fast replay"),
        (f"{MIDGAME}\n{MIDGAME}", "table.txt holds several positions"),
    ],
    ids=["long", "empty", "record", "two"],
)
def test_a_bad_position_file_is_named(cli, text, message):
    Path("table.txt").write_text(text)
    assert message in cli("show", "table.txt").refusal
