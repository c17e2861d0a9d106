"""Two browser tabs on one store of games."""

from browsing import expect, greedy_game, legal_moves
from support import MIDGAME

import azul_fast as az

EVENTS = list(greedy_game(until_round=2).events)


def test_a_running_game_does_not_overwrite_another_windows(user):
    user.visit()
    user.new_game([1, 1])
    held = []
    user.page.route("**/api/search/move", lambda request: held.append(request))
    other = user.window()
    other.new_game([0, 0, 0])
    state = other.play()

    running = user.state
    user.page.unroute("**/api/search/move")
    user.reload()
    if not running.is_over:
        user.leaves(running)
    other.reload()
    other.sees(state)
    assert user.state.rules.players == 2
    assert sorted(game["table"]["levels"] for game in other.games()) == [[0, 0, 0], [1, 1]]


def test_a_stale_window_does_not_shorten_a_game_while_the_server_is_down(user):
    user.open(az.Record(events=EVENTS[:7]), levels=[0, 0])
    other, stale = user.window(), user.state
    latest = az.Record(events=EVENTS[:10]).final_state
    with user.outage():
        for count, event in enumerate(EVENTS[7:10], 8):
            other.move(event)
            other.sees(az.Record(events=EVENTS[:count]).final_state)
        expect(user.page.locator("#connection")).to_contain_text("does not answer")
        assert user.state == stale
        user.press("Step back")
        user.press("Step forward")
        user.press("Undo")
        other.reload()
        other.sees(latest)
    user.sees(latest)
    assert [game["main"] for game in user.window().games()] == [EVENTS[:10]]


def test_moves_made_at_once_in_two_windows_are_both_kept(user):
    user.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    user.open(az.Record(events=EVENTS[:3]), levels=[0, 0])
    other, moves = user.window(), legal_moves(user.state)
    first = user.play()
    user.window().sees(first)
    other.move(moves[-1])
    other.sees(first)
    (game,) = user.window().games()
    assert (game["main"], game["sides"]) == ([*EVENTS[:3], moves[0]], [[*EVENTS[:3], moves[-1]]])


def test_a_review_stays_with_its_game(user):
    mine = az.Record(events=EVENTS[:4], names=["Ana", "Bo"])
    theirs = az.Record(events=greedy_game(seed=2).events[:3], names=["Cy", "Di"])
    user.visit()
    user.tab("Review")
    held = []
    user.page.route("**/api/search/review", lambda request: held.append(request))
    user.upload(mine.to_json())
    user.until("progress")
    other = user.window()
    other.upload(theirs.to_json())
    other.until(".graph")
    user.page.bring_to_front()
    held[0].continue_()
    for _ in range(2):
        for window, record in [(user, mine), (other, theirs)]:
            window.until(".graph")
            expect(window.find(".legend .name")).to_have_text(list(record.names))
            assert window.state in list(record.states())
            window.reload()
    for game in user.games():
        assert [move["played"] for move in game["reviews"][0]["result"]["moves"]] == game["main"][
            1:
        ]


def test_a_link_in_another_window_leaves_an_analysis_alone(user):
    user.visit(MIDGAME)
    state = user.play(2)
    other = user.window()
    other.visit(MIDGAME)
    elsewhere = other.play(choice=-1)
    for window, position in [(user, state), (other, elsewhere)]:
        window.reload()
        window.sees(position)
    assert [len(game["main"]) for game in user.games()] == [1, 2]


def test_a_game_deleted_in_another_window_can_be_brought_back(user):
    user.open(record := az.Record(events=EVENTS[:3]), levels=[0, 0])
    other = user.window()
    other.tab("My games")
    other.press("Delete")
    other.press("Yes, delete")
    user.leaves(record.final_state)
    user.press("Bring it back")
    user.sees(record.final_state)
    expect(other.find(".games li")).to_contain_text("2 moves")
