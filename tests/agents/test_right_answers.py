"""The solver, analyses and reviews agree with the truth, with themselves and with each other."""

import functools
import itertools
import json
import subprocess
import sys

import pytest
from endgames import small_position
from support import cases

import azul_fast as az
from azul_fast._review import review_fields

CERTAIN_LOSS = (
    "classic 5 p3 p4 -/-/-/-/-/-/-/-/- YYYYYYYRR 0,1,0,2,0 "
    "37:...KW/.BYRK/K.BYR/...BY/...W.:R/WW/W/K/-:1 "
    "28:BYRK./WBYR./..B../.KW../..K..:W/KK/WW/BBB/RR:0 "
    "33:.YRKW/WBYR./K..Y./.KW../...W.:-/KK/BBB/BBBB/-:1 "
    "35:.YRKW/WBYR./..BYR/R...Y/.....:B/KK/WWW/-/RRRRR:1"
)
TWO_WINS = (
    "classic 5 p1 p3 -/BRKK/-/-/-/-/- RRKKK 3,1,4,2,2 "
    "29:.YRKW/WBY.K/..B.R/..W../..K..:B/RR/YYY/-/RRRR:1 "
    "30:BYRK./.BYRK/.WBY./...../Y..W.:-/WW/-/BBBB/B:0 "
    "30:BYRK./W.Y.K/K.B.R/R.W../..K..:-/BB/WWW/-/YYYYY:2"
)
SLIM_CHANCE = (
    "classic 5 p1 p2 BBWW/-/YRRW/-/-/-/- *BBYYRRRRRKW 3,2,1,1,1 "
    "22:BYR../.BY.K/KW.YR/.K.B./.RK..:K/-/-/RRR/-:0 "
    "31:BYRK./..YRK/.W.YR/...BY/...W.:W/-/BBB/-/-:0 "
    "36:BYRK./WBYR./.WB../..W../.....:W/KK/-/-/KKKK:1"
)
each_way_out = pytest.mark.parametrize("case", cases("ways-out"), ids=lambda case: case["way_out"])


@functools.cache
def game(variant, players, seed):
    return next(az.simulate(az.Rules(variant, players), 1, "greedy", seed).records())


def positions(variant, players, seed):
    return [state for state in game(variant, players, seed).states() if state.to_move is not None]


def review_of(position, move, limit=None):
    state = az.parse_position(position)
    record = az.Record(state.rules.variant, state.rules.players, [move], start=state)
    return az.review(record, limit, seed=1)


def run(*arguments, stdin=""):
    command = [sys.executable, "-m", "azul_fast", *arguments]
    return subprocess.check_output(command, input=stdin, text=True)


@each_way_out
@pytest.mark.parametrize("goal", ["margin", "outcome"])
def test_the_solver_takes_the_only_way_out(case, goal):
    state = az.parse_position(case["position"])
    assert state.format_action(az.solve(state, goal=goal).best) == case["way_out"]
    first, second, *_ = az.solve_moves(state, goal=goal)
    assert (state.format_action(first.best), second.outcome) == (case["way_out"], "loss")


@each_way_out
def test_best_takes_the_only_way_out(case):
    state, limit = az.parse_position(case["position"]), az.Limit(nodes=3_000_000)
    assert state.format_action(az.analyze(state, limit, top=1).best) == case["way_out"]
    assert state.format_action(az.make_agent().choose(state, limit)) == case["way_out"]


@pytest.mark.slow
def test_the_commands_take_the_only_way_out():
    listed = cases("ways-out")[:2]
    expected = [case["way_out"] for case in listed]
    batch = "".join(json.dumps({"op": "solve", "position": c["position"]}) + "\n" for c in listed)
    solved = list(
        map(json.loads, run("solve", "-", "--json", "--moves=all", stdin=batch).splitlines())
    )
    assert [(one["best"], one["moves"][0]["move"]) for one in solved] == [(m, m) for m in expected]
    assert [
        json.loads(line)["best"] for line in run("engine", stdin=batch).splitlines()
    ] == expected
    text = run("solve", listed[0]["position"])
    assert "Best move  CBF" in text
    assert "Forcing the end would lose" in text
    assert "Final" not in text


