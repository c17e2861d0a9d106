"""The page while the server is down or slow, and after it is back."""

from urllib.parse import urlsplit

import pytest
from browsing import Visitor, expect, legal_moves, running_server
from support import MIDGAME

DOWN = "The engine does not answer"


def test_every_tab_recovers_when_the_server_is_started_again(browser):
    with running_server() as first:
        user = Visitor(browser, first.url)
        user.visit()
    with user:
        user.move(legal_moves(user.state)[0])
        expect(user.find(".status")).to_contain_text(DOWN)
        user.tab("Edit")
        user.find(".editing").get_by_label("Score of Player 1").fill("5")
        expect(user.find(".judgement")).to_contain_text(DOWN)
        expect(user.page.locator("#connection")).to_contain_text("azul-fast serve")
        with running_server(urlsplit(first.url).port):
            expect(user.page.locator("body")).not_to_contain_text(DOWN)
            user.press("Analyse this position")
            user.until(".candidates")
            assert user.state.scores == (5, 0)
    user.forgive_failed_requests()
    assert user.errors == []


def test_a_level_an_analysis_and_a_review_carry_on_by_themselves(user):
    user.visit()
    with user.outage("move"):
        user.play()
        expect(user.find(".status")).to_contain_text(DOWN)
    expect(user.find(".moves li")).to_have_count(3)
    with user.outage("analyse"):
        user.tab("Analyse")
        expect(user.find(".engine")).to_contain_text(DOWN)
    user.until(".candidates")
    with user.outage("review"):
        user.press("Review this line")
        expect(user.find(".overview")).to_contain_text(DOWN)
    user.until(".graph")
    expect(user.page.locator("body")).not_to_contain_text(DOWN)


@pytest.mark.parametrize("route", ["setup", "frames"])
def test_a_page_that_loads_during_an_outage_waits_for_its_game(user, route):
    user.visit(MIDGAME)
    state = user.play()
    with user.outage(route):
        user.page.reload()
        expect(user.page.locator("#connection")).to_contain_text(DOWN)
    user.sees(state)
    expect(user.page.locator(".notice")).to_have_count(0)


def test_a_hanging_request_shows_that_the_page_is_waiting(user):
    user.visit(MIDGAME)
    held, sign = [], user.page.locator("#connection")
    user.page.route("**/api/branches", lambda request: held.append(request))
    user.move("1B1")
    expect(sign).to_have_text("Waiting for the engine…")
    held[0].continue_()
    user.leaves(MIDGAME)
    expect(sign).to_be_empty()


def test_a_hint_is_spelled_out_while_tiles_are_picked(user):
    user.visit()
    user.find(".offer").first.click()
    user.press("Hint")
    expect(user.find(".status .advice")).to_contain_text("Hint: ")
    expect(user.find(".status .move")).to_be_visible()
