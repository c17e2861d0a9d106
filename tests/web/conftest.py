"""One server and one browser for every test."""

import pytest
from browsing import Visitor, chromium, running_server


@pytest.hookimpl(tryfirst=True)  # ahead of the selection by -m
def pytest_collection_modifyitems(items):
    for item in items:
        if "server" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def server():
    with running_server() as started:
        yield started


@pytest.fixture(scope="package")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def user(browser, server):
    """A first visit, in a browser profile of its own. Any console error fails the test."""
    with Visitor(browser, server.url) as visitor:
        yield visitor
    assert visitor.errors == []
