"""What the page keeps, and how it fits a screen."""

import json

import pytest
from browsing import Visitor, expect
from support import TESTS

SAMPLE = TESTS / "samples" / "browser-1.json"


def store(user, items):
    """Open the board with these items in the browser's storage."""
    user.page.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})")
    user.page.goto(user.url)


def sample():
    return {key: json.dumps(value) for key, value in json.loads(SAMPLE.read_text()).items()}


def test_the_stored_sample_opens_on_a_dark_phone_without_sideways_scroll(browser, server):
    with Visitor(browser, server.url, viewport={"width": 340, "height": 700}) as user:
        store(user, sample())
        for tab, part in [
            ("Play", '[aria-label="Board of Ana"] .note .move'),
            ("Analyse", ".branch"),
            ("Edit", ".judgement.problem"),
            ("Review", ".graph"),
        ]:
            user.tab(tab)
            user.find(part).wait_for()
            assert user.page.evaluate("document.documentElement.scrollWidth") == 340
        expect(user.page.locator(".notice")).to_have_count(0)
        expect(user.page.locator("html")).to_have_css("color-scheme", "dark")
        user.press("Switch between light and dark")
        expect(user.page.locator("html")).to_have_css("color-scheme", "light")
    assert user.errors == []


def test_unreadable_data_is_set_aside_and_reported(user):
    items = {
        "azul-fast/play": sample()["azul-fast/play"].replace("deal ", "deal W"),
        "azul-fast/analyse": "{cut sho",
        "azul-fast/edit": '{"version": 1, "draft": {}}',
        "azul-fast/review": '{"version": 2}',
    }
    store(user, items)
    user.find(".offer").first.wait_for()
    expect(user.page.locator(".notice")).to_have_count(4)
    kept = user.page.evaluate("({...localStorage})")
    assert {text for key, text in kept.items() if "/unreadable/" in key} == set(items.values())


@pytest.mark.parametrize("route", ["move", "frames"])
def test_the_game_outlasts_a_server_that_is_down(user, route):
    user.visit()
    start = user.state
    move = start.format_action(start.legal_actions()[0])
    user.page.route(f"**/api/{route}", lambda request: request.abort())
    user.move(move)
    expect(user.find(".status")).to_contain_text("The engine does not answer")
    if route == "frames":  # nor may a reload take the game for unreadable
        user.page.reload()
        expect(user.page.locator(".notice")).to_contain_text("The engine does not answer")
    user.page.unroute(f"**/api/{route}")
    if route == "frames":
        user.page.reload()
        user.sees(start)
    else:
        user.press("Try again")
        expect(user.find(".moves li")).to_have_count(3)
    user.errors[:] = [error for error in user.errors if "ERR_FAILED" not in error]


def test_a_second_window_does_not_bring_back_an_older_game(user):
    user.visit()
    first, user.page = user.page, user.new_page()
    user.visit()
    user.new_game([0, 0, 0])
    user.find(".offer").first.wait_for()
    newer, user.page = user.state, first
    first.evaluate("dispatchEvent(new Event('focus'))")
    user.sees(newer)
