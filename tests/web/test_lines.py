"""The tree of moves: side lines, undo and redo, corrected deals, and the list that shows them."""

import pytest
from browsing import expect, greedy_game, legal_moves
from support import MIDGAME

import azul_fast as az

EVENTS = list(greedy_game(until_round=2).events)
DEAL = "deal BBYR/KKWW/BYRK/YYRW/BRKW"
IN_VIEW = """list => {
    const [box, row] = [list, list.querySelector("[aria-current=true]")].map(
        (element) => element.getBoundingClientRect());
    return list.scrollTop > 0 && row.top >= box.top && row.bottom <= box.bottom + 1;
}"""


def after(events):
    return az.Record(events=events).final_state


def test_branches_are_kept_promoted_and_deleted(user):
    user.open(az.Record(events=EVENTS[:4]))
    lines = []
    for move in [move for move in legal_moves(after(EVENTS[:3])) if move != EVENTS[3]][:2]:
        user.press("Step back")
        user.move(move)
        lines.append([*EVENTS[:3], move])
        user.sees(after(lines[-1]))
    user.reload()
    expect(user.find(".forks .move")).to_have_count(2)
    user.find(f'[data-fork="{lines[0][-1]}"]').click()
    user.sees(after(lines[0]))
    user.press("Promote")
    expect(user.find(".branch")).to_have_count(0)

    user.find(f'[data-fork="{lines[1][-1]}"]').click()
    user.press("Delete")
    user.press("Bring it back")
    user.sees(after(lines[1]))
    user.press("Delete")
    user.sees(after(EVENTS[:3]))
    user.reload()
    assert [(game["main"], game["sides"]) for game in user.games()] == [(lines[0], [EVENTS[:4]])]


def test_leaving_a_branch_of_an_engine_line_returns_to_that_line(user):
    user.visit(MIDGAME)
    user.find(".lead").first.click()
    user.leaves(MIDGAME)
    fork, line = user.state, user.download().events
    user.move(next(move for move in legal_moves(fork) if move != line[1]))
    user.leaves(fork)
    user.press("Leave it")
    user.sees(fork)
    assert user.download().events == line
    user.press("Leave it")
    user.sees(MIDGAME)
    user.find(f'[data-fork="{line[0]}"]').click()
    user.sees(fork)


def test_analysing_a_game_does_not_move_it_on(user):
    user.open(az.Record(events=EVENTS[:3]), levels=[0, 0])
    user.tab("Analyse")
    user.play(2)
    user.tab("Play")
    assert user.state == after(EVENTS[:3])
    expect(user.find(".panel")).to_contain_text("1 side line")


def test_undo_takes_back_the_move_on_view_and_redo_returns_it(user):
    user.open(az.Record(events=EVENTS[:9]), levels=[0, 0])
    user.find(".moves li > button:first-child").nth(5).click()
    user.press("Undo")
    user.sees(after(EVENTS[:5]))
    for _ in range(5):
        user.page.keyboard.down("u")  # all but the first repeat
    user.page.keyboard.up("u")
    assert user.state == after(EVENTS[:4])
    user.reload()
    user.page.keyboard.press("r")
    user.sees(after(EVENTS[:5]))
    user.press("Redo")
    user.sees(after(EVENTS[:9]))

    user.press("Undo")
    user.move(next(move for move in legal_moves(user.state) if move != EVENTS[8]))
    expect(user.page.get_by_role("button", name="Redo")).to_be_disabled()
    assert user.games()[0]["sides"] == [EVENTS[:9]]


@pytest.mark.parametrize("levels", [[0, 0], None], ids=["Play", "Analyse"])
def test_a_past_deal_is_corrected_and_keeps_the_moves_that_stay_legal(user, levels):
    moves = ["1B2", "2K2", "5W1", "4Y3"]
    user.open(az.Record(events=[DEAL, *moves], names=["Ana", "Bo"]), levels)
    dialog = user.page.get_by_role("dialog")

    def correct(factory, color, key, outcome):
        user.press("Edit the deal of round 1")
        dialog.locator(f'[data-source="{factory}"]').get_by_label(f"Remove {color}").click()
        user.page.keyboard.press(key)
        expect(dialog.get_by_role("status")).to_contain_text(outcome)
        user.press("Use this deal")

    correct(1, "red", "w", "Every later move stays legal")
    first = [DEAL.replace("BBYR", "BBYW"), *moves]
    user.sees(after(first))
    correct(5, "white", "k", "keeps 2 of 4 later moves. Next came 1 white from factory 5")
    second = [first[0].replace("BRKW", "BRKK"), *moves[:2]]
    user.sees(after(second))
    (game,) = user.games()
    assert (game["main"], game["sides"]) == (second, [first, [DEAL, *moves]])


@pytest.mark.parametrize("tab", ["Play", "Analyse", "Review"])
def test_the_current_move_stays_in_view(user, tab):
    user.open(greedy_game(until_round=4), levels=[0, 0])
    if tab == "Review":
        user.page.route("**/api/search/review", lambda request: None)
        user.press("Review the game so far")
        user.is_in(tab)
    else:
        user.tab(tab)
        user.play()
    moves = user.find('[aria-label="Moves"]')

    def in_view():
        user.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        return moves.evaluate(IN_VIEW)

    for _ in range(3):
        user.press("Step back")
        assert in_view()
    top = moves.evaluate("list => list.scrollTop")
    moves.locator('li:has(+ li > [aria-current="true"]) > :first-child').click()
    assert in_view()
    assert abs(moves.evaluate("list => list.scrollTop") - top) < 40
