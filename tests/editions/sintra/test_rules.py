"""The rulebook's examples, the rulings and the printed data, on both engines."""

import pytest
from sintra import COLORS, SETS, board, joker_board, position

BOTH = {"center": "P", "factories": "OOOW/YYBB"}  # a table that outlasts a turn


@pytest.fixture
def at(engine):
    return lambda *boards, **table: engine.parse_position(position(*boards, **table))


def moves(state, start=""):
    texts = map(state.format_action, state.legal_actions())
    return [text for text in texts if text.startswith(start)]


def entries(state, move, seat=0):
    return [(entry.reason, entry.points) for entry in state.explain(move) if entry.seat == seat]


def final_entries(at, one, side="sintra"):
    """The first seat's, after the second has played the game's last move."""
    return dict(entries(at(one, side=side, round=6, turn="p2", center="W"), "CW1"))


def test_example_a_finished_strip(at):
    windows = {1: "P", 6: "O", 8: "BB"}
    one = board(strips={2: "PPPPP", 5: "YYOOO"}, panes={5: "YY"}, windows=windows)
    state = at(one, **BOTH).play("1O5")
    assert (state.phase, state.scores, moves(state)) == ("keep", (0, 0), ["keep-O", "keep-Y"])
    assert entries(state, "keep-O") == [("color", 2), ("window", 5)]


@pytest.mark.parametrize(("move", "steps"), [("1O3", 2), ("CO3", 3)])
def test_example_panes_that_do_not_fit(at, move, steps):
    after = at(board(panes={3: "OOOO"}), factories="OOOW", center="*OOO").play(move)
    assert (after.boards[0].glass, after.boards[0].panes[2]) == (steps, "OOOOO")


def test_example_the_end_on_side_a(at):
    windows = {1: "PO", 2: "YW", 3: "BB", 4: "OO", 5: "P", 6: "W", 7: "Y"}
    one = board(glass=5, panes={5: "PPPP", 6: "OOO"}, windows=windows)
    assert final_entries(at, one) == {"panes": 2, "glass": -8, "palace": 23}


def test_example_the_end_on_side_b(at):
    windows = {1: "OO", 2: "OW", 4: "BO", 5: "PP", 8: "O"}
    assert final_entries(at, board(windows=windows), "sintra-b") == {"palace": 20}


def test_a_strip_is_turned_over_and_then_leaves(at):
    state = at(board(panes={1: "WWWWW"}), **BOTH)
    assert moves(state) == ["keep-W"]
    one = state.play("keep-W").boards[0]
    assert (one.strips[0], one.panes[0], one.windows[0]) == ("WWYYY", "", "W")
    state = at(board(strips={1: "WWYYY"}, panes={1: "YYYWW"}, windows={1: "W"}), **BOTH)
    after = state.play("keep-Y")
    one = after.boards[0]
    assert (one.strips[0], one.windows[0], one.glazier, after.to_move) == ("", "WY", 1, 1)
    assert after.lid == tuple(
        was + more for was, more in zip(state.lid, (0, 0, 2, 2, 0), strict=True)
    )


def test_any_strip_in_reach_with_a_space_may_be_used_and_one_must(at):
    assert moves(at(board(panes={3: "OOOO"}), **BOTH), "1") == ["1O3", "1O6", "1W1", "1W7"]
    assert moves(at(board(glazier=7), **BOTH), "1") == ["1OF", "1W7"]


def test_a_score_goes_below_zero_and_steps_go_on_from_the_top(at):
    state = at(board(glass=8, glazier=8), center="*" + "W" * 10, factories="PPPP")
    assert entries(state, "CWF") == [("bottom", -36)]
    one = state.play("CWF").boards[0]
    assert (one.score, one.glass, one.glazier) == (-36, 19, 8)


def test_a_score_stops_at_its_limits(at):
    assert at(board(score=-490, glass=8, glazier=8), **BOTH).play("1WF").scores[0] == -499
    assert at(board(score=497, panes={1: "WWWWW"}), **BOTH).play("keep-W").scores[0] == 499


def test_joker_spaces_are_compulsory_and_are_filled_as_far_as_they_go(at):
    state = at(joker_board(), factories="PPPO/OOOO")
    assert moves(state, "1") == ["1P8", "1O8"]
    for move, panes, steps in ("1P8", "+PP", 1), ("2O8", "O+OO", 1):
        after = state.play(move)
        assert (after.to_move, after.boards[0].panes[7], after.boards[0].glass) == (1, panes, steps)


