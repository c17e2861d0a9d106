"""The server, the browser, and a visitor to the page."""

import pytest
from browsing import PHONE, Visitor, chromium, running_server, running_site


@pytest.hookimpl(tryfirst=True)  # ahead of the selection by -m
def pytest_collection_modifyitems(items):
    for item in items:
        if {"server", "browser", "site"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def server():
    with running_server() as started:
        yield started


@pytest.fixture(scope="module")
def site():
    with running_site() as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while it is open, Playwright holds the main thread's event loop."""
    with chromium() as started:
        yield started


@pytest.fixture
def user(browser, server):
    """A first visit, in a browser profile of its own. Any console error fails the test."""
    with Visitor(browser, server.url) as visitor:
        yield visitor
    assert visitor.errors == []


@pytest.fixture
def guest(browser, site):
    """The same at the static site."""
    with Visitor(browser, site) as visitor:
        yield visitor
    assert visitor.errors == []


@pytest.fixture
def phone(browser, server):
    with Visitor(browser, server.url, **PHONE) as visitor:
        yield visitor
    assert visitor.errors == []
