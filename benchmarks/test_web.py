"""How soon the browser board shows a move while the engine analyses."""

import statistics

import pytest
from browsing import Visitor, chromium, greedy_game, running_server, stored_game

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
    record = greedy_game(az.Rules(players=players), until_round=3)
    state, agent = record.final_state, az.make_agent("greedy")
    agent.reset(1)
    move = state.format_action(agent.choose(state, az.Limit()))
    titles = [f"Copy {number:03}" for number in range(scaled(20))]

    times = []
    with Visitor(*board) as user:
        user.restore(*(stored_game(record) | {"id": title, "title": title} for title in titles))
        for title in titles:
            user.tab("My games")
            user.row(title).get_by_role("button", name="Open").click()
            user.sees(state)
            user.reload()
            user.find(".engine:has(.working) .candidates").wait_for()
            user.find(f'[data-take="{move[:2]}"]').first.click()
            times.append(user.find(f'[data-move="{move}"]').evaluate(TIMED_CLICK))
            assert user.state == state.play(move)
    assert user.errors == []
    name = f"browser move, {players} players"
    figures.add(f"{name}, median", statistics.median(times), "ms", at_most=100)
    figures.add(f"{name}, slowest", max(times), "ms", at_most=100)
