"""Ranked moves, and what is called proven."""

import statistics
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import MIDGAME, SETUPS, cases

import azul_fast as az
from azul_fast import _core

STATE = az.parse_position(MIDGAME)
ENDGAMES = [(az.parse_position(case["position"]), case) for case in cases("endgames")]
LATE = [(state, case) for state, case in ENDGAMES if case["set"] == "late"]
OTHER = [(state, case) for state, case in ENDGAMES if case["set"] == "other"]
AMPLE = az.Limit(nodes=10**8)
CHANCES = {"win": 1, "draw": 0.5, "loss": 0}


def solved_moves(state):
    return {solution.best: solution for solution in az.solve_moves(state, memory_mb=4)}


def follow(state, line):
    for action in line:
        state = state.play(action)
    return state


@pytest.mark.parametrize("agent", ["best", "mcts", "mcts:policy=random"])
@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_moves_come_with_a_legal_line_and_sane_values(agent, variant, players):
    state = az.Game(az.Rules(variant, players), seed=2).state
    analysis = az.analyze(state, az.Limit(nodes=300), seed=1, agent=agent, top=3)
    assert len({move.action for move in analysis.moves}) == 3
    assert analysis.best == analysis.moves[0].action
    for move in analysis.moves:
        assert move.pv[0] == move.action
        assert follow(state, move.pv) != state
        assert 0 <= move.win_chance <= 1
        assert abs(move.margin) < 100
        assert (move.proven, move.exact) == (None, False)


@pytest.mark.parametrize("agent", ["best", "alphabeta", "mcts", "mcts:policy=network"])
def test_values_are_the_movers(agent):
    ahead, behind = (
        az.analyze(az.parse_position(text), az.Limit(nodes=500), seed=1, agent=agent).moves[0]
        for text in (MIDGAME.replace(" 9:", " 69:"), MIDGAME.replace(" 12:", " 72:"))
    )
    assert ahead.win_chance > 0.9 > 0.1 > behind.win_chance
    assert ahead.margin > 25 > -25 > behind.margin


def test_equal_factories_appear_once():
    state = az.Rules().initial_state().deal("BBBB/BBBB/BBBB/BBBB/BBBB")
    assert len(az.analyze(state, az.Limit(nodes=500), top=100).moves) == 6


def test_best_plays_an_optimal_move_in_every_late_position():
    agent = az.make_agent("best:memory=4")
    assert len(LATE) > 50
    for state, case in LATE:
        chosen = solved_moves(state)[agent.choose(state, AMPLE)]
        assert (chosen.lower, chosen.outcome) == (case["lower"], case["outcome"]), str(state)


def test_best_ranks_late_moves_exactly():
    for state, case in LATE[::4]:
        moves = az.analyze(state, az.Limit(nodes=2_000_000), seed=1, top=100).moves
        truth = solved_moves(state)
        assert (moves[0].margin, moves[0].proven) == (case["lower"], case["outcome"])
        exact = [move for move in moves if move.exact]
        assert {move.margin for move in exact} == {one.lower for one in truth.values() if one.exact}
        assert [move.margin for move in exact] == sorted(
            (move.margin for move in exact), reverse=True
        )
        for move in exact:
            assert (move.margin, move.proven) == (
                truth[move.action].lower,
                truth[move.action].outcome,
            )
            assert move.win_chance == CHANCES[move.proven]
            assert move.pv[0] == move.action
            follow(state, move.pv)


@pytest.mark.parametrize(("agent", "nodes"), [("best", 50), ("best", 3000), ("mcts", 1000)])
def test_whatever_is_called_proven_agrees_with_the_solver(agent, nodes):
    proofs = 0
    for state, _ in LATE[::3] + [pair for pair in OTHER if pair[0].rules.players == 2][::3]:
        analysis = az.analyze(state, az.Limit(nodes=nodes), seed=1, agent=agent, top=100)
        claims = [move for move in analysis.moves if move.proven or move.exact]
        truth = solved_moves(state) if claims else {}
        for move in claims:
            assert move.proven == truth[move.action].outcome, str(state)
            assert move.win_chance == CHANCES[move.proven]
            assert not move.exact or move.margin == truth[move.action].lower
        proofs += len(claims)
    assert proofs >= 10


def test_with_more_players_the_solver_proves_only_wins():
    seen = set()
    for state, case in [pair for pair in OTHER if pair[0].rules.players > 2]:
        moves = az.analyze(state, az.Limit(nodes=2000), seed=1).moves
        assert not any(move.exact for move in moves)
        if az.solve(state, az.Limit(nodes=400), memory_mb=1).outcome == "win":
            assert moves[0].proven == "win"
        if case["outcome"] == "win":
            assert moves[0].proven != "loss"
        seen.add((case["outcome"], moves[0].proven))
    assert {("win", "win"), ("loss", None)} <= seen


