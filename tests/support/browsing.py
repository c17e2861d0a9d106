"""The browser board's server, and a person at it, for the tests and the benchmarks."""

import io
import json
import re
import shutil
import threading
from contextlib import contextmanager, redirect_stdout
from copy import copy
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest
from support import TESTS, needs_extra

import azul_fast as az
from azul_fast._cli import main
from azul_fast._game.hidden import known_to_mover

SITE = TESTS.parent / "build" / "site"
PATIENCE = 30  # seconds
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Playwright's own waiting backs off to half a second, which adds up over a game.
UNTIL = """async ([selector, patience]) => {
    const deadline = performance.now() + patience;
    while (!document.querySelector(selector)) {
        if (performance.now() > deadline) throw new Error(`nothing matches ${selector}`);
        await new Promise(resolve => setTimeout(resolve, 5));
    }
}"""
TAKEN_BY = """async ([url, position, text]) => {
    const frame = await (await import(`${url}js/frames.js`)).firstFrame(position);
    const edition = (await import(`${url}js/editions/index.js`)).editionOf(frame);
    return edition.routes(frame.legal.find((move) => move.text === text), frame)[0].take;
}"""


@contextmanager
def running_site():
    """The folder that `make site` wrote, served by a plain file server from a subfolder."""
    if not (SITE / "index.html").exists():
        pytest.skip("needs the static site: make site")

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            _, inside, rest = path.partition("/games/azul/")
            return super().translate_path(rest if inside else "none")

        def log_message(self, *_):
            pass

    class Host(ThreadingHTTPServer):
        def handle_error(self, *_):
            """A page that closes hangs up on its downloads."""

    with Host(("127.0.0.1", 0), partial(Handler, directory=SITE)) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/games/azul/"
        finally:
            host.shutdown()


@contextmanager
def running_server(port=0):
    """The real server, by default on a free port, in a thread of this process."""
    needs_extra("fastapi", "web")
    needs_extra("uvicorn", "web")
    from azul_fast._web.server import Server

    ready = threading.Event()
    server = Server(port, lambda url: ready.set())
    thread = threading.Thread(target=server.serve_until_stopped, daemon=True)
    thread.start()
    try:
        assert ready.wait(PATIENCE)
        yield server
    finally:
        server.should_exit = True
        thread.join(PATIENCE)


@contextmanager
def chromium():
    api = needs_extra("playwright.sync_api", "test")
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("needs a browser: no chromium on PATH")
    api.expect.set_options(timeout=PATIENCE * 1000)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


def expect(locator):
    return needs_extra("playwright.sync_api", "test").expect(locator)


def greedy_game(rules=None, *, until_round=None, seed=1):
    """The record of a quick game, whole or up to the deal of a round."""
    game, agent = az.Game(rules or az.Rules(), seed=seed), az.make_agent("greedy")
    agent.reset(1)
    while not game.state.is_over and game.state.round != until_round:
        game.push(agent.choose(game.state, az.Limit()))
    return game.record()


def stored_game(record, levels=None, real_deals=False):
    """A record as My games stores it: an analysis or, with levels, a game for Play."""
    return {
        "version": 2,
        "id": "seeded",
        "kind": "play" if levels else "analysis",
        "title": None,
        "created": 1,
        "changed": 1,
        "start": str(next(record.states())),
        "names": record.names,
        "extra": "{}",
        "main": record.events,
        "sides": [],
        "undone": [],
        "standing": None,
        "table": levels and {"levels": levels, "realDeals": real_deals, "seed": 1},
        "reviews": [],
    }


def legal_moves(state):
    return [state.format_action(action) for action in state.legal_actions()]


