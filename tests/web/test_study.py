"""Analysing, editing and reviewing, in a real browser."""

from browsing import expect
from support import MIDGAME, board_text, position_text

import azul_fast as az

ENDING = (
    "classic 5 p1 p2 -/-/-/-/- BBYYR 0,0,0,0,0 43:BYRK./WBYR./KWBY./...BY/.R.W.:W/KK/RRR/-/-:0 "
    "37:.YRKW/.BYRK/.WB../.K.../.R...:B/WW/KKK/YYY/KK:4"
)
MARKUP = "<img src=x onerror=alert(1)>"


def text_box(user):
    return user.find(".position textarea")


def test_editing_and_solving_a_position(user):
    user.visit()
    user.tab("Edit")
    user.press("Clear all")
    first = user.find('[data-seat="0"]')
    for column in range(4):
        first.locator(".wall button").nth(column).click()
    user.find(".editing").get_by_label("Score of Player 2").fill("3")
    first.get_by_label("Line 1, space 1").click()
    user.press("Add a tile to the center")
    expect(user.find(".judgement")).to_contain_text("line 1 holds blue, which its wall row already")
    expect(first).to_contain_class("faulty")
    expect(user.page.get_by_role("button", name="Analyse this position")).to_be_disabled()

    user.press("Paint white")
    first.get_by_label("Line 1, space 1").click()
    user.press("Analyse this position")
    boards = board_text(0, "BYRK./...../...../...../.....", "W/-/-/-/-"), board_text(3)
    state = az.parse_position(position_text(*boards, round=1, center="*B"))
    user.sees(state)
    margin = az.solve(state).lower
    expect(user.find(".verdict")).to_contain_text(f"Proven: a win for Player 1 by {margin} points")
    expect(user.find(".margin.exact").first).to_contain_text(f"+{margin}")


def test_a_real_deal_in_the_editor(user):
    user.visit()
    user.tab("Edit")
    user.press("Enter a real deal")
    user.page.get_by_role("dialog").wait_for()
    user.page.keyboard.type("bbyrkkwwbyrkyyrwbrk")
    user.press("Add white")
    user.press("Use this deal")
    dealt = az.Rules().initial_state().deal("BBYR/KKWW/BYRK/YYRW/BRKW")
    expect(text_box(user)).to_have_value(str(dealt))


def test_stepping_through_a_line_and_back(user):
    user.visit(ENDING)
    expect(user.find(".margin.exact")).to_have_count(5)
    user.find(".lead").first.click()
    user.leaves(ENDING)
    user.page.keyboard.press("End")
    expect(user.find(".status strong")).to_contain_text("Player 1 wins")
    first, second = user.state.scores
    assert first - second == 18
    user.press("Leave it")
    user.sees(ENDING)


def test_links_and_unreadable_positions(user):
    user.context.grant_permissions(["clipboard-read", "clipboard-write"])
    user.visit(MIDGAME)
    user.press("Copy link")
    expect(user.find(".position .message")).to_contain_text("copied")
    link = user.page.evaluate("navigator.clipboard.readText()")

    moved = user.play()
    user.page.goto(link)
    user.sees(MIDGAME)
    user.press("Go back to it")
    user.sees(moved)
    user.page.goto(f"{user.url}#position=chess")
    expect(user.find(".position .problem")).to_contain_text("Not loaded")
    expect(user.page.get_by_role("button", name="Copy link")).to_have_count(0)
    assert user.state == moved
    user.press("Discard the text")
    expect(text_box(user)).to_have_value(str(moved))


def test_reasons_name_the_players(user):
    user.visit()
    why = "Denies Seat 1 the red; Seat 1 reaches it; Seat 1's floor and Seat 2's; Seat 2 drops 1."
    named = user.page.evaluate(
        "async (why) => (await import('./js/words.js')).reasonWords(why, ['You', 'Bo'])", why
    )
    assert named == "Denies you the red; you reach it; your floor and Bo's; Bo drops 1."


def planted_blunder():
    """The end of a game between strong levels, in which one move throws many tiles away."""
    game, agent, planted = az.Game(az.Rules(), seed=3), az.make_agent("level:6"), None
    agent.reset(1)
    while not game.state.is_over:
        state = game.state
        if planted is None and state.round >= 3 and len(state.center) >= 7:
            planted = len(game.events)
            game.push(f"C{max('BYRKW', key=state.center.count)}F")
        else:
            game.push(agent.choose(state, az.Limit()))
    states = list(game.record().states())
    first, events = planted - 4, game.events[planted - 4 : planted + 8]
    return az.Record(events=events, start=states[first], names=[MARKUP, "Bo"]), 4


def test_reviewing_an_uploaded_record(user):
    record, planted = planted_blunder()
    states = list(record.states())
    user.visit()
    user.tab("Review")
    user.upload(record.to_json())
    graph = user.find(".graph")
    user.sees(states[planted])  # it opens on the worst move
    expect(user.find(".step")).to_contain_text("Blunder")
    expect(user.find(".list li button").first).to_have_attribute("aria-current", "true")
    expect(user.find(".seat h3").first).to_have_text(MARKUP)
    assert user.find("img").count() == 0

    graph.click(position={"x": 2, "y": 50})
    user.sees(states[0])
    graph.locator("circle.blunder").first.click()
    user.leaves(states[0])
    expect(user.find(".step")).to_contain_text("Blunder")
    user.press("All moves")
    moves = sum(not state.needs_deal for state in states[:-1])
    expect(user.find(".moves .aside > *")).to_have_count(moves)

    user.upload("{not a record", "notes.txt")
    expect(user.find(".picker .problem")).to_contain_text("notes.txt, line 1")
    user.upload(b" " * 3_000_000)
    expect(user.find(".picker .problem")).to_contain_text("the limit is 2 MB")
    user.page.reload()
    graph.wait_for()
    assert user.download().events == record.events
    user.press("Explore the best line")
    expect(user.find(".branch")).to_contain_text("side line")


def test_reviewing_a_typed_log_shows_the_luck_of_its_deal(user):
    user.visit()
    user.tab("Review")
    user.find(".picker").get_by_label("Effort").select_option(label="Quick")
    user.press("Paste a record")
    user.find("textarea").fill(f"classic 2\ndeal BBYR/KKWW/BYRK/YYRW/BRKW\n3 blue 2 # {MARKUP}")
    user.press("Review this text")
    user.press("Luck and totals")
    row = user.find(".figures tr").filter(has_text="Round 1 deal")
    first, second = (
        float(text.replace("\u2212", "-")) for text in row.locator("td").all_inner_texts()
    )
    assert first == -second
