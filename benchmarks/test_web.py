"""How soon the browser board shows a move while the engine analyses."""

import json
import statistics

import pytest
from browsing import Visitor, chromium, running_server

import azul_fast as az

# From the click on a line until the frame that shows the move has been painted.
TIMED_CLICK = """line => new Promise(resolve => {
    const began = performance.now();
    const painted = () => setTimeout(() => resolve(performance.now() - began));
    const observer = new MutationObserver(() => {
        if (table.dataset.position === before) return;
        observer.disconnect();
        requestAnimationFrame(painted);
    });
    const table = line.closest(".table");
    const before = table.dataset.position;
    observer.observe(table, {attributeFilter: ["data-position"]});
    line.click();
})"""


@pytest.fixture(scope="module")
def board():
    with running_server() as server, chromium() as browser:
        yield browser, server.url


@pytest.mark.parametrize("players", [2, 4])
def test_a_move_during_analysis(board, scaled, figures, players):
    """In round 3, so that the page has a list of moves to keep up."""
    rules = az.Rules(players=players)
    game, agent = az.Game(rules, seed=1), az.make_agent("greedy")
    agent.reset(1)
    while game.state.round < 3:
        game.push(agent.choose(game.state, az.Limit()))
    start = str(rules.initial_state())
    saved = {"version": 1, "touched": 2, "game": {"start": start, "events": game.events}}
    move = game.state.format_action(agent.choose(game.state, az.Limit()))

    times = []
    with Visitor(*board) as user:
        user.page.add_init_script(f"localStorage['azul-fast/analyse'] = '{json.dumps(saved)}'")
        for _ in range(scaled(20)):
            user.page.goto(user.url)
            user.tab("Analyse")
            user.find(".engine:has(.working) .candidates").wait_for()
            user.find(f'[data-take="{move[:2]}"]').first.click()
            times.append(user.find(f'[data-move="{move}"]').evaluate(TIMED_CLICK))
            assert user.state == game.state.play(move)
    assert user.errors == []
    name = f"browser move, {players} players"
    figures.add(f"{name}, median", statistics.median(times), "ms", at_most=100)
    figures.add(f"{name}, slowest", max(times), "ms", at_most=100)
