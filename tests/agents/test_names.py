"""Agents by name, and their options."""

import pickle
import re

import pytest
from bots import self_play
from support import MIDGAME, SETUPS

import azul_fast as az

STATE = az.parse_position(MIDGAME)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (
            "gredy",
            "greedy, skilled, network, mcts, alphabeta, best, level:1 to level:10, py:module:name",
        ),
        ("", "unknown agent ''"),
        (None, "must be text"),
        ("x" * 5000, "at most 4,096"),
        ("mcts:node=5", "policy, rollouts, exploration, nodes, seconds, threads, memory, weights"),
        ("alphabeta:policy=greedy", "unknown alphabeta option 'policy'; choose from eval, nodes"),
        ("greedy:nodes=5", "greedy takes no options"),
        ("mcts:nodes", "nodes needs a value"),
        ("mcts:nodes=1,nodes=2", "given twice"),
        ("mcts:nodes=many", "nodes must be a whole number"),
        ("mcts:nodes=1.000", "nodes must be a whole number"),
        ("mcts:rollouts=0", "rollouts must be a whole number from 1"),
        ("mcts:policy=clever", "random, greedy, skilled, network"),
        ("mcts:exploration=nan", "exploration must be a number"),
        ("mcts:policy=random,weights=w.npz", "policy=network"),
        ("alphabeta:eval=linear,weights=w.npz", "either eval or weights"),
        ("best:seconds=-1", "seconds must be a number"),
        ("best:threads=0", "threads must be"),
        ("best:memory=0", "memory must be"),
        ("level", "from 1 to 10"),
        ("level:11", "from 1 to 10"),
        ("level:3,nodes=5", "from 1 to 10"),
        ("py:bots", "expected py:module:name"),
        ("py:no_such_module:Bot", "No module named 'no_such_module'"),
        ("py:bots:nobody", "no attribute 'nobody'"),
        ("py:bots:PATIENCE", "60 is not a bot"),
        ("cmd:", "expected cmd:PROGRAM"),
        ("cmd:no-such-program", "'no-such-program': no such program"),
        ("cmd:sleep 'five", "no closing quotation"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_name_is_refused_with_the_cause(spec, message):
    with pytest.raises(az.AzulError, match=re.escape(message)):
        az.make_agent(spec)


@pytest.mark.parametrize(
    "spec", ["mcts:nodes=1000", " MCTS: Nodes = 1k, ", "mcts:nodes=1,000,policy=Greedy,rollouts=1"]
)
def test_options_read_as_people_type_them(spec):
    expected = az.analyze(STATE, az.Limit(nodes=1000), agent="mcts", seed=1)
    found = az.analyze(STATE, az.Limit(seconds=0), agent=spec, seed=1)
    assert (found.moves, found.nodes) == (expected.moves, expected.nodes)


@pytest.mark.parametrize("spec", ["cmd:sleep 1", " CMD:sleep 1", "py:bots:first", "best:weights=w"])
def test_builtin_only_refuses_code_and_files(spec):
    assert isinstance(az.make_agent(spec), az.Agent)
    with pytest.raises(az.AzulError, match=r"not a built-in agent|not allowed"):
        az.make_agent(spec, builtin_only=True)


@pytest.mark.parametrize("spec", ["random", "best:nodes=5", "level:2"])
def test_builtin_only_accepts_the_rest(spec):
    assert isinstance(az.make_agent(spec, builtin_only=True), az.Agent)


def test_rules_are_checked_at_once():
    with pytest.raises(az.AzulError, match="two-player games only"):
        az.make_agent("alphabeta", az.Rules(players=3))
    with pytest.raises(FileNotFoundError):
        az.make_agent("best:weights=missing.npz", az.Rules())


@pytest.mark.parametrize("spec", ["greedy", "mcts", "py:bots:first"])
def test_choose_checks_its_arguments(spec):
    agent = az.make_agent(spec)
    with pytest.raises(az.IllegalActionError, match="awaits a deal"):
        agent.choose(az.Rules().initial_state(), az.Limit())
    with pytest.raises(az.AzulError, match="State of the core"):
        agent.choose(MIDGAME, az.Limit())
    with pytest.raises(az.AzulError, match="must be a Limit"):
        agent.choose(STATE, 0.1)


@pytest.mark.parametrize("spec", ["random", "greedy"])
def test_policies_play_legally_and_follow_their_seed(spec):
    agent = az.make_agent(spec)
    for setup in SETUPS:
        games = []
        for seed in (1, 2, 1):
            agent.reset(seed)
            games.append(self_play(agent, az.Rules(*setup)))
        assert games[0] == games[2] != games[1]


def test_an_agent_that_has_searched_still_pickles():
    agent = az.make_agent("mcts:nodes=200")
    agent.reset(3)
    action = agent.choose(STATE, az.Limit())
    assert pickle.loads(pickle.dumps(agent)).choose(STATE, az.Limit()) == action
