"""My games: what is stored, what older releases stored, and storage that fails."""

import json

from browsing import Visitor, expect, greedy_game, stored_game
from support import MIDGAME, TESTS

import azul_fast as az

FIRST, SECOND = (
    json.loads((TESTS / "samples" / f"browser-{version}.json").read_text()) for version in (1, 2)
)
MARKUP = "<img src=x onerror=alert(1)>"
SAVE = "import('./js/store/library.js').then(({library}) => library.save())"


def with_local_storage(user, items):
    """Open the board with these items in the browser's storage."""
    user.page.add_init_script(
        f"sessionStorage.once ??= Boolean(Object.assign(localStorage, {json.dumps(items)}))"
    )
    user.page.goto(user.url)
    user.ready()


def slots():
    return {key: json.dumps(value) for key, value in FIRST.items()}


def local_keys(user):
    user.page.evaluate(SAVE)
    return {key for key in user.page.evaluate("Object.keys(localStorage)") if "/view/" not in key}


def limit_storage(user, size=None):
    """Chromium's own quota, or with no size its usual one. It holds while the session is open."""
    session = user.context.new_cdp_session(user.page)
    quota = {} if size is None else {"quotaSize": size}
    session.send("Storage.overrideQuotaForOrigin", {"origin": user.url.rstrip("/")} | quota)


def test_version_1_migrates_whole_and_fits_a_dark_phone(browser, server):
    with Visitor(browser, server.url, viewport={"width": 340, "height": 700}) as user:
        with_local_storage(user, slots())
        assert local_keys(user) == set()
        user.reload()
        for tab, part in [
            ("Play", '[aria-label="Board of Ana"] .note .move'),
            ("Analyse", '.moves:has(.side [aria-current="true"]) [data-fork="1Y2"] .move'),
            ("Edit", ".judgement.problem"),
            ("Review", ".graph"),
            ("My games", ".games li"),
        ]:
            user.tab(tab)
            user.until(part)
            assert user.page.evaluate("document.documentElement.scrollWidth") == 340
        expect(user.page.locator(".notice")).to_have_count(0)
        expect(user.page.locator(".effort")).to_have_text("Effort not recorded")
        expect(user.page.locator("html")).to_have_css("color-scheme", "dark")
        user.press("Switch between light and dark")
        expect(user.page.locator("html")).to_have_css("color-scheme", "light")
        games = {game["kind"]: game for game in user.games()}
    assert user.errors == []

    def record(game):
        return {key: game[key] for key in ("start", "names", "extra")} | {"events": game["main"]}

    play, analyse, edit, review = (
        FIRST[f"azul-fast/{slot}"] for slot in ("play", "analyse", "edit", "review")
    )
    assert record(games["play"]) == play["game"]
    assert games["play"]["table"] == {key: play[key] for key in ("levels", "realDeals", "seed")}
    assert record(games["analysis"]) == analyse["main"]
    assert games["analysis"]["sides"] == [analyse["game"]["events"]]
    assert games["setup"]["draft"] == edit["draft"]
    assert record(games["record"]) == review["game"]
    assert games["record"]["reviews"][0]["result"] == review["review"]


def test_version_2_opens_and_is_written_back_unchanged(user):
    user.restore(*SECOND["games"])
    user.reload()
    for kind, part in [
        ("play", ".table .offer"),
        ("analysis", ".forks .move"),
        ("setup", ".faulty"),
        ("record", ".graph"),
    ]:
        user.find(f'[data-kind="{kind}"]').get_by_role("button", name="Open").click()
        user.until(part)
        user.tab("My games")
    assert user.games() == SECOND["games"]


