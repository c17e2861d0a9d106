"""simulate: its summary and its files."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import azul_fast as az
from azul_fast._batch import tally
from azul_fast._batch.tally import wilson_interval
from azul_fast._cli.summary import score_bins

SAMPLE = Path(__file__).parents[1] / "samples" / "results-1.npz"
ARRAYS = ("scores", "won", "rounds", "moves", "end_reasons")


@pytest.mark.parametrize(
    ("variant", "players", "policy"), [("classic", 2, "random"), ("gray", 4, "greedy")]
)
def test_the_summary_matches_the_arrays(cli, variant, players, policy):
    options = f"--variant {variant} --players {players} --policy {policy} --first-game 70"
    report = cli("simulate", *options.split(), "--games", 1000, "--seed", 3, "--json").json
    run = az.simulate(az.Rules(variant, players), 1000, policy, seed=3, first_game=70)
    assert (report["games"], report["cpu"], report["interrupted"]) == (1000, run.cpu, False)
    assert report["games_per_second"] == pytest.approx(1000 / report["seconds"])
    assert report["mean_score"] == pytest.approx(run.scores.mean())
    assert report["mean_scores"] == pytest.approx(run.scores.mean(axis=0))
    assert report["mean_rounds"] == pytest.approx(run.rounds.mean())
    assert report["mean_moves"] == pytest.approx(run.moves.mean())
    shares = run.won / run.won.sum(axis=1, keepdims=True)
    assert report["win_shares"] == pytest.approx(shares.mean(axis=0))
    assert report["score_counts"] == np.bincount(run.scores.ravel()).tolist()
    ends = np.bincount(run.end_reasons, None, len(az.END_REASONS))
    assert list(report["end_reasons"].values()) == ends.tolist()


@pytest.mark.parametrize("games", [1, 2000])
def test_the_summary_for_people(cli, games):
    options = ("simulate", "--games", games, "--seed", 3, "--policy", "greedy")
    out, report = cli(*options).out, cli(*options, "--json").json
    low, high = report["win_intervals"][1]
    assert f"{low:.1%} to {high:.1%}" in out
    assert all(words in out for words in ("seed 3", "games per minute", "Score", "█"))


def test_wilson_intervals():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0.0, 10) == pytest.approx((0.0, 0.2775), abs=1e-4)


def test_score_bins_hold_every_score_once():
    assert score_bins([0, 0, 3, 0, 1]) == {"2": 3, "3": 0, "4": 1}
    assert score_bins([1, 0, 0, 600, 400, 0, 0, 1]) == {"<4": 601, "4+": 401}
    assert score_bins([1] * 1000) == {f"{n}-{n + 99}": 100 for n in range(0, 1000, 100)}


def test_score_bins_below_zero():
    assert score_bins([0, 0, 3, 0, 1], -3) == {"-1": 3, "0": 0, "1": 1}
    assert score_bins([1, 0, 0, 600, 400, 0, 0, 1], -9) == {"<-5": 601, "-5+": 401}
    bins = score_bins([1] * 40, -13)
    assert list(bins.items())[:3] == [("-15 to -11", 3), ("-10 to -6", 5), ("-5 to -1", 5)]
    assert sum(bins.values()) == 40


def test_counts_start_at_the_editions_lowest_score(cli, monkeypatch):
    """With a lowest score of -20, the same counts stand for scores that are 20 lower."""
    options = ("simulate", "--games", 500, "--seed", 1)
    usual = cli(*options, "--json").json
    facts = {"classic": SimpleNamespace(lowest_score=-20)}
    monkeypatch.setattr(tally, "_core", SimpleNamespace(VARIANTS=facts, END_REASONS=az.END_REASONS))
    lower = cli(*options, "--json").json
    assert lower["mean_scores"] == pytest.approx([mean - 20 for mean in usual["mean_scores"]])
    assert lower["mean_score"] == pytest.approx(usual["mean_score"] - 20)
    assert (lower["score_counts"], lower["lowest_score"]) == (usual["score_counts"], -20)
    assert "-20 to -19" in cli(*options).out


@pytest.mark.parametrize("text", ["1200", "1,200", "1_200", "1.2e3", "1.2k", " 12E2 "])
def test_counts_are_read_as_typed(cli, text):
    assert cli("simulate", "--games", text, "--json").json["games"] == 1200


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--games 0", "games must be"),
        ("--games -5", "not a count"),
        ("--games 1.000", "not a count"),
        ("--games 1,5", "not a count"),
        ("--games 1e99", "games must be"),
        ("--players 5", "players must be"),
        ("--variant grau", "choose from classic"),
        ("--policy clever", "choose from random"),
        ("--seed -1", "seed must be"),
        ("--threads 0", "threads must be"),
        ("--gmaes 5", "no such option: '--gmaes'"),
        ("1000", "unexpected argument '1000'"),
        ("--out games.csv", "must end in .jsonl"),
        ("--out missing/games.npz", "no such file"),
    ],
)
def test_bad_options_are_refused(cli, options, message):
    assert message in cli("simulate", *options.split()).refusal
    assert not list(Path().iterdir())


def test_options_must_agree_with_the_position(cli, position):
    assert "has 2" in cli("simulate", "--position", position, "--players", 3).refusal
    assert "is classic" in cli("simulate", "--position", position, "--variant", "gray").refusal


@pytest.mark.parametrize("from_position", [False, True])
def test_records_are_written_as_the_library_writes_them(cli, position, from_position):
    start = az.parse_position(position) if from_position else az.Rules().initial_state()
    cli("simulate", "--position", start, "--games", 600, "--seed", 5, "--out", "fast.jsonl")
    az.write_records("checked.jsonl", az.simulate(start, 600, seed=5).records())
    assert Path("fast.jsonl").read_bytes() == Path("checked.jsonl").read_bytes()


def test_arrays_load_with_plain_numpy(cli):
    seed = 2**64 - 1
    cli("simulate", "--players", 3, "--games", 5000, "--seed", seed, "--out", "run.NPZ")
    run = az.simulate(az.Rules(players=3), 5000, seed=seed)
    with np.load("run.NPZ") as stored, np.load(SAMPLE) as sample:
        assert (stored["format"], stored["seed"]) == ("azul-fast-results/1", seed)
        assert set(stored) >= set(sample)
        for name in ARRAYS:
            np.testing.assert_array_equal(stored[name], getattr(run, name), strict=True)
    assert list(Path().iterdir()) == [Path("run.NPZ")]


@pytest.mark.parametrize("name", ["games.jsonl", "games.npz"])
def test_only_a_forced_run_that_starts_replaces_a_file(cli, name):
    path = Path(name)
    path.write_bytes(b"precious")
    assert "already exists; add --force" in cli("simulate", "--games", 5, "--out", name).refusal
    assert "policy" in cli("simulate", "--policy", "clever", "--out", name, "--force").refusal
    assert path.read_bytes() == b"precious"
    assert cli("simulate", "--games", 5, "--out", name, "--force").status == 0
    assert b"azul-fast" in path.read_bytes().replace(b"\0", b"")
    assert list(Path().iterdir()) == [path]