class Visitor:
    """Uses the page as a person would. `errors` gathers what the console shows."""

    def __init__(self, browser, url, **options):
        defaults = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.url, self.errors = url, []
        self.page = self.new_page()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()

    def new_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", self._note_request)
        return page

    def window(self):
        """The same person in another browser tab, which is open at the board."""
        other = copy(self)
        other.page = self.new_page()
        other.page.goto(self.url)
        other.ready()
        return other

    def with_fixed_deals(self):
        """For a page that is loaded once, since it draws its games' ids from the same series."""
        self.page.add_init_script(
            "let drawn = 0; crypto.getRandomValues = (words) => words.map(() => (drawn += 1))"
        )

    def ready(self):
        self.until_anywhere(".tab:not([hidden])")

    def reload(self):
        self.page.reload()
        self.ready()

    @contextmanager
    def outage(self, route="*"):
        """This page's requests fail, as they do while the server is down."""
        self.page.route(f"**/api/**/{route}", lambda request: request.abort())
        yield
        self.page.unroute(f"**/api/**/{route}")
        self.until_anywhere("#connection:empty")
        self.forgive_failed_requests()

    def forgive_failed_requests(self):
        self.errors[:] = [error for error in self.errors if "net::ERR_" not in error]

    def _note_request(self, request):
        if not request.url.startswith(self.url):
            self.errors.append(f"the page asked for {request.url}")

    def visit(self, position=None):
        self.page.goto(self.url + (f"#position={quote(str(position))}" if position else ""))
        if position:
            self.sees(position)
        else:
            self.until(".offer")

    def find(self, selector):
        """In the open tab."""
        return self.page.locator(".tab:not([hidden])").locator(selector)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        self.is_in(name)

    def is_in(self, name):
        self.until_anywhere(f"#{name.lower().split()[-1]}:not([hidden])")

    @property
    def state(self):
        return az.parse_position(self.find(".table").get_attribute("data-position"))

    def sees(self, position):
        self.until(f'[data-position="{position}"]')

    def leaves(self, position):
        self.until(f'.table:not([data-position="{position}"])')

    def until(self, selector):
        self.until_anywhere(f".tab:not([hidden]) :is({selector})")

    def until_anywhere(self, selector):
        self.page.evaluate(UNTIL, [selector, PATIENCE * 1000])

    def move(self, text):
        self.target_of(text).click()

    def target_of(self, text):
        """Click what the move takes, if anything, and return what plays it."""
        if re.fullmatch(r"[\dCLM][A-Z][\dF]|T\d\d", text):  # without asking, in an outage too
            take = text[0] != "T" and text[:2]
        else:
            take = self.page.evaluate(TAKEN_BY, [self.url, str(self.state), text])
        if take:
            self.find(f'[data-take="{take}"]').first.click()
        return self.find(f':is(.open, .offer)[data-move="{text}"]').first

    def play(self, count=1, choice=0):
        """Make some legal moves, and return the position that they lead to."""
        for _ in range(count):
            state = self.state
            self.move(move := legal_moves(state)[choice])
            self.sees(state := state.play(move))
        return state

    def play_to_the_end(self):
        """Click the moves of level 5 for seat 1. Returns how many rounds were explained."""
        agent, rounds = az.make_agent("level:5"), 0
        agent.reset(1)
        while True:
            self.until(".offer, .open, .inviting, .sheets")
            state = self.state
            if state.to_move is None:
                totals = self.find(".sheet .total b").all_inner_texts()
                assert tuple(map(int, totals)) == state.scores
                rounds += 1
                if state.is_over:
                    return rounds
                self.press(f"Deal round {state.round}")
            else:
                assert state.to_move == 0
                self.move(state.format_action(agent.choose(state, az.Limit())))
            self.leaves(state)

    def new_game(self, levels, game="Azul", names=(), real_deals=False):
        """A level of 0 is a person."""
        self.press("New game")
        dialog = self.page.get_by_role("dialog")
        dialog.get_by_label("Game").first.select_option(label=game)
        dialog.get_by_label("Players").select_option(label=f"{len(levels)} players")
        for seat, level in enumerate(levels, 1):
            dialog.get_by_label(f"Player {seat} is played by").select_option(index=level)
        for seat, name in enumerate(names, 1):
            dialog.get_by_label(f"Name of Player {seat}").fill(name)
        dialog.get_by_label("Deals").select_option(index=int(real_deals))
        self.press("Start")
        # A level may move in the old game meanwhile, so a change of position proves nothing.
        dialog.get_by_role("button", name="Start", exact=True).wait_for(state="hidden")
        if not real_deals:
            self.until(".factory, .place")

    def upload(self, data, name="game.jsonl"):
        data = data.encode() if isinstance(data, str) else data
        self.find("[type=file]").last.set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": data}
        )

    def download(self):
        with self.page.expect_download() as started:
            self.press("Download the game")
        (record,) = az.read_records(started.value.path())
        return record

    def shows_what_replay_does(self):
        """The scores on the boards against those of `azul-fast replay`, whose JSON it returns."""
        texts = self.find(".score .total").all_inner_texts()
        with self.page.expect_download() as started:
            self.press("Download the game")
        with redirect_stdout(io.StringIO()) as out:
            assert main(["replay", str(started.value.path()), "--json"]) == 0
        replayed = json.loads(out.getvalue())
        assert replayed["scores"] == [int(text.replace("\u2212", "-")) for text in texts]
        return replayed

    def review_quickly(self):
        """The game in Play."""
        self.tab("Review")
        self.find(".picker").get_by_label("Effort").select_option(label="Quick")
        self.press("The game in Play")
        self.until(".graph")

    def restore(self, *games):
        """Add stored games from a backup."""
        self.page.goto(self.url)
        self.tab("My games")
        self.upload(json.dumps({"version": 2, "games": games}), "backup.json")
        self.until(".games li")

    def open(self, record, levels=None, real_deals=False):
        """Start at the end of a record: in Analyse or, with levels, in Play."""
        self.restore(stored_game(record, levels, real_deals))
        self.press("Open")
        self.sees(known_to_mover(record.final_state))

    def games(self):
        """Everything in My games, the latest first. It leaves that tab open."""
        self.tab("My games")
        with self.page.expect_download() as started:
            self.press("Download all")
        return json.loads(started.value.path().read_text())["games"]

    def row(self, text):
        return self.find(".games li").filter(has_text=text)
