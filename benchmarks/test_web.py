"""How soon the static site can be played, and how soon a move shows while the engine analyses."""

import statistics

import pytest
from browsing import Visitor, chromium, greedy_game, running_server, running_site, stored_game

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


# From the start of navigation until the first tile that can be picked has been painted.
TIME_TO_PLAY = """new MutationObserver((_, observer) => {
    if (!document.querySelector(".offer")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.playable = performance.now())));
}).observe(document, {childList: true, subtree: true})"""
TABLES = [
    ("classic", 2),
    ("classic", 4),
    ("pavilion", 2),
    ("duel", 2),
    ("sintra", 2),
    ("garden", 2),
]


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module", params=["server", "site"])
def host(request):
    with running_site() if request.param == "site" else running_server() as running:
        yield request.param, getattr(running, "url", running)


def test_a_first_visit_to_the_site(browser, scaled, figures):
    times = []
    with running_site() as url:
        for _ in range(scaled(10)):
            with Visitor(browser, url) as user:
                user.page.add_init_script(TIME_TO_PLAY)
                user.visit()
                times.append(user.page.wait_for_function("window.playable").json_value())
            assert user.errors == []
    figures.add("site playable, median", statistics.median(times), "ms", at_most=2000)
    figures.add("site playable, slowest", max(times), "ms", at_most=2000)


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_a_move_during_analysis(browser, host, scaled, figures, variant, players):
    """In round 3, so that the page has a list of moves to keep up."""
    record = greedy_game(az.Rules(variant, players), until_round=3)
    state, agent = record.final_state, az.make_agent("greedy")
    agent.reset(1)
    move = state.format_action(agent.choose(state, az.Limit()))
    titles = [f"Copy {number:03}" for number in range(scaled(10))]

    times = []
    with Visitor(browser, host[1]) as user:
        user.restore(*(stored_game(record) | {"id": title, "title": title} for title in titles))
        for title in titles:
            user.tab("My games")
            user.row(title).get_by_role("button", name="Open").click()
            user.is_in("Analyse")
            user.reload()
            user.find(".engine:has(.working) .candidates").wait_for()
            before = user.state
            times.append(user.target_of(move).evaluate(TIMED_CLICK))
            assert user.state != before
    assert user.errors == []
    name = f"{host[0]} move, {variant} for {players}"
    figures.add(f"{name}, median", statistics.median(times), "ms", at_most=100)
    figures.add(f"{name}, slowest", max(times), "ms", at_most=100)
