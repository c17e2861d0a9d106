"""A sample of each file that version 0.1.0 stored or read."""

import io
import json
import pickle
import shutil

import numpy as np
import pytest
from stepping import run
from support import MIDGAME, TESTS, needs_extra

import azul_fast as az
from azul_fast._cli import main

SAMPLES = TESTS / "samples"


def test_records_open():
    finished, gray, fragment = az.read_records(SAMPLES / "records-1.jsonl")
    assert finished.final_state.end_reason == "row"
    assert finished.names == ("Ann", "José")
    assert finished.extra == {"event": {"name": "Club night", "table": 3}}
    assert gray.rules == az.Rules("gray", 3)
    assert gray.final_state.is_over
    assert (fragment.events, fragment.scores) == (("3K4", "CY2"), (12, 9))
    assert next(fragment.states()).round == 3


def test_summer_pavilion_records_open():
    colored, gray, fragment = az.read_records(SAMPLES / "records-1-pavilion.jsonl")
    assert (colored.final_state.is_over, gray.rules) == (True, az.Rules("pavilion-gray", 3))
    assert fragment.final_state.scores == (16, 9)


def test_a_typed_log_opens():
    whole, fragment = az.read_records(SAMPLES / "log-1.txt")
    assert whole.events == next(az.read_records(SAMPLES / "records-1.jsonl")).events
    assert whole.final_state.scores == (20, 45)
    assert fragment == az.Record(events=["3K4"], start=MIDGAME)


def test_a_faience_game_opens():
    (record,) = az.read_records(SAMPLES / "faience-1.json")
    assert record.events == ("deal BBYR/KKWW/BYRK/YYRW/BRKW", "3B2", "CRF", "5W1")
    assert record.names == ("Faïence bot", "Human")
    assert record.extra == {"faience": {"seed": 7, "human_seat": 1}}


def test_result_arrays_open():
    arrays = "scores", "won", "rounds", "moves", "end_reasons"
    with np.load(SAMPLES / "results-1.npz") as stored:
        assert (stored["format"], stored["policy"]) == ("azul-fast-results/1", "greedy")
        assert az.parse_position(str(stored["start"])).rules == az.Rules("classic", 3)
        assert [stored[name].shape for name in arrays] == [(8, 3), (8, 3), (8,), (8,), (8,)]
        assert set(stored["end_reason_names"][stored["end_reasons"]]) == {"row"}


@pytest.mark.parametrize(
    ("version", "kind"),
    [
        (1, "network-2"),
        (1, "network-3"),
        (1, "linear"),
        (2, "classic"),
        (2, "pavilion"),
        (2, "linear"),
    ],
)
def test_weights_keep_their_estimates(version, kind):
    """Every feature has its own random weights there, so a change to the features shows."""
    folder = SAMPLES / f"weights-{version}"
    pinned = json.loads((folder / "estimates.json").read_text())[kind]
    assert len(pinned) >= 20
    for text, expected in pinned.items():
        estimate = np.concatenate(
            az.evaluate(az.parse_position(text), weights=folder / f"{kind}.npz")
        )
        # The two-player network's outputs are now rounded to 256ths at another step.
        np.testing.assert_allclose(
            estimate, expected, atol=0.004 if kind == "network-2" else 1e-5, rtol=0, err_msg=text
        )


def test_a_vector_environment_opens():
    stored = (SAMPLES / "vector-env-1.pickle").read_bytes()
    env, start = pickle.loads(stored), az.parse_position(MIDGAME)
    assert (env.rules, env.num_envs, env.seed) == (az.Rules(), 2, 7)
    assert env.states() == [az.Rules().initial_state().deal("BBYR/KKWW/BYRK/YYRW/BRKW"), start]
    step = env.step([start.parse_action("1B1")] * 2)
    assert step.to_move.tolist() == [1, 0]
    ends = [step for step in run(env, step, 100) if step.terminated[1]]
    assert ends[0].rewards[1, 0] == ends[0].final_scores[1, 0] - ends[0].final_scores[1, 1]

    with pytest.raises(az.AzulError, match=r"'azul-fast-env/2', and this version reads .*/1"):
        pickle.loads(stored.replace(b"azul-fast-env/1", b"azul-fast-env/2"))


def test_a_saved_game_resumes(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("undo\n"))
    assert main(["play", "--resume", shutil.copy(SAMPLES / "play-1.json", ".")]) == 0
    assert "Took back 1B2, 2K2." in capsys.readouterr().out


def test_a_match_folder_gives_its_result():
    shutil.copytree(SAMPLES / "match-1", "run")
    result = az.match("greedy", "py:flaky:Bot", games=4, limit=az.Limit(0.1), out="run")
    assert (result.seed, result.score, len(result.forfeits)) == (1, 1, 1)
    assert list(result.records()) == list(az.read_records(SAMPLES / "match-1" / "games.jsonl"))


@pytest.mark.slow
def test_a_training_run_resumes(capsys):
    needs_extra("torch", "train")
    needs_extra("matplotlib", "train")
    shutil.copytree(SAMPLES / "training-1", "run")
    assert main(["train", "run", "--resume", "--generations=2", "--games=20", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["number"] == 2


@pytest.mark.parametrize("tab", ["analyse", "play", "review"])
def test_the_games_that_a_browser_kept_replay(tab):
    """The tests of the web page migrate the whole sample, in a browser."""
    game = json.loads((SAMPLES / "browser-1.json").read_text())[f"azul-fast/{tab}"]["game"]
    rules = az.parse_position(game["start"]).rules
    record = az.Record(rules.variant, rules.players, game["events"], start=game["start"])
    assert list(record.events) == game["events"]
