"""The Puzzles tab."""

import json

from browsing import Visitor, expect, legal_moves
from support import TESTS

import azul_fast as az

FILE = (TESTS / "samples" / "puzzles-1.jsonl").read_text()
FIRST, SECOND, _ = map(json.loads, FILE.splitlines())
START = az.parse_position(FIRST["position"])
LAST_CHIP = (
    "duel 5 p1 - p2 -/-/-/-/- *YT TTB/-/-/- X/K/RT/BK 2,0,1,3,3 R border,diagonals,specials -"
    " - - - 41:SKYB3/STYK2/SBKT2/WBTR4/SKBR4/WTYK1/WYRB2/SRTK2/SYRB2:YBKS../KSYT../B.KBK./R.S"
    "R../B...../..T...:T/KK/-/RRR/YYYY/-:1:Y:0 30:WKBR4/SBTR4/WTBY1/WBKT4/WRTK4/SRKY4/WRKY1/W"
    "YRT4/STBY2:.BBTK./T.SRYB/B..TRK/...K../..Y.../......:K/RR/RRR/BB/-/YYYY:0:K,BK,YK:0"
)


def open_the_file(user):
    user.visit()
    user.tab("Puzzles")
    user.upload(FILE, "<i>mine.jsonl")
    user.sees(START)
    expect(user.find(".task")).to_contain_text("From <i>mine.jsonl")


def win(user):
    """Play the solver's moves. The defence must concede no more than best play does."""
    while not (state := user.state).is_over:
        best = az.solve(state)
        user.move(state.format_action(best.best))
        user.leaves(state)
        user.until(".offer, .outcome.good")
        now = user.state
        scores = now.scores[state.to_move], now.scores[1 - state.to_move]
        assert (scores[0] - scores[1] if now.is_over else az.solve(now).lower) == best.lower


def test_a_puzzle_is_won_against_the_best_defence_and_remembered(user):
    open_the_file(user)
    expect(user.find(".task")).to_contain_text("Only one move wins")
    win(user)
    expect(user.find(".outcome")).to_have_text("Solved.")
    user.press("Next puzzle")
    user.sees(SECOND["position"])
    user.reload()
    user.sees(SECOND["position"])
    expect(user.find(".progress")).to_have_text("1 of 1 solved at the first try")

    backup = [game for game in user.games() if game["kind"] == "puzzle"]
    expect(user.find(".games li")).to_have_count(0)
    with Visitor(user.context.browser, user.url) as other:
        other.page.goto(user.url)
        other.tab("My games")
        other.upload(json.dumps({"version": 2, "games": backup}))
        other.tab("Puzzles")
        expect(other.find(".progress")).to_contain_text("1 of 1 solved")


def test_a_puzzle_plays_through_a_deal_that_is_certain(user):
    user.visit()
    user.tab("Puzzles")
    user.upload(json.dumps(FIRST | {"position": LAST_CHIP}))
    user.sees(LAST_CHIP)
    while not (state := user.state).is_over:
        user.move(state.format_action(az.solve(state).best))
        user.leaves(state)
        user.until(".offer, .open, .outcome.good")
    expect(user.find(".outcome")).to_have_text("Solved.")
    expect(user.find(".moves .deal")).to_have_count(1)


def test_stored_progress_opens(user):
    user.visit()
    user.tab("My games")
    user.upload((TESTS / "samples" / "browser-2-puzzle.json").read_bytes())
    user.tab("Puzzles")
    user.press("Azul, difficulty 1: Solved")
    user.sees(START)


def test_a_wrong_try_is_refuted_and_can_be_taken_back(user):
    open_the_file(user)
    wrong = next(move for move in legal_moves(START) if move not in FIRST["solutions"])
    user.move(wrong)
    expect(user.find(".outcome")).to_contain_text("That loses")
    user.until(".refutation .move")
    user.sees(START.play(wrong))
    user.page.keyboard.press("End")
    assert user.state.winners == (1 - START.to_move,)
    user.press("Try again")
    user.sees(START)
    user.press("Show a win")
    user.until(f'.hint[data-take="{FIRST["solutions"][0][:2]}"]')
    win(user)
    expect(user.find(".outcome")).to_have_text("Solved with help.")
    expect(user.find(".progress")).to_have_text("0 of 1 solved at the first try")


def test_puzzles_come_from_self_play_and_from_my_games(user):
    user.open(az.Record(events=FIRST["solutions"], start=START, names=["Ana", "Bo"]))
    user.tab("Puzzles")
    user.until(".offer")
    wins = [move for move in az.solve_moves(user.state, goal="outcome") if move.outcome == "win"]
    assert len(wins) in (1, 2)
    user.press("From my games")
    user.sees(START)
    expect(user.find(".task")).to_contain_text("From Ana v Bo")


def test_a_bad_file_is_named_and_the_puzzle_stays(user):
    open_the_file(user)
    for data, message in [
        (FILE + "{}", "Line 4 is not a puzzle"),
        ("", "empty"),
        (" " * 3_000_000, "the limit is 2 MB"),
        (json.dumps(FIRST | {"position": "chess"}), "unknown variant"),
    ]:
        user.upload(data)
        expect(user.find(".task .problem")).to_contain_text(message)
        assert user.state == START


def test_without_storage_it_says_so_and_offers_the_progress(user):
    user.page.add_init_script("indexedDB.open = () => { throw new DOMException('off'); }")
    open_the_file(user)
    user.press("Show a win")
    user.until(".hint")
    expect(user.page.locator(".notice")).to_contain_text("storage is full or switched off")
    with user.page.expect_download() as started:
        user.press("Download all games")
    games = json.loads(started.value.path().read_text())["games"]
    assert [game["result"] for game in games if game.get("start") == str(START)] == ["missed"]
