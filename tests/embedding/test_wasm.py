"""The npm package: in Node.js, packed and installed, and in a page."""

import functools
import gzip
import http.server
import json
import re
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from browsing import chromium, expect
from building import EXAMPLES
from embedded import (
    NODES,
    RULES,
    SEED,
    analysis_of,
    label,
    move_of,
    odds_of,
    solution_of,
    to_search,
    untimed,
)
from support import MIDGAME, cases

import azul_fast as az

ROOT = EXAMPLES.parent
PACKAGE = ROOT / "build" / "wasm"
HERE = Path(__file__).parent

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not ((PACKAGE / "core.wasm").exists() and shutil.which("npm")),
        reason="needs Node.js, and the npm package: make wasm",
    ),
]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def ask(*requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    return list(map(json.loads, run("node", EXAMPLES / "engine.mjs", input=lines).splitlines()))


@pytest.mark.parametrize("rules", RULES, ids=label)
def test_searches_equal_pythons(rules):
    requests, expected = [], []
    for state in to_search(rules):
        common = {"position": str(state), "nodes": NODES, "seed": SEED, "top": 3}
        requests += [common | more for more in ({}, {"agent": "level:3"}, {"op": "analyze"})]
        expected += [{"move": move_of(state, agent)} for agent in ("best", "level:3")]
        requests.append(common | {"op": "solve"})
        expected += [analysis_of(state), solution_of(state)]
    assert list(map(untimed, ask(*requests))) == expected


def test_a_search_across_deals_equals_pythons():
    state = az.parse_position(cases("last-deal")[0]["position"])
    request = {"op": "analyze", "position": str(state), "nodes": 300_000, "seed": SEED, "top": 3}
    assert untimed(ask(request)[0]) == analysis_of(state, 300_000)


def test_the_example_survives_bad_requests():
    bad = [
        None,
        {"id": 1},
        {"position": MIDGAME, "agent": "cmd:ls"},
        {"position": MIDGAME, "op": 1},
    ]
    *errors, last = ask(*bad, {"id": 2, "position": MIDGAME, "nodes": 9})
    assert [set(answer) for answer in errors] == [{"id", "error"}] * len(bad)
    assert set(last) == {"id", "move"}


def test_the_example_plays_a_match():
    bot = f"cmd:node {EXAMPLES / 'engine.mjs'}"
    result = az.match(bot, "random", games=2, limit=az.Limit(nodes=200), seed=1, workers=1)
    assert (result.score, result.forfeits) == (1, ())


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A folder in which the packed tarball is installed."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    tarball = run("npm", "pack", "--silent", PACKAGE, cwd=folder).strip()
    assert tarball == f"azul-fast-{az.__version__}.tgz"
    run("npm", "install", "--offline", "--no-audit", "--no-fund", f"./{tarball}", cwd=folder)
    return folder


def test_the_installed_package(project):
    report = run("node", "--test", shutil.copy(HERE / "package.test.mjs", project), cwd=project)
    assert int(re.search(r"pass (\d+)", report)[1]) > len(az.VARIANTS)


def test_the_odds_equal_pythons(project):
    position = cases("last-deal-exact")[0]["position"]
    script = f"""const azul = await (await import("azul-fast")).load();
        const odds = await azul.solveDeals("{position}", {{ nodes: 200000, seed: {SEED}n }});
        console.log(JSON.stringify(odds));"""
    found = json.loads(run("node", "--input-type=module", "--eval", script, cwd=project))
    assert untimed(found) == odds_of(az.parse_position(position), 200_000)


@pytest.mark.parametrize("page", ["js/README.md", "docs/embedding.md"])
def test_the_documented_program_runs(project, page):
    program = re.search(r"```js\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]
    assert re.match(
        r"[1-5][BYRKW][1-5F]\b", run("node", "--input-type=module", input=program, cwd=project)
    )


def test_the_types(project):
    if not (compiler := ROOT / "node_modules" / ".bin" / "tsc").exists():
        pytest.skip("needs TypeScript: npm ci")
    options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"]
    assert run(compiler, *options, shutil.copy(HERE / "typed.mts", project), cwd=project) == ""


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.paths.add(self.path)


@pytest.fixture
def page(tmp_path):
    for folder in (PACKAGE, EXAMPLES / "web"):
        shutil.copytree(folder, tmp_path / folder.relative_to(ROOT))
    handler = functools.partial(QuietFiles, directory=tmp_path)
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server,
        chromium() as browser,
    ):
        server.paths, errors = set(), []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        opened = browser.new_page()
        opened.on("pageerror", lambda error: errors.append(error))
        opened.goto(f"http://127.0.0.1:{server.server_port}/examples/web/index.html")
        opened.fetched = server.paths
        yield opened
        server.shutdown()
    assert errors == []


def test_a_game_on_the_page_downloads_under_one_and_a_half_megabytes(page):
    assert len((EXAMPLES / "web" / "index.html").read_text("utf-8").splitlines()) < 100
    status = page.locator("#status")
    while True:
        expect(status).to_contain_text(re.compile("Pick a tile|Game over"))
        if "Game over" in status.inner_text():
            break
        page.locator("#table button").first.dispatch_event("click")
        page.locator("#moves button").first.dispatch_event("click")
    assert re.search(r"Engine: [1-9]\d+ points", page.locator("#boards").inner_text())
    assert [path for path in page.fetched if "weights" in path] == [
        "/build/wasm/weights/classic-2.bin"
    ]
    sizes = [len(gzip.compress((ROOT / path[1:]).read_bytes())) for path in page.fetched]
    assert sum(sizes) <= 1_500_000


def test_a_worker_reports_and_is_aborted(page):
    script = """async (position) => {
        const { background } = await import("/build/wasm/index.js");
        const [engine, stop] = [background(), new AbortController()];
        const onProgress = () => stop.abort("enough");
        const request = { seconds: 1e6, signal: stop.signal, onProgress };
        const caught = (promise) => promise.catch((error) => error.code ?? error);
        return Promise.all([
          caught(engine.analyze(position, request)),
          caught(engine.move("nonsense")),
          engine.solve(position, { nodes: 9 }).then((found) => found.outcome),
        ]);
    }"""
    position = str(to_search(az.Rules())[0])
    assert page.evaluate(script, position) == ["enough", "notation", "unknown"]