def test_what_cannot_be_read_is_kept_and_reported(user):
    illegal = slots()["azul-fast/play"].replace("deal ", "deal W")
    unreadable = {
        "azul-fast/analyse": "{cut sho",
        "azul-fast/edit": '{"version": 1, "draft": {}}',
        "azul-fast/review": '{"version": 7}',
        "azul-fast/play/unreadable/123": "set aside earlier",
    }
    with_local_storage(user, unreadable | {"azul-fast/play": illegal})
    user.until(".offer")
    expect(user.page.locator(".notice")).to_have_count(5)
    assert local_keys(user) == set()
    newer = {"id": "later", "version": 3, "moves": "?"}
    user.page.evaluate(
        "game => import('./js/store/database.js').then(({update}) => update(game.id, () => game))",
        newer,
    )
    user.reload()
    games = user.games()
    texts = {game["text"] for game in games if game["kind"] == "unreadable"}
    assert texts == {*unreadable.values(), json.dumps(newer, separators=(",", ":"))}
    (played,) = (game for game in games if game["kind"] == "play")
    assert played["main"] == json.loads(illegal)["game"]["events"]


def test_games_are_opened_renamed_downloaded_and_deleted(user):
    user.visit()
    user.new_game([0, 0], names=["Ana", "Bo"])
    state = user.play(2)
    user.new_game([0, 0, 0])
    user.tab("My games")
    expect(user.find(".games li")).to_have_count(2)
    expect(user.row("2 moves")).to_contain_text("Ana v Bo")
    user.row("2 moves").get_by_role("button", name="Rename").click()
    user.page.keyboard.type(f"{MARKUP}\n")
    user.reload()
    row = user.row(MARKUP)
    with user.page.expect_download() as started:
        row.get_by_role("button", name="Download").click()
    assert [record.final_state for record in az.read_records(started.value.path())] == [state]
    assert user.find("img").count() == 0
    row.get_by_role("button", name="Open").click()
    user.sees(state)

    user.tab("My games")
    row.get_by_role("button", name="Delete").click()
    user.press("Keep it")
    row.get_by_role("button", name="Delete").click()
    user.press("Yes, delete")
    user.reload()
    assert [len(game["names"]) for game in user.games()] == [3]


def test_a_backup_adds_to_a_game_and_a_broken_one_changes_nothing(user):
    events = list(greedy_game(until_round=2).events)
    user.restore(stored_game(az.Record(events=events[:3])))
    longer = stored_game(az.Record(events=events))
    user.upload(json.dumps({"games": [longer | {"id": "new"}, longer | {"main": 5}]}))
    expect(user.find(".problem")).to_contain_text("Game 2 of the backup cannot be read: its “main”")
    user.upload(json.dumps({"games": [longer]}))
    expect(user.find(".message")).to_contain_text("1 game, 0 of them new")
    assert [(game["main"], game["sides"]) for game in user.games()] == [(events[:3], [events])]


def test_full_storage_is_said_and_drops_nothing(user):
    limit_storage(user, 1)
    with_local_storage(user, slots())
    notice = user.page.locator(".notice")
    expect(notice).to_contain_text("storage is full")
    assert slots().keys() - local_keys(user) == {"azul-fast/page"}
    user.move("2BF")
    user.until(".moves li:nth-child(5)")  # both levels have replied
    state = user.state
    with user.page.expect_download() as started:
        user.press("Download all games")
    assert len(json.loads(started.value.path().read_text())["games"]) == 4

    user.page.on("dialog", lambda warning: warning.accept())
    user.reload()
    user.sees(state)
    expect(notice).to_contain_text("storage is full")
    limit_storage(user)
    user.press("Undo")
    user.press("Redo")
    expect(notice).to_have_count(0)
    assert local_keys(user) == set()
    user.reload()
    user.sees(state)
    assert len(user.games()) == 4


def test_the_board_works_with_storage_switched_off(user):
    user.page.add_init_script("""for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {get() { throw new DOMException("denied"); }})""")
    user.visit(MIDGAME)
    expect(user.page.locator(".notice")).to_contain_text("switched off")
    user.play()
    assert [len(game["main"]) for game in user.games()] == [1]