@pytest.mark.parametrize(
    ("before", "taken", "choices"),
    [
        ("", "B", {"joker-0": "B", "joker-1": "+B"}),
        ("", "BB", {"joker-1": "B+B", "joker-2": "+BB"}),
        ("+P", "B", {"joker-0": "B+P", "joker-1": "+PB"}),
        ("+P", "BB", {}),
        ("B", "B", {}),
        ("+PP", "B", {}),
    ],
)
def test_a_joker_step_comes_only_with_a_choice(at, before, taken, choices):
    state = at(joker_board(before), center=taken + "Y").play("CB8")
    assert state.phase == ("joker" if choices else "draft")
    assert {m: state.play(m).boards[0].panes[7] for m in moves(state, "joker")} == choices


def test_a_pane_on_a_joker_space_keeps_its_color(at):
    state = at(joker_board("OWB+YY"), **BOTH)
    assert entries(state, "keep-Y") == [("color", 2), ("window", 2)]
    assert state.play("keep-Y").boards[0].windows[7] == "YY"


def test_the_glazier_stays_when_everything_breaks(at):
    one = at(board(glazier=7), **BOTH).play("1OF").boards[0]
    assert (one.glazier, one.glass) == (7, 3)


@pytest.mark.parametrize(("glazier", "is_legal"), [(1, True), (2, True), (3, False), (8, True)])
def test_back_goes_to_the_leftmost_strip_from_either_side(at, glazier, is_legal):
    state = at(board(glazier=glazier, windows={1: "PP", 2: "OO"}), **BOTH)
    assert ("back" in moves(state)) == is_legal
    if is_legal:
        after = state.play("back")
        assert (after.boards[0].glazier, after.to_move, after.center) == (3, 1, "P")


def test_a_seat_without_strips_breaks_all_that_it_takes(at):
    state = at(board(glazier=4, windows=dict.fromkeys(range(1, 9), "PO")), **BOTH)
    assert moves(state) == ["CPF", "1OF", "1WF", "2YF", "2BF"]


def test_who_starts_the_next_round(at):
    untouched = at(starter="p2", factories="WWWW", center="*").play("1W1")
    assert (untouched.round, untouched.next_starter, untouched.boards[1].glass) == (4, 1, 0)
    taken = at(starter="p2", center="*W").play("CW1")
    assert (taken.next_starter, taken.boards[0].glass, taken.marker_in_center) == (0, 1, True)
    assert taken.deal(taken.sample_deal(1)).to_move == 0


@pytest.mark.parametrize(
    ("scores", "glass", "winners"),
    [
        ((5, 4), (20, 0), (0,)),
        ((5, 5), (9, 8), (1,)),
        ((5, 5), (10, 11), (0,)),
        ((-5, -5), (12, 12), (0, 1)),
    ],
)
def test_the_tie_break(at, scores, glass, winners):
    seats = zip(("red", "gray"), scores, glass, strict=True)
    boards = [board(name, score=score, glass=steps) for name, score, steps in seats]
    assert at(*boards, round=6, turn="end", center="*").winners == winners


def test_the_track(at):
    losses = [final_entries(at, board(glass=steps)).get("glass", 0) for steps in range(11)]
    assert losses == [0, -1, -2, -4, -5, -8, -10, -12, -15, 0, -1]


@pytest.mark.parametrize("side", ["sintra", "sintra-b"])
def test_the_values_of_the_windows(at, side):
    values = []
    for n, (face, _) in enumerate(SETS["red"], 1):
        state = at(board(glazier=n, panes={n: face}), side=side, **BOTH)
        values.append(dict(entries(state, f"keep-{face[0]}"))["window"])
    assert values == [4, 3, 3, 2, 2, 1, 1, 2]


@pytest.mark.parametrize("left", [1, 3, 5, 7])
def test_the_ornaments(at, left):
    pairs = [("P", ""), ("P", "O"), ("", "OO"), ("P", "OO"), ("PP", "OO")]
    boards = [board(windows={left: first, left + 1: second}) for first, second in pairs]
    assert [final_entries(at, one).get("palace", 0) for one in boards] == [0, 3, 3, 6, 10]


@pytest.mark.parametrize("name", SETS)
def test_each_face_has_its_reverse(at, name):
    rival = board("blue" if name == "red" else "red")
    for n, strip in enumerate(SETS[name], 1):
        for face, reverse in strip, strip[::-1]:
            if "J" not in face:
                one = board(name, glazier=n, strips={n: face}, panes={n: face})
                state = at(one, rival, **BOTH)
                assert moves(state) == [f"keep-{color}" for color in COLORS if color in face]
                assert state.play(f"keep-{face[0]}").boards[0].strips[n - 1] == reverse
