"""What is typed outlasts errors, outages, Esc and reloads."""

import re

from browsing import expect
from support import MIDGAME

import azul_fast as az

DEAL = "BBYR/KKWW/BYRK/YYRW/BRKW"
KEYS = DEAL.replace("/", "").lower()


def at_the_deal(user):
    user.visit()
    user.new_game([0, 0], real_deals=True)
    dialog = user.page.get_by_role("dialog", name="The deal of round 1")
    dialog.wait_for()
    return dialog


def test_the_deal_dialog_keeps_its_tiles(user):
    dialog = at_the_deal(user)
    user.page.keyboard.type(KEYS[:7])
    user.page.keyboard.press("Escape")
    user.press("Enter a real deal")
    expect(dialog).to_contain_text("13 tiles to go")
    user.reload()
    user.press("Enter a real deal")
    with user.outage():
        user.page.keyboard.type(KEYS[7:])
        expect(dialog).to_contain_text("does not answer")
    expect(dialog).to_contain_text("The deal is complete")
    with user.outage():
        user.press("Use this deal")
        expect(dialog).to_contain_text("does not answer")
    user.press("Use this deal")
    user.sees(az.Rules().initial_state().deal(DEAL))


def test_the_keys_work_after_backspace_on_a_complete_deal(user):
    dialog, keys = at_the_deal(user), user.page.keyboard
    use = dialog.get_by_role("button", name="Use this deal")
    keys.type(KEYS)
    expect(use).to_be_focused()
    for missing in ("1 tile", "2 tiles"):
        keys.press("Backspace")
        expect(dialog).to_contain_text(f"{missing} to go")
    keys.type("yy")
    expect(use).to_be_focused()
    keys.press("Enter")
    user.sees(az.Rules().initial_state().deal(DEAL[:-2] + "YY"))


def test_the_new_game_dialog_keeps_its_choices(user):
    user.visit()
    dialog = user.page.get_by_role("dialog")
    user.press("New game")
    dialog.get_by_label("Game").first.select_option(label="Azul, gray wall")
    dialog.get_by_label("Name of Player 1").fill("Ana")
    user.page.keyboard.press("Escape")
    user.reload()
    user.press("New game")
    with user.outage():
        user.press("Start")
        expect(dialog).to_contain_text("does not answer")
    expect(dialog).not_to_contain_text("does not answer")
    user.press("Start")
    expect(user.find(".status")).to_contain_text(re.compile("Ana to move.*gray wall"))


def test_the_paste_boxes_keep_their_text(user):
    user.visit(MIDGAME)
    box = user.find("textarea")
    box.fill("classic 3 p2")
    user.press("Load")
    expect(user.find(".position .problem")).to_contain_text("missing")
    user.play()
    user.reload()
    expect(box).to_have_value("classic 3 p2")

    log = f"classic 2\ndeal {DEAL}\n2 blue 2"
    user.tab("Review")
    user.press("Paste a record")
    box.fill(log)
    user.press("Review this text")
    expect(user.find(".picker .problem")).to_contain_text("line 3")
    with user.outage():
        user.press("Review this text")
        expect(user.find(".picker .problem")).to_contain_text("does not answer")
    expect(box).to_have_value(log)
    user.reload()
    expect(box).to_have_value(log)


def test_help_explains_the_marker(user):
    user.visit()
    user.press("Help")
    expect(user.page.get_by_role("dialog")).to_contain_text(
        re.compile("first-player marker.*floor.*starts the next round")
    )


def test_messages_name_a_seat_as_the_screen_does(user):
    user.visit(MIDGAME)
    user.find("textarea").fill(MIDGAME.replace(" 9:", " p2:"))
    user.press("Load")
    expect(user.find(".position .problem")).to_contain_text(re.compile("Player 2 score.*'p2'"))
    user.tab("Review")
    user.upload(MIDGAME.replace(":-/KK/", ":-/KKK/"), "p1.txt")
    expect(user.find(".picker .problem")).to_contain_text("p1.txt, line 1: Player 2 lines")
