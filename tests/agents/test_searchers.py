"""The native searches, through their agents."""

import os
import signal
import subprocess
import sys
import threading

import pytest
from bots import self_play
from support import MIDGAME, SETUPS, late_position

import azul_fast as az

TREES = ["mcts", "mcts:policy=random", "mcts:policy=network"]
ALPHA_BETAS = ["alphabeta", "alphabeta:eval=network"]
SEARCHERS = [*TREES, *ALPHA_BETAS, "best"]
OPENING = az.Game(az.Rules(), seed=1).state
CROWDED_OPENING = az.Game(az.Rules(players=4), seed=1).state


def setups_of(spec):
    return [setup for setup in SETUPS if setup[1] == 2 or spec not in ALPHA_BETAS]


@pytest.mark.parametrize("spec", [*SEARCHERS, "level:1"])
def test_play_is_legal_under_all_rules_and_in_odd_positions(spec):
    agent = az.make_agent(spec)
    agent.reset(1)
    for index, setup in enumerate(setups_of(spec)):
        assert self_play(agent, az.Rules(*setup), az.Limit(nodes=4))
        assert self_play(agent, az.parse_position(late_position(*setup, index)), az.Limit(nodes=4))


@pytest.mark.parametrize("spec", SEARCHERS)
@pytest.mark.parametrize("limit", [az.Limit(nodes=0), az.Limit(seconds=0), az.Limit(1e6, 1)])
def test_the_least_limit_still_brings_a_move(spec, limit):
    assert az.make_agent(spec).choose(OPENING, limit) in OPENING.legal_actions()
    assert az.analyze(OPENING, limit, agent=spec).best in OPENING.legal_actions()


@pytest.mark.parametrize("spec", [*SEARCHERS, "level:3"])
def test_a_node_limited_game_repeats_from_a_seed_and_after_a_reset(spec):
    rules, limit = az.Rules(), az.Limit(nodes=40 if spec in TREES else 1500)
    used, fresh = az.make_agent(spec), az.make_agent(spec)
    used.reset(2)
    self_play(used, rules, limit)
    games = []
    for agent in (used, fresh):
        agent.reset(1)
        games.append(self_play(agent, rules, limit))
    assert games[0] == games[1]


@pytest.mark.parametrize("spec", ["mcts", "mcts:policy=random", "level:1"])
def test_another_seed_plays_another_game(spec):
    agent, games = az.make_agent(spec), set()
    for seed in (1, 2):
        agent.reset(seed)
        games.add(self_play(agent, az.Rules(), az.Limit(nodes=30)))
    assert len(games) == 2


@pytest.mark.parametrize("spec", SEARCHERS)
def test_a_node_limit_is_used_and_kept(spec):
    assert 900 <= az.analyze(OPENING, az.Limit(nodes=1000), agent=spec, seed=1).nodes <= 1100


@pytest.mark.parametrize("spec", SEARCHERS)
def test_each_searcher_beats_random(spec):
    limit = az.Limit(nodes=60 if spec in TREES else 500)
    assert az.match(spec, "random", games=10, limit=limit, seed=1, workers=1).score >= 0.9


@pytest.mark.parametrize("spec", ["mcts", "best"])
def test_one_searcher_beats_three_random_players_on_the_gray_wall(spec):
    rules, limit = az.Rules("gray", 4), az.Limit(nodes=40)
    result = az.match(spec, "random", games=4, limit=limit, rules=rules, seed=1, workers=1)
    assert result.score == 1


def test_levels_ignore_the_limit_and_grow_stronger():
    def play(limit):
        return az.match("level:6", "level:1", games=10, limit=limit, seed=1, workers=1)

    result = play(az.Limit(nodes=0))
    assert result.score >= 0.8
    assert result.standings == play(az.Limit(nodes=10**12)).standings


def test_a_forced_move_needs_no_search():
    game = az.Game(az.Rules("gray"), seed=1)
    while len(game.state.legal_actions()) > 1:
        game.push(game.state.legal_actions()[0])
    for spec in SEARCHERS:
        agent = az.make_agent(spec, game.state.rules)
        assert [agent.choose(game.state, az.Limit(seconds=1e6))] == game.state.legal_actions()


def test_the_tree_is_reused_after_two_moves_but_not_after_a_reset():
    agent = az.make_agent("mcts")
    line = az.analyze(OPENING, az.Limit(nodes=5000), agent=agent, seed=1).moves[0].pv
    later = OPENING.play(line[0]).play(line[1])
    kept = az.analyze(later, az.Limit(nodes=1), agent=agent, top=100)
    forgotten = az.analyze(later, az.Limit(nodes=1), agent=agent, top=100, seed=1)
    assert kept.moves[0].pv[0] == line[2]
    assert sum(len(move.pv) for move in kept.moves) > sum(len(move.pv) for move in forgotten.moves)


def test_an_analysis_goes_on_from_the_last_one_of_its_position():
    agent = az.make_agent("mcts")
    first = az.analyze(OPENING, az.Limit(nodes=3000), agent=agent, seed=1, top=100)
    again = az.analyze(OPENING, az.Limit(nodes=1), agent=agent, top=100)
    assert {move.action for move in first.moves} == {move.action for move in again.moves}


GROWTH = """
import sys, azul_fast as az
def peak():
    return next(int(line.split()[1]) for line in open("/proc/self/status") if "VmHWM" in line)
state = az.Game(az.Rules(), seed=1).state
for spec, nodes in [("memory=1", 10), ("memory=1", 60_000), ("memory=64", 60_000)]:
    az.analyze(state, az.Limit(nodes=nodes), agent="mcts:policy=random,rollouts=1," + spec, seed=1)
    print(peak())
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_tree_keeps_within_its_memory():
    output = subprocess.check_output([sys.executable, "-c", GROWTH])
    before, capped, uncapped = (int(kilobytes) / 1024 for kilobytes in output.split())
    assert capped - before < 1.5 < uncapped - capped


@pytest.mark.parametrize("spec", ["mcts:memory=1,policy=random,rollouts=1", "alphabeta:memory=1"])
def test_a_search_goes_on_when_its_memory_is_full(spec):
    assert az.analyze(OPENING, az.Limit(nodes=40_000), agent=spec, seed=1).nodes >= 39_000


@pytest.mark.parametrize("spec", ["mcts", "mcts:policy=network", "alphabeta", "best"])
def test_two_threads_play_well(spec):
    name = f"{spec}{',' if ':' in spec else ':'}threads=2"
    limit = az.Limit(nodes=60 if spec in TREES else 1000)
    assert az.match(name, "random", games=2, limit=limit, seed=1, workers=1).score == 1


@pytest.mark.parametrize(
    ("spec", "state"),
    [("mcts", OPENING), ("alphabeta:threads=2", OPENING), ("best:threads=2", CROWDED_OPENING)],
    ids=["mcts", "alphabeta", "best"],
)
def test_ctrl_c_stops_a_search_and_the_agent_still_works(spec, state):
    agent = az.make_agent(spec, state.rules)
    press = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012
            press.start()
            agent.choose(state, az.Limit(seconds=60))
    finally:
        press.cancel()
        signal.signal(signal.SIGINT, before)
    assert agent.choose(state, az.Limit(nodes=100)) in state.legal_actions()


def test_a_search_without_any_limit_gets_the_default(monkeypatch):
    monkeypatch.setattr("azul_fast._agents.searchers.DEFAULT_LIMIT", az.Limit(nodes=77))
    assert az.analyze(az.parse_position(MIDGAME), agent="mcts").nodes == 77
