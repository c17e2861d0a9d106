"""A review stays until another is finished, and so does the list of a file's games."""

import json
import re
from fractions import Fraction

from browsing import expect, greedy_game
from support import TESTS, board_text, position_text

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


def test_a_record_comes_back_as_it_went_in(user):
    odd = az.Record(events=GAMES[0].events, names=["\ud800", "é"], extra={"n": 10**30})
    user.visit()
    user.tab("Review")
    user.page.route("**/api/search/review", lambda request: None)
    samples = az.read_records(TESTS / "samples" / "records-1.jsonl")
    for record in (odd, *(one for one in samples if len(one.events) > 1)):
        user.upload(record.to_json().encode("utf-16"))
        user.sees(record.final_state)
        assert user.download().to_dict() == record.to_dict() | {
            "scores": [*record.final_state.scores]
        }


def test_the_solved_odds_stand_before_the_last_deal(user):
    case = json.loads((TESTS / "cases" / "last-deal-exact.jsonl").read_text().splitlines()[0])
    state = az.parse_position(case["position"])
    dealt = state.deal(deal := state.sample_deal(1))
    move = dealt.format_action(dealt.legal_actions()[0])
    review(user, az.Record(events=[f"deal {deal}", move], start=state).to_json())
    user.press("First position")
    for _ in ("in Review", "in Analyse"):
        odds = user.find(".odds")
        expect(odds).to_contain_text(f"All {case['deals']} possible deals proven")
        expect(odds.locator("h3")).to_have_text("Solved odds")
        expect(odds.locator("b").first).to_have_text(
            f"{float(Fraction(case['first_seat_share'])):.0%}"
        )
        user.tab("Analyse")

    sampled = next(s for s in greedy_game().states() if s.round == 5)
    user.visit(sampled)
    expect(user.find(".odds .error").first).to_have_text(re.compile(r"± \d+\.\d"))
    expect(user.find(".odds")).to_contain_text(re.compile(r"\d+ deals tried and \d+ proven"))
    user.visit(az.Rules().initial_state())
    expect(user.find(".engine")).not_to_contain_text("odds")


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
