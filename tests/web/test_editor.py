"""The editor keeps a position, and shows what is wrong with it."""

from urllib.parse import quote

import pytest
from browsing import expect, greedy_game
from support import MIDGAME, board_text, table

import azul_fast as az


def text(user):
    return user.find(".position textarea").input_value()


def paste(user, position):
    user.find(".position textarea").fill(position)
    user.press("Load")
    expect(user.page.get_by_role("button", name="Copy link")).to_be_visible()


def test_a_set_up_outlasts_play_analysis_and_a_finishing_review(user):
    user.open(az.Record(events=greedy_game().events[:3]), levels=[0, 0])
    user.tab("Edit")
    assert az.parse_position(text(user)).round == 1
    user.press("Add a tile to the center")
    mine, held = text(user), []

    user.tab("Play")
    user.play()
    user.tab("Edit")
    assert text(user) == mine
    user.tab("Play")
    user.press("Analyse this position")
    user.is_in("Analyse")
    user.press("Step back")
    user.tab("Edit")
    assert text(user) == mine

    user.page.route("**/api/search/review", lambda request: held.append(request))
    user.tab("Play")
    user.press("Review the game so far")
    user.until("progress")
    user.tab("Edit")
    held[0].continue_()
    user.tab("Review")
    user.until(".graph")
    user.tab("Edit")
    user.reload()
    assert text(user) == mine

    user.press("Copy from Play")
    assert text(user) != mine
    user.tab("My games")
    user.row("Position").get_by_role("button", name="Open").click()
    assert text(user) == mine


@pytest.mark.parametrize("screen", ["user", "phone"])
@pytest.mark.slow
def test_the_plus_of_the_center_stays_put(request, screen):
    user = request.getfixturevalue(screen)
    user.visit()
    user.tab("Edit")
    user.press("Clear all")
    user.press("Add a tile to the center")
    box = user.page.get_by_role("button", name="Add a tile to the center").bounding_box()
    for _ in range(17):
        user.page.mouse.click(box["x"] + 20, box["y"] + 20)
    for _ in range(3):
        user.page.keyboard.press("Enter")
    expect(user.find(".judgement")).to_contain_text("the table has 21 tiles")
    user.page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert text(user).split()[5] == "*" + "B" * 22


FAULTS = {
    "factory": (("BBYR", "BBYRR"), '.factory[data-source="1"]', "factory 1 has 5 tiles"),
    "line": ((":-/KK/", ":-/KKK/"), '[data-seat="1"]', "Player 2 lines: line 2 has 3 tiles"),
    "bag": (("8,7,9,8,8", "20,7,9,8,8"), ".card:has(.bag)", "Bag: it can hold at most"),
}


@table(FAULTS, ("change", "part", "message"))
def test_an_impossible_position_reaches_the_board_outlined(user, change, part, message):
    user.context.grant_permissions(["clipboard-read", "clipboard-write"])
    position = MIDGAME.replace(*change)

    def shows_the_fault():
        user.is_in("Edit")
        expect(user.find(".judgement.problem")).to_contain_text(message)
        expect(user.find(part)).to_contain_class("faulty")
        assert text(user) == position

    user.page.goto(f"{user.url}#position={quote(position)}")
    shows_the_fault()
    user.press("Clear all")
    paste(user, position)
    shows_the_fault()
    user.press("Copy link")
    link = user.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{user.url}#position={position.replace(' ', '+')}"


@pytest.mark.parametrize("floor", [0, 9])
def test_the_bag_is_the_same_whether_or_not_a_rule_is_broken(user, floor):
    user.visit()
    user.tab("Edit")
    boards = f"{board_text(floor=floor)} {board_text()}"
    for factory, given, bag, whole in [
        ("-", "?", "20,20,18,20,20", True),
        ("-", "1,2,3,4,5", "1,2,3,4,5", False),
        ("-", "20,20,18,20,20", "20,20,18,20,20", True),
        ("BB", "?", "0,0,0,0,0", False),
    ]:
        paste(user, f"classic 1 p1 p1 {factory}/-/-/-/- RR {given} {boards}")
        assert text(user).split()[6] == bag
        expect(user.page.get_by_label("Every unseen tile")).to_be_checked(checked=whole)
        expect(user.find(".judgement.problem")).to_have_count(floor // 9)


def test_the_marker_lies_on_its_holders_floor(user):
    user.visit()
    user.tab("Edit")
    dealt = text(user)

    def floors():
        return [board.floor for board in az.parse_position(text(user)).boards]

    user.press("First-player marker: here")
    assert floors() == [1, 0]
    user.find(".fields").get_by_label("First-player marker").select_option(label="Player 2")
    assert floors() == [0, 1]
    expect(user.find('[data-seat="1"] .floor .marker')).to_be_visible()
    user.press("First-player marker: taken")
    assert floors() == [0, 0]
    for _ in range(3):
        user.press("Undo")
    assert text(user) == dealt
    user.press("Redo")
    assert floors() == [1, 0]


def test_fewer_players_and_back_keeps_the_last_board(user):
    states = greedy_game(az.Rules(players=4), until_round=3).states()
    state = next(s for s in states if s.round == 2 and s.to_move == 3 and not s.marker_in_center)
    user.visit()
    user.tab("Edit")
    paste(user, str(state))
    user.find(".fields").get_by_label("First-player marker").select_option(label="Player 4")
    position = text(user)
    for players in (3, 2, 4):
        user.find(".fields").get_by_label("Players").select_option(label=f"{players} players")
        expect(user.find(".seat")).to_have_count(players)
        user.reload()
    assert text(user) == position