@pytest.mark.parametrize("agent", ["best", "alphabeta", "mcts", "mcts:policy=network"])
def test_only_the_given_moves_are_ranked(agent):
    searcher, limit = az.make_agent(agent), az.Limit(nodes=2000)
    given = ["1RF", "CYF", "3KF", "1BF", "3WF", "CBF"]
    actions = {STATE.parse_action(move) for move in given}
    az.analyze(STATE, limit, agent=searcher)
    for moves in (given, [*actions, *given], ",".join(given), " ".join(given)):
        found = az.analyze(STATE, limit, agent=searcher, moves=moves)
        assert sorted(move.action for move in found.moves) == sorted(actions)
    assert az.analyze(STATE, limit, agent=searcher).best not in actions


def test_a_given_move_keeps_its_own_factory_and_its_own_proof():
    state = az.Rules().initial_state().deal("BBBB/BBBB/BBBB/BBBB/BBBB")
    (move,) = az.analyze(state, az.Limit(nodes=500), moves="4 blue 3").moves
    assert state.format_action(move.action) == "4B3"
    for state, _ in LATE[:10]:
        *_, worst = solved_moves(state).values()
        (move,) = az.analyze(state, az.Limit(nodes=10**6), moves=[worst.best]).moves
        assert (move.action, move.proven or "unknown") == (worst.best, worst.outcome)


@pytest.mark.parametrize("agent", ["best", "mcts"])
@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 3), ("pavilion", 4)])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_position_that_awaits_a_deal_gets_each_seats_chances(agent, variant, players, threads):
    fields = az.Rules(variant, players).initial_state().to_dict()
    fields["boards"][1]["score"] += 30
    state, limit = az.position_from_dict(fields), az.Limit(nodes=500)
    found = az.analyze(state, limit, seed=1, agent=agent, threads=threads)
    assert (found.moves, found.best) == ((), None)
    assert found.nodes >= 500
    assert sum(found.win_chances) == pytest.approx(1)
    assert found.win_chances[1] > 0.6
    assert found.margins[1] > 10


def test_a_last_move_is_valued_by_the_deals_beyond_it():
    def error(nodes):
        squares = []
        for case in cases("last-deal")[:8]:
            state, limit = az.parse_position(case["position"]), az.Limit(nodes=nodes)
            (move,) = az.analyze(state, limit, seed=1, moves=[case["move"]]).moves
            assert move.pv == (move.action,)
            squares.append((move.win_chance - case["win"]) ** 2)
        return statistics.mean(squares) ** 0.5

    assert error(300_000) < min(0.8 * error(1), 0.13)


@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("classic", 4), ("pavilion", 2)])
def test_a_search_has_use_for_its_whole_limit_at_a_rounds_end(variant, players):
    states = list(next(az.simulate(az.Rules(variant, players), 1, "greedy", 1).records()).states())
    last = [state for state in states if state.round == 1][-1]
    small, large = (az.analyze(last, az.Limit(nodes=n), seed=1) for n in (1, 40_000))
    assert 39_000 < large.nodes < 41_000
    assert large.margins != small.margins
    assert az.analyze(last, az.Limit(nodes=40_000), seed=1).moves == large.moves


def test_alpha_beta_proves_nothing():
    for state, _ in LATE[:5]:
        moves = az.analyze(state, az.Limit(nodes=10_000), agent="alphabeta").moves
        assert not any(move.proven or move.exact for move in moves)


@pytest.mark.parametrize(
    ("state", "options", "message"),
    [
        (MIDGAME, {}, "State of the core"),
        (az.Rules().initial_state(), {"moves": ["1B1"]}, "awaits a deal"),
        (STATE, {"moves": []}, "must name from 1"),
        (STATE, {"moves": 3}, "moves must be a list"),
        (STATE, {"moves": ["1B3", "2B1"]}, "the move '1B3'"),
        (STATE, {"moves": [None]}, "the move None"),
        (STATE, {"agent": "greedy"}, "'greedy' does not rank moves"),
        (STATE, {"agent": "py:nowhere:bot"}, "does not rank moves"),
        (STATE, {"top": 0}, "top must be"),
        (STATE, {"threads": 0}, "threads must be"),
        (STATE, {"seed": -1}, "seed must be"),
        (STATE, {"limit": 1}, "must be a Limit"),
    ],
    ids=range(12),
)
def test_bad_arguments_are_refused(state, options, message):
    with pytest.raises(az.AzulError, match=message):
        az.analyze(state, **options)


def test_a_search_off_the_main_thread_is_interrupted_by_its_own_poll():
    state = az.Game(az.Rules(players=4), seed=1).state

    def interrupted():
        _core.POLL.set(lambda: 1 // 0)
        az.analyze(state, az.Limit(seconds=60))

    with ThreadPoolExecutor(1) as thread, pytest.raises(ZeroDivisionError):
        thread.submit(interrupted).result()
    assert az.analyze(state, az.Limit(seconds=0.1)).moves
