"""A review stays until another is finished, and so does the list of a file's games."""

from browsing import expect, greedy_game
from support import board_text, position_text

import azul_fast as az

GAMES = [
    az.Record(events=greedy_game(seed=seed).events[:4], names=[name, "Bo"])
    for seed, name in enumerate(["Ana", "Cy"])
]


def review(user, *lines):
    user.visit()
    user.tab("Review")
    user.upload("\n".join(lines))
    user.until(".graph")


def test_reviewing_again_keeps_the_review_and_the_files_list(user):
    review(user, *(game.to_json() for game in GAMES))
    expect(user.find(".effort")).to_have_text("Normal effort")
    user.find(".picker").get_by_label("Effort").select_option(label="Quick")
    user.page.route("**/api/search/review", lambda request: None)
    user.press("Review again")
    user.until(".overview:has(.graph) progress")
    user.press("Stop")
    user.page.unroute("**/api/search/review")
    user.reload()
    expect(user.find(".effort")).to_have_text("Normal effort")
    user.press("Review again")
    expect(user.find(".effort")).to_have_text("Quick effort")

    user.upload(az.Record(events=GAMES[0].events[:1]).to_json(), "dealt.jsonl")
    expect(user.find(".picker .problem")).to_have_text("dealt.jsonl has no moves to review.")
    expect(user.find(".legend .name").first).to_have_text("Ana")
    expect(user.find(".file li")).to_have_count(2)
    assert [len(game["reviews"]) for game in user.games()] == [1]


def test_a_files_list_passes_a_broken_game_and_leaves_the_arrow_keys_to_the_board(user):
    review(user, GAMES[0].to_json(), "{broken", GAMES[1].to_json())
    expect(user.find(".file li").nth(1)).to_contain_text(
        "game.jsonl, line 2: the record is not valid"
    )
    user.find(".file button").last.click()
    expect(user.find(".legend .name").first).to_have_text("Cy")
    states = list(GAMES[1].states())
    for key, cursor in [("Home", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)]:
        user.page.keyboard.press(key)
        user.sees(states[cursor])

    user.page.route("**/api/search/review", lambda request: None)  # it is not reviewed twice
    user.find(".file button").first.click()
    expect(user.find(".legend .name").first).to_have_text("Ana")
    assert len(user.games()) == 2


def test_points_lost_in_a_decided_game_are_shown_apart(user):
    leader = board_text(90, "BYRK./...../...../...../.....", "W/-/-/-/-")
    start = az.parse_position(position_text(leader, round=5, center="RRRRB"))
    review(user, az.Record(events=["CRF", "CB1"], start=start).to_json())
    expect(user.find(".list")).to_contain_text("No move was bad enough")
    user.find(".apart + li button").click()
    user.sees(start)
    expect(user.find(".step")).to_contain_text("The game was decided")
    loss = az.solve(start).lower + az.solve(start.play("CRF")).lower
    user.press("Luck and totals")
    for label, points in [("Points lost", 0), ("Lost once decided", loss)]:
        cell = user.find(".figures tr").filter(has_text=label).locator("td").first
        expect(cell).to_have_text(f"{points:.1f}")
