import pytest
from support import cases

import azul_fast as az


def test_json_is_the_librarys_analysis(cli, position):
    report = cli(
        "analyze", *position.split(), "--nodes", "2k", "--seed", 1, "--top", 3, "--json"
    ).json
    state = az.parse_position(position)
    expected = az.analyze(state, az.Limit(nodes=2000), seed=1, top=3)
    assert (report["best"], report["nodes"]) == (state.format_action(expected.best), expected.nodes)
    for fields, move in zip(report["moves"], expected.moves, strict=True):
        assert fields == {
            "move": state.format_action(move.action),
            "win_chance": move.win_chance,
            "margin": move.margin,
            "pv": [state.format_action(action) for action in move.pv],
            "proven": None,
            "exact": False,
            "why": move.why,
        }


def test_the_table_says_what_is_proven(cli, position):
    case = cases("endgames")[0]
    first_row = cli("analyze", case["position"], "--nodes", "1M").out.splitlines()[3].split()
    assert first_row[1:5] == ["0.0%", str(case["lower"]), "loss,", "exact"]
    estimates = cli("analyze", position.replace(" 9:", " 900:"), "--nodes", 500).out
    assert "99.9%" in estimates
    assert "exact" not in estimates


def test_only_some_moves_and_why(cli, position):
    out = cli("analyze", position, "--moves", "1RF,CYF", "--nodes", 100).out
    assert [line.split()[0] for line in out.splitlines() if line[:3] in ("1RF", "CYF", "3K2")] in (
        ["1RF", "CYF"] * 2,
        ["CYF", "1RF"] * 2,
    )
    assert "Drops 2 tiles on the floor" in out
    assert "the move '2B1'" in cli("analyze", position, "--moves", "2B1").refusal
    assert "takes no --moves" in cli("analyze", position, "--moves", "1RF", "--rollouts", 5).refusal


def test_a_position_that_awaits_a_deal(cli):
    waiting = cases("last-deal-exact")[1]["position"]
    report = cli("analyze", waiting, "--nodes", "20k", "--seed", 1, "--json").json
    assert (report["best"], report["moves"]) == (None, [])
    assert report["win_chances"][0] > 0.8
    assert (
        f"{report['win_chances'][1]:.1%}"
        in cli("analyze", waiting, "--nodes", "20k", "--seed", 1).out
    )


def test_a_bag_that_cannot_be_right_is_pointed_out(cli, position, tmp_path):
    uncounted = position.replace("8,7,9,8,8", "?")
    (tmp_path / "position.txt").write_text(uncounted)
    for given in (uncounted, tmp_path / "position.txt"):
        result = cli("analyze", given, "--nodes", 10, "--json")
        assert (result.status, "in round 3 the bag holds 40" in result.err) == (0, True)
    assert cli("analyze", position, "--nodes", 10).err == ""


def test_rollouts(cli, position):
    options = ("analyze", position, "--rollouts", 50, "--seed", 1, "--top", 2, "--policy", "random")
    report = cli(*options, "--json").json
    best, second = az.rollouts(az.parse_position(position), None, 50, "random", 1)[:2]
    assert [move["margin"] for move in report["moves"]] == [best.margin, second.margin]
    assert report["best"] == report["moves"][0]["move"]
    assert f"{second.margin_loss:z.1f} ({second.margin_loss_error:.1f})" in cli(*options).out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--seconds", "-1"], "seconds must be"),
        (["--agent", "greedy"], "does not rank"),
        (["--agent", "mcts:x=1"], "choose from policy"),
        (["--rollouts", 10, "--nodes", 5], "does not search"),
        (["--policy", "random"], "goes with --rollouts"),
        (["--secnods", 1], "no such option"),
    ],
)
def test_bad_options(cli, position, options, message):
    assert message in cli("analyze", position, *options).refusal


def test_a_finished_game(cli):
    end = next(az.simulate(az.Rules(), 1, seed=1).records()).final_state
    assert "the game is over" in cli("analyze", end).refusal
