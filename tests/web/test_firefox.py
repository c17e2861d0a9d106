"""A short path in Firefox. Playwright drives only its own build of it, hence Marionette."""

import shutil
import subprocess
import time
from functools import partial

import pytest
from browsing import PATIENCE, UNTIL, legal_moves
from support import needs_extra

import azul_fast as az

OPEN = ".tab:not([hidden])"


@pytest.fixture
def firefox(tmp_path):
    marionette = needs_extra("marionette_driver.marionette", "test")
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        pytest.skip("needs a browser: no firefox on PATH")
    # With port 0, Firefox takes a free one and writes its number into the profile.
    (tmp_path / "user.js").write_text('user_pref("marionette.port", 0);')
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = tmp_path / "MarionetteActivePort", time.monotonic() + 3 * PATIENCE
            while not (port.exists() and port.read_text()):
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.05)
            driver = marionette.Marionette("127.0.0.1", int(port.read_text()))
            driver.start_session()
            driver.timeout.script = 2 * PATIENCE
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def found(firefox, selector):
    firefox.execute_script(f"return ({UNTIL})(arguments)", [selector, PATIENCE * 1000])
    return firefox.find_element("css selector", selector)


def test_the_static_site_sets_a_puzzle(site, firefox):
    firefox.navigate(site)
    found(firefox, "#tab-puzzles").click()
    found(firefox, "#puzzles .offer")
    assert "Find the win" in found(firefox, ".task").text


def test_playing_in_two_windows_reloading_and_analysing(server, firefox):
    find = partial(found, firefox)

    def sees(state):
        find(f'{OPEN} [data-position="{state}"]')

    def play():
        find(f"{OPEN} .offer")
        state = az.parse_position(find(f"{OPEN} .table").get_attribute("data-position"))
        move = legal_moves(state)[0]
        find(f'{OPEN} [data-take="{move[:2]}"]').click()
        find(f'{OPEN} [data-move="{move}"]').click()
        sees(state := state.play(move))
        return state

    firefox.navigate(server.url)
    find("#play .bar .primary").click()
    find('[aria-label="Player 2 is played by"] option').click()
    find("dialog .primary").click()
    find('#play [aria-label="Board of Player 2"]')
    state, first = play(), firefox.current_window_handle

    firefox.switch_to_window(firefox.open(type="tab")["handle"])
    firefox.navigate(server.url)
    sees(state)
    state = play()
    firefox.switch_to_window(first)
    sees(state)
    firefox.refresh()
    sees(state)

    find("#tab-analyse").click()
    find("#analyse .lead").click()
    find("#analyse .side")
    find("#tab-games").click()
    assert "2 moves" in (row := find(".games li").text)
    assert "1 side line" in row
    assert firefox.find_elements("css selector", ".notice") == []
