"""The searches from a dealt opening, on one thread, and how well agents keep time."""

import time

import pytest

import azul_fast as az
from azul_fast import _core

OPENING = az.Game(az.Rules(), seed=1).state


@pytest.mark.parametrize(("policy", "iterations"), [("random", 20_000), ("greedy", 30_000)])
def test_tree_search_with_rollouts(timed, scaled, figures, peers, policy, iterations):
    theirs = peers.fastest("rollouts", 2)
    tree = _core.Player(OPENING, "mcts", policy)

    def search():
        tree.reset(1)
        return tree.analyze(OPENING, None, scaled(iterations), 1)

    report, seconds = timed(search)
    assert report["rollouts"] > 0
    ours = f"mcts, {policy} rollouts"
    figures.add(ours, report["rollouts"] / seconds, "rollouts/s")
    figures.add(f"mcts, iterations with {policy} rollouts", report["nodes"] / seconds, "nodes/s")
    if policy == "random":
        figures.compare(f"{ours} / fastest peer", ours, theirs, 5)


@pytest.mark.parametrize(
    ("spec", "nodes"),
    [
        ("alphabeta", 3_000_000),
        ("alphabeta:eval=network", 1_000_000),
        ("mcts:policy=network", 50_000),
    ],
)
def test_nodes(timed, scaled, figures, spec, nodes):
    agent, limit = az.make_agent(spec, OPENING.rules), az.Limit(nodes=scaled(nodes))
    analysis, seconds = timed(lambda: az.analyze(OPENING, limit, seed=1, agent=agent, top=1))
    assert analysis.nodes > 0
    figures.add(spec, analysis.nodes / seconds, "nodes/s")


def test_evaluate(timed, scaled, figures):
    games = az.simulate(az.Rules(), scaled(2000), "greedy", 1).records()
    states = [state for game in games for state in game.states()]
    estimates, seconds = timed(lambda: az.evaluate(states))
    assert len(estimates.margins) == len(states)
    figures.add("evaluate", len(states) / seconds, "positions/s")


@pytest.mark.parametrize(
    ("spec", "players"),
    [("mcts", 2), ("mcts:policy=random", 2), ("alphabeta", 2), ("best", 2), ("best", 4)],
)
@pytest.mark.parametrize("seconds", [0.01, 0.1])
def test_time_overrun(scaled, figures, spec, players, seconds):
    rules, limit = az.Rules(players=players), az.Limit(seconds=seconds)
    agent, times = az.make_agent(spec, rules), []
    for seed in range(scaled(0.1 / seconds)):
        game = az.Game(rules, seed)
        agent.reset(seed)
        while not game.state.is_over:
            began = time.perf_counter()
            action = agent.choose(game.state, limit)
            times.append(time.perf_counter() - began)
            game.push(action)
    name = f"worst overrun of {seconds:g} s: {spec}, {players} players"
    figures.add(name, 1000 * max(max(times) - seconds, 0), "ms", at_most=5)
