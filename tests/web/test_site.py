"""The static site, in a subfolder of a plain file server. No Python answers its page."""

import json

import pytest
from browsing import PATIENCE, SITE, Visitor, expect, greedy_game, legal_moves, running_site
from support import MIDGAME, TESTS

import azul_fast as az

RECORD = az.Record(events=greedy_game().events[:4], names=["<b>Ana</b>", "é"], extra={"n": 10**30})
NETWORKS = len(list((SITE / "weights").glob("*.bin")))
KEPT = """async ([networks, patience]) => {
    const deadline = performance.now() + patience;
    await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0]);
    while ((await cache.keys()).filter(({url}) => url.endsWith(".bin")).length < networks) {
        if (performance.now() > deadline) throw new Error("the networks are not kept");
        await new Promise(resolve => setTimeout(resolve, 50));
    }
}"""


def test_a_whole_game_by_clicking_and_its_review(guest):
    guest.with_fixed_deals()
    guest.visit()
    guest.play_to_the_end()
    assert guest.shows_what_replay_does()["winners"]
    guest.review_quickly()
    guest.tab("My games")
    guest.press("Leaks")
    expect(guest.find(".totals")).to_contain_text("of 1games won")


def test_a_review_is_the_same_as_pythons(guest):
    guest.visit()
    guest.tab("Review")
    guest.upload(RECORD.to_json())
    guest.until(".graph")
    expect(guest.find(".seat h3").first).to_have_text(RECORD.names[0])
    assert guest.download().to_dict() == RECORD.to_dict() | {"scores": [0, 0]}
    (game,) = guest.games()
    moves = az.review(RECORD, seed=0).moves
    found = game["reviews"][0]["result"]["moves"]
    assert [(m["best"], m["loss"], m["why"]) for m in found] == [
        (m.best, m.loss, m.why) for m in moves
    ]


def test_moves_show_while_the_engine_thinks_and_the_editor_judges(guest):
    guest.visit(MIDGAME)
    for _ in range(3):
        guest.until(".engine:has(.working) .candidates")
        guest.play()
    guest.tab("Edit")
    guest.find('[data-seat="0"]').get_by_label("Line 1, space 1").click()
    guest.find(".editing").get_by_label("Score of Player 2").fill("3")
    guest.find("textarea").fill(MIDGAME.replace("BBYR", "BBYRR"))
    guest.press("Load")
    expect(guest.find(".judgement")).to_contain_text("factory 1 has 5 tiles")


def test_records_read_as_people_save_them_and_faults_are_named(guest):
    guest.visit()
    guest.tab("Review")
    guest.find(".picker").get_by_label("Effort").select_option(label="Quick")
    good, fields = RECORD.to_json(), RECORD.to_dict()
    for data in (
        f"\ufeff{good}\r\n\r\n".encode(),
        good.encode("utf-16"),
        json.dumps([fields], indent=2),
        f"```json\n{json.dumps(fields | {'variant': ' Classic'}, indent=2)}\n```",
    ):
        guest.upload("{")
        expect(guest.find(".picker .message")).to_contain_text("line 1: this is not a record")
        guest.upload(data)
        expect(guest.find(".picker .message")).to_be_empty()
        assert guest.download().events == RECORD.events

    faults = {
        "scores differ": {"scores": [1, 2]},
        "event 2: ": {"events": [RECORD.events[0], "9B9"]},
        "names must be 2": {"names": "ab"},
        "variant or its number": {"variant": "constructor"},
        "not a position of its variant": {"variant": "gray", "start": MIDGAME, "events": []},
        "expected a list": {"events": 7},
        "not a record of azul-fast/1": {"format": "azul-fast/2"},
    }
    guest.upload("\n".join([good, *(json.dumps(fields | change) for change in faults.values())]))
    expect(guest.find(".file .problem")).to_contain_text(list(faults))
    guest.upload((TESTS / "samples" / "log-1.txt").read_bytes(), "log.txt")
    expect(guest.find(".picker .message")).to_contain_text("“azul-fast serve” reads other formats")


@pytest.mark.slow
def test_every_edition_works_offline_once_loaded(browser):
    with running_site() as url:
        user = Visitor(browser, url)
        user.visit()
        user.page.evaluate(KEPT, [NETWORKS, PATIENCE * 1000])
    with user:
        user.context.set_offline(True)
        user.reload()
        user.new_game([0, 2], "Sintra")
        user.until(".offer")
        user.move(legal_moves(user.state)[0])
        expect(user.find('[data-seat="1"] .note')).to_contain_text("Last:")
        user.tab("Puzzles")
        expect(user.find(".task")).to_contain_text("Find the win")
        for variant in ("pavilion", "duel", "garden"):
            state = greedy_game(az.Rules(variant), until_round=2).final_state
            user.visit(state.seen_by(state.to_move))
            user.until(".candidates")
    assert user.errors == []