@pytest.mark.parametrize(
    ("variant", "players", "agent", "nodes"),
    [
        ("classic", 2, "best", 7_000),
        ("gray", 2, "alphabeta", 3_000),
        ("classic", 2, "mcts", 300),
        ("classic", 3, "best", 600),
        ("classic", 4, "best", 600),
        ("pavilion", 2, "best", 40),
    ],
)
def test_no_move_beats_a_higher_one_on_both_figures(variant, players, agent, nodes):
    for state in positions(variant, players, 1)[::-2][:40]:
        moves = az.analyze(state, az.Limit(nodes=nodes), seed=1, agent=agent, top=8).moves
        for higher, lower in itertools.combinations(moves, 2):
            assert lower.win_chance <= higher.win_chance or lower.margin <= higher.margin, state


def test_the_opening_is_ranked_by_its_figures():
    state = az.Rules().initial_state().deal("BBYR/KKWW/BYRK/YYRW/BRKW").play("3B2")
    moves = az.analyze(state, az.Limit(nodes=300_000), seed=1).moves
    for higher, lower in itertools.combinations(moves, 2):
        assert lower.win_chance <= higher.win_chance or lower.margin <= higher.margin


@pytest.mark.parametrize("agent", ["best", "mcts"])
@pytest.mark.parametrize("nodes", [200, 20_000])
def test_a_certain_loss_is_shown_as_one(agent, nodes):
    state = az.parse_position(CERTAIN_LOSS)
    moves = az.analyze(state, az.Limit(nodes=nodes), seed=1, agent=agent, top=100).moves
    (move,) = [move for move in moves if state.format_action(move.action) == "CRF"]
    assert (move.win_chance, move.margin, move.proven) == (0, 0, "loss")


@pytest.mark.parametrize("players", [3, 4])
def test_a_move_with_one_result_whatever_follows_gets_that_result(players):
    def shares(state, seat):
        if state.to_move is not None:
            return set().union(*(shares(state.play(move), seat) for move in state.legal_actions()))
        return {(seat in state.winners) / len(state.winners) if state.is_over else None}

    seen = set()
    for seed in range(30):
        state = small_position("classic", players, seed, 200)
        for move in az.analyze(state, az.Limit(nodes=500), seed=1, top=100).moves:
            share, *others = shares(state.play(move.action), state.to_move)
            if share is not None and not others:
                assert move.win_chance == pytest.approx(share), state
                seen.add(move.proven)
    assert {"win", "loss"} <= seen


@pytest.mark.parametrize("limit", [None, az.Limit(nodes=5_000)])
def test_a_winning_move_is_no_blunder(limit):
    review = review_of(TWO_WINS, "CR5", limit)
    (move,) = review.moves
    assert (move.verdict, move.win_chance, move.best_win_chance) == (None, 1, 1)
    assert move.decided
    assert review_fields(review)["seats"][0]["decided"] == 1
    assert review_of(TWO_WINS, "2K4", limit).moves[0].win_chance == 1


def test_a_review_never_recommends_a_worse_chance():
    (move,) = review_of(SLIM_CHANCE, "1W2").moves
    assert move.best_win_chance >= move.win_chance
    end = az.parse_position(SLIM_CHANCE)
    for text in move.line:
        end = end.play(text)
    assert move.verdict is None or move.seat in end.winners


@pytest.mark.parametrize(
    ("variant", "players", "nodes"),
    [("classic", 2, 2000), ("classic", 3, 300), ("gray", 4, 200), ("pavilion", 2, 10)],
)
def test_a_review_gives_a_position_the_value_of_its_analysis(variant, players, nodes):
    limit, agreed = az.Limit(nodes=nodes), 0
    review = az.review(game(variant, players, 2), limit, seed=1)
    for move in review.moves:
        if move.verdict:
            assert move.win_chance <= move.best_win_chance
            assert not move.decided
        top = az.analyze(az.parse_position(move.position), limit, seed=1).moves[0]
        chance = move.win_chances_before[move.seat]
        # Only a proof from the position before may overrule the analysis.
        assert chance == pytest.approx(top.win_chance, abs=1e-4) or chance in (0, 0.5, 1)
        agreed += 0 < chance < 1
    assert agreed > 10
