"""A match on disk, and resuming from it."""

import json
import shutil
from pathlib import Path

import pytest
from support import TESTS

import azul_fast as az

GAMES, SETTINGS = Path("run/games.jsonl"), Path("run/match.json")
NODES = az.Limit(nodes=1)


def match(*agents, **options):
    defaults = {"games": 8, "seed": 1, "limit": NODES, "workers": 1, "out": "run"}
    return az.match(*agents or ("greedy", "greedy"), **defaults | options)


def test_games_are_records_and_are_on_disk_as_they_finish():
    def check(record):
        assert list(az.read_records(GAMES))[-1] == record

    result = match(on_game=check)
    assert list(az.read_records(GAMES)) == list(result.records())


@pytest.mark.parametrize(
    ("damage", "replayed"),
    [
        (lambda lines: lines, 0),
        (lambda lines: lines[:3], 5),
        (lambda lines: [*lines[:3], lines[3][:100]], 5),
        (lambda lines: [*lines[:3], lines[3][:-2]], 5),
        (lambda lines: [*lines[:3], lines[3][:-1]], 4),
        (lambda lines: [*lines[:3], b"\0" * 500], 5),
        (lambda lines: [lines[0][:1]], 8),
        (lambda lines: [lines[6], lines[1], lines[4]], 5),
        (lambda lines: [*lines[:5], *lines[:5]], 3),
        (lambda lines: [line[:-1] + b"\r" for line in lines[:5]], 3),
        (lambda lines: [b"\xef\xbb\xbf", *(line[:-1] + b"\r\n\r\n" for line in lines[:5])], 3),
    ],
    ids="whole short torn brace newline zeros first gaps twice mac windows".split(),  # noqa: SIM905
)
def test_a_resumed_match_loses_nothing_and_counts_nothing_twice(damage, replayed):
    whole = match()
    GAMES.write_bytes(b"".join(damage(GAMES.read_bytes().splitlines(keepends=True))))
    played = []
    assert match(seed=None, on_game=played.append) == whole
    assert len(played) == replayed
    assert set(az.read_records(GAMES)) == set(whole.records())


def test_a_match_can_grow_and_be_read_in_part():
    short, long = match(games=4), match(games=10)
    assert long == match(games=10, out=None)
    assert match(games=4) == short
    assert len(GAMES.read_text().splitlines()) == 10


@pytest.mark.parametrize(
    ("agents", "options", "message"),
    [
        (("greedy", "random"), {}, "agents"),
        ((), {"seed": 2}, 'seed "1", not "2"'),
        ((), {"limit": az.Limit(nodes=2)}, "nodes 1, not 2"),
        ((), {"limit": az.Limit(1, 1)}, "seconds"),
        ((), {"rules": az.Rules("gray")}, "variant"),
        ((), {"rules": az.Rules(players=3)}, "players"),
        ((), {"sprt": True}, "sprt"),
    ],
)
def test_other_settings_are_refused(agents, options, message):
    match()
    before = GAMES.read_bytes(), SETTINGS.read_bytes()
    with pytest.raises(az.AzulError, match=f"run holds a match with {message}"):
        match(*agents, **options)
    assert (GAMES.read_bytes(), SETTINGS.read_bytes()) == before


def test_settings_under_which_no_game_was_played_can_be_corrected():
    with pytest.raises(az.AzulError, match="failed to load"):
        match("greedy", "py:bots:frist")
    assert match().games == 8


def test_two_matches_cannot_share_a_folder():
    def intrude(record):
        with pytest.raises(az.AzulError, match="another match is running in run"):
            match()

    assert match(on_game=intrude) == match()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (GAMES, '"game": 2,', '"game": 2', "games.jsonl, line 3: .* not valid JSON"),
        (GAMES, '"game": 2,', '"game": 3,', "line 3: game 3 is from another match"),
        (GAMES, '"seed": "1"', '"seed": "2"', "line 1: game 0 is from another match"),
        (GAMES, '"match"', '"other"', "not from a match"),
        (GAMES, '"format"', " " * 2**20, "limit of 1 MB"),
        (SETTINGS, "match/2", "match/3", "'azul-fast-match/3' is newer"),
        (SETTINGS, "azul-fast-match/2", "other", "does not hold the settings"),
        (SETTINGS, "{", "", "match.json is not valid JSON"),
        (SETTINGS, '"fingerprints"', '"other"', 'match.json: there is no "fingerprints"'),
        (SETTINGS, '"seed": "1"', '"seed": "one"', "match.json: seed"),
        (GAMES, '"game": 2,', '"game": -2,', "line 3: game"),
    ],
    ids=range(11),
)
def test_a_damaged_folder_is_refused_and_left_alone(file, old, new, message):
    match()
    file.write_text(text := file.read_text().replace(old, new))
    with pytest.raises(az.AzulError, match=message):
        match(games=10)
    assert file.read_text() == text


def test_other_peoples_files_are_not_taken_over():
    Path("run").mkdir()
    GAMES.write_text("mine")
    for out, message in [("run", "no match.json"), (GAMES, "a folder"), ("new.jsonl", "a folder")]:
        with pytest.raises(az.AzulError, match=message):
            match(out=out)
    assert GAMES.read_text() == "mine"


@pytest.mark.parametrize(
    ("layout", "refusal"),
    [
        (1, "does not say which engine and bots played it.* or --games 4 for its report"),
        (2, "azul-fast is not the engine that played"),
    ],
)
def test_every_layout_opens_and_is_not_added_to_by_another_engine(layout, refusal):
    shutil.copytree(TESTS / "samples" / f"match-{layout}", "run")
    before = GAMES.read_bytes(), SETTINGS.read_bytes()
    assert json.loads(before[1])["format"] == f"azul-fast-match/{layout}"
    agents, options = ("greedy", "py:flaky:Bot"), {"seed": None, "limit": az.Limit(0.1)}
    result = match(*agents, games=4, on_game=pytest.fail, **options)
    assert (result.seed, result.games, result.score) == (1, 4, 1)
    assert [(one.game, one.reason) for one in result.forfeits] == [(2, "illegal-move")]
    assert result.standings[1].move_seconds > 0
    assert list(result.records()) == list(az.read_records(GAMES))
    with pytest.raises(az.AzulError, match=refusal):
        match(*agents, games=6, **options)
    assert (GAMES.read_bytes(), SETTINGS.read_bytes()) == before


@pytest.mark.slow
def test_a_bot_that_has_stopped_working_adds_no_losses():
    Path("moody.py").write_text(
        "import os\n"
        "def play(state, limit): return state.legal_actions()[999 * os.path.exists('broken')]"
    )
    agents = "py:moody:play", "greedy"
    match(*agents, games=2)
    Path("broken").touch()
    with pytest.raises(az.AzulError, match=r"never made a move: .*IndexError"):
        match(*agents, games=20)
    assert len(GAMES.read_text().splitlines()) == 2
    assert len(match(*agents, games=4).forfeits) == 2  # too few games to tell
