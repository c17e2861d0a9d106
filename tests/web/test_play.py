"""Playing, in a real browser."""

from browsing import Visitor, expect
from support import MIDGAME, board_text, position_text

import azul_fast as az

DEAL = "BBBY/RKKW/WBYR/KYYR/WBRK"


def test_a_whole_game_by_clicking(user):
    user.visit()
    rounds = user.play_to_the_end()
    record = user.download()
    assert record.final_state == user.state
    assert (record.final_state.round, record.names) == (rounds, ("You", "Level 3"))
    expect(user.find(".status")).to_contain_text(f"with {max(record.scores)} points")


def test_a_four_player_game(user):
    user.visit()
    user.new_game([0, 1, 1, 2], "Crystal Mosaic 2")
    expect(user.find(".factory")).to_have_count(9)
    user.play_to_the_end()
    record = user.download()
    assert (record.rules, record.final_state.is_over) == (az.Rules("mosaic-2", 4), True)
    assert record.names == ("You", "Level 1 A", "Level 1 B", "Level 2")


def test_a_gray_wall_placement(user):
    board = board_text(5, "R..../...B./...../...../.....")
    state = az.parse_position(position_text(board, variant="gray", center="RR"))
    user.visit(state)
    user.press("Play from here")
    user.press("Start")
    user.page.locator("#play").wait_for()
    user.move("CR2")
    expect(user.find(".wall .open")).to_have_text(["+1", "+2", "+2"])
    user.move("T23")
    user.sees(state.play("CR2").play("T23"))
    expect(user.find(".sheet").first).to_contain_text("row 2, column 3 scores 2")


def test_hint_last_move_reload_and_undo(user):
    user.visit()
    start = user.state
    user.press("Hint")
    user.find(".offer.hint").first.click()
    user.find(".open.hint").click()
    expect(user.find('[data-seat="1"] .note')).to_contain_text("Last:")
    record = user.download()
    assert len(record.events) == 3
    user.page.reload()
    user.sees(record.final_state)
    user.press("Step back")
    expect(user.find(".status")).to_contain_text("looking back")
    user.press("Return to the game")
    user.press("Undo")
    user.sees(start)


def test_people_follow_a_real_table_by_keyboard(user):
    user.visit()
    user.new_game([0, 0], names=["Ana", "Bo"], real_deals=True)
    keys = user.page.keyboard
    user.page.get_by_role("dialog", name="The deal of round 1").wait_for()
    keys.type(DEAL.replace("/", "").lower())
    user.page.get_by_role("button", name="Remove blue").first.click()
    expect(user.page.get_by_role("dialog")).to_contain_text("1 tile to go")
    keys.type("w")
    expect(user.page.get_by_role("button", name="Use this deal")).to_be_focused()
    keys.press("Enter")
    state = az.Rules().initial_state().deal("WBBY/RKKW/WBYR/KYYR/WBRK")
    user.sees(state)

    user.page.get_by_role("button", name="Take 2 blue from factory 1").focus()
    for key in ("Enter", "Tab", "Enter"):
        keys.press(key)
    user.sees(state := state.play("1B2"))
    expect(user.find(".status strong")).to_have_text("Bo to move")
    expect(user.page.get_by_role("button", name="Take 1 red from factory 2")).to_be_focused()
    keys.press("Enter")
    keys.press("f")
    user.sees(state.play("2RF"))
    keys.press("u")
    user.sees(state)


def test_tiles_glide_unless_motion_is_reduced(browser, server):
    with Visitor(browser, server.url, reduced_motion="no-preference") as user:
        user.page.add_init_script(
            "Element.prototype.animate = () => window.glides = (window.glides ?? 0) + 1"
        )
        user.visit(MIDGAME)
        user.move("1B1")
        user.leaves(MIDGAME)
        assert user.page.evaluate("glides") == 2
        user.page.emulate_media(reduced_motion="reduce")
        user.press("Step back")
        user.press("Step forward")
        assert user.page.evaluate("glides") == 2
    assert user.errors == []


def test_a_closed_line_says_why(user):
    user.visit(MIDGAME)
    user.find('[data-take="1B"]').first.click()
    user.find('[data-move="1B5"]').click()
    expect(user.find(".status")).to_contain_text("Line 5 already holds red.")
    assert str(user.state) == MIDGAME
