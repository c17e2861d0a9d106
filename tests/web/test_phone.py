"""The page on a small touch screen."""

from browsing import expect, greedy_game
from support import board_text, position_text

import azul_fast as az

# Whether an element is on the screen with nothing over it, such as the bar of buttons.
SHOWS = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
FOUR = az.Record(players=4, events=greedy_game(az.Rules(players=4)).events[:4])


def shows(user, selector):
    user.until(selector)
    user.page.wait_for_function(SHOWS, arg=user.find(selector).first.element_handle())


def scroll_to_the_end(user):
    user.page.evaluate("scrollTo(0, document.body.scrollHeight)")


def test_a_double_tap_on_a_wall_space_places_one_tile(phone):
    board = board_text(0, lines="R/-/-/-/-")
    start = az.parse_position(position_text(board, board, variant="gray"))
    phone.open(az.Record("gray", start=start), levels=[0, 0])
    # The worst case: the next player's space has come under the finger by the second tap.
    phone.page.evaluate("""() => {
        addEventListener("click", async (tap) => {
            const next = () => document.querySelector('#play [data-seat="1"] [data-move="T13"]');
            while (!next()) await new Promise(requestAnimationFrame);
            const second = new MouseEvent("click", tap);
            Object.defineProperty(second, "timeStamp", {value: tap.timeStamp + 200});
            next().dispatchEvent(second);
            document.body.dataset.tapped = "twice";
        }, {once: true});
    }""")
    phone.find('.open[data-move="T13"]').tap()
    phone.until_anywhere("[data-tapped]")
    assert phone.download().events == ("T13",)
    phone.find('.open[data-move="T11"]').tap()
    phone.sees(start.play("T13").play("T11"))


def test_boards_keep_their_places_and_tiles_are_a_finger_wide(phone):
    phone.open(FOUR, levels=[0, 0, 0, 0])
    for tab in ("Play", "Analyse"):
        phone.tab(tab)
        sizes = phone.find(".offer").evaluate_all("all => all.map((tile) => tile.offsetWidth)")
        assert min(sizes) >= 44
        for _ in range(3):
            tops = [seat.bounding_box()["y"] for seat in phone.find(".seat").all()]
            assert tops == sorted(tops)
            phone.page.keyboard.press("ArrowLeft")
        phone.page.keyboard.press("End")


def test_a_move_brings_the_board_and_then_the_factories_on_screen(phone):
    phone.open(FOUR, levels=[0, 0, 0, 0])
    phone.find(".offer").first.tap()
    shows(phone, '[data-seat="3"] .floor.open')
    shows(phone, ".status strong")
    phone.find(".floor.open").tap()
    shows(phone, ".offer")


def test_hints_side_lines_and_new_games_land_on_screen(phone):
    phone.open(FOUR, levels=[0, 0, 0, 0])
    scroll_to_the_end(phone)
    phone.press("Hint")
    shows(phone, ".status .move")
    shows(phone, ".offer.hint")

    scroll_to_the_end(phone)
    phone.new_game([0, 0])
    assert phone.page.evaluate("scrollY") == 0
    phone.play()
    phone.press("Analyse this position")
    phone.is_in("Analyse")
    phone.press("Step back")
    phone.play(choice=-1)
    shows(phone, ".branch .link")
    expect(phone.find(".branch")).to_contain_text("side line")
