"""The rules' worked examples and rulings, and the moves that they forbid."""

import pytest
from garden import AT_STEP, HEXAGONS, board, legal, play, position
from support import table

import azul_fast as az

PASSED = board(passed=True)


@pytest.fixture
def start(engine):
    return lambda *boards, **fields: engine.parse_position(position(*boards, **fields))


def entries(state, move):
    return ", ".join(f"{e.seat} {e.points:+} {e.reason}" for e in state.explain(move))


def payments(state):
    """Every way to finish paying."""
    if state.phase != "pay":
        return [""]
    return [
        f"{o} {rest}".strip()
        for o in legal(state, "pay")
        for rest in payments(state.play(f"pay-{o}"))
    ]


@pytest.mark.parametrize(("players", "places", "supply"), [(2, 5, 16), (3, 7, 8), (4, 8, 4)])
def test_the_set_up(engine, players, places, supply):
    state = engine.Rules("garden", players).initial_state()
    assert (state.rules.num_actions, len(state.factories), state.supply) == (293, places, supply)
    assert state.boards == (az.GardenBoard(15, 3, "", ("*......", *[""] * 6), False),) * players


def test_the_action_numbers(engine):
    state = engine.Rules("garden").initial_state()
    texts = {0: "take-B", 5: "take-P", 6: "take-1", 11: "take-6", 12: "from-1", 19: "from-8"}
    texts |= {20: "place-B1", 21: "place-B1X", 91: "place-P6X", 92: "at-01", 98: "at-10"}
    texts |= {139: "at-66", 140: "pay-B1", 212: "pay-jokers", 213: "buy-1", 218: "buy-6"}
    texts |= {219: "pass", 220: "discard-B1", 232: "discard-Y1", 292: "done"}
    assert {action: state.format_action(action) for action in texts} == texts
    assert [state.parse_action(state.format_action(n)) for n in range(293)] == list(range(293))
    typed = [
        "take blue",
        "take: tree",
        "place tile blue tree",
        "PLACE B1 expansion",
        "pay with joker",
    ]
    assert list(map(state.parse_action, typed)) == [0, 6, 20, 21, 212]


def test_example_1_paying_for_blue_butterflies(start):
    state = play(start(board("B1B3B3B5Y3Y3G3P6", jokers=1)), "place-B3 at-01")
    assert payments(state) == ["B1 B5", "B1 jokers", "B5 jokers", "Y3 G3", "Y3 jokers", "G3 jokers"]
    after = play(state, "pay-Y3 pay-jokers")
    assert after.boards[0][1:3] == (0, "B1B3B5Y3G3P6")
    assert after.lid == tuple(int(hexagon == "Y3") for hexagon in HEXAGONS)


def test_example_2_the_final_scoring(start):
    colors = "11B1 12B2 13B3 14B6 21Y3 22Y4 23Y5 20Y6 01G1 02G2 03G3 04G4 05G5 06G6"
    patterns = "31B1 32Y1 33L1 34M1 30P1 41L3 42M3 43P3 51B3 56Y3 55L3 50M3 61P5 66P6"
    state = start(board("P4", f"{colors} {patterns}", score=0, jokers=2), PASSED).play("pass")
    final = [(e.reason, e.points) for e in state.explain("done") if e.reason != "wheel"]
    assert dict(final) == {
        "jokers": 2,
        "storage": -4,
        "color-groups": 12 + 18 + 21,
        "pattern-groups": 5 + 9 + 12,
        "sixes": 6,
    }
    assert sum(points for _, points in final) == 81


def test_example_3_a_group_has_no_like_hexagons(start):
    assert legal(start(board("B1", "01B1 02B2")).play("place-B1"), "at") == ["04", "05"]


def test_example_4_a_round_of_the_wheel(start):
    state = start(board(laid="01P3 02B2 03P4 11Y6X"), PASSED, round=2)
    assert entries(state, "pass") == "0 +1 wheel, 0 +2 wheel, 0 +2 wheel, 0 +1 pavilions"
    assert state.play("pass").scores == (15 + 6, 15)


def test_one_matching_neighbor_is_enough_but_groups_may_not_join_like_hexagons(start):
    assert "02" in legal(start(board("B1", "01B2 03Y5")).play("place-B1"), "at")
    assert "02" not in legal(start(board("B1", "01B2 03B2")).play("place-B1"), "at")
    assert "02" not in legal(start(board("B1", "01Y1 03Y1")).play("place-B1"), "at")


def test_a_take_moves_the_stack_on_and_turns_up_bare_places(start):
    state = start(display="B5X/B1/Y2/^B2B2G3").play("take-B")
    assert state.boards[0].storage == "B1B2B5X"
    assert state.to_dict()["display"] == ["", "*", "Y2", "B2G3", "^"]
    state = state.deal("P1 P2 P3 P4")
    assert (state.phase, state.to_move) == ("face", None)
    state = state.deal("face G4")
    assert (state.to_dict()["display"][1], state.to_move) == ("G4X", 1)


def test_a_lot_has_one_of_a_tile_and_its_expansion(start):
    state = start(display="G4X/G4G4").play("take-G")
    assert legal(state) == ["from-1", "from-2"]
    assert [state.play(move).boards[0].storage for move in legal(state)] == ["G4X", "G4"]


def test_a_copy_is_chosen_even_where_only_one_fits(start):
    display = "G4X/G4G5/G5X"
    assert legal(start(board(jokers=12), display=display).play("take-G")) == ["from-1"]
    state = start(board("B1X", jokers=11), display=display).play("take-G")
    assert (legal(state.play("from-1")), legal(state.play("from-2"))) == (["from-2"], ["from-3"])
    assert legal(start(board("B1X", jokers=12), display=display), "take") == ["4", "5"]


def test_a_payment_has_no_like_items_and_may_use_jokers_for_any(start):
    state = play(start(board("B3B3XY3Y3XG3", jokers=2)), "place-B3 at-01")
    assert payments(state) == ["Y3 G3", "Y3 jokers", "Y3X G3", "Y3X jokers", "G3 jokers", "jokers"]
    assert play(state, "pay-Y3X pay-G3").supply == state.supply + 1


def test_new_jokers_come_after_the_payment_and_the_rest_are_lost(start):
    state = start(board("B2", "11B1X 12B3 13B4 14B5 15B6", jokers=11))
    assert play(state, "place-B2 at-16 pay-jokers").boards[0].jokers == 12


def test_a_printed_hexagon_encloses_and_belongs_to_groups(start):
    state = start(board("B1", "01B2 02B3 13B4 14B5X 25B6"), PASSED)
    after = play(state, "place-B1 at-26")
    assert entries(after, "pass").endswith("0 +2 jokers, 0 +21 color-groups, 0 +6 sixes")


def test_buying(start):
    state = start(board(score=6))
    after = state.play("buy-4")
    assert (entries(state, "buy-4"), after.scores, after.to_move) == ("0 -6 buy", (0, 15), 1)
    assert (after.boards[0].garden[4], after.supply) == (".......", state.supply - 1)


def test_the_first_to_pass_pays_and_starts_the_next_round(start):
    state = start(board(), board("B1"), board(), round=1, turn="p3", display="Y2/^G1")
    after = play(state, "pass pass pass done")
    assert (after.scores, after.round, after.boards[1].storage) == ((15, 15, 14), 2, "B1")
    assert (sum(after.lid), after.supply) == (2, state.supply + 7)
    assert after.deal("B2B3B4B5").to_move == 2


def test_discards_come_in_order_and_stop_at_0(start):
    state = start(board("B2Y3Y3P6X", score=0, jokers=2))
    assert entries(state, "pass") == "0 -1 marker, 0 +1 stop"
    assert entries(state.play("pass"), "discard-Y3") == "0 -3 discard, 0 +3 stop"
    after = play(state, "pass discard-Y3")
    assert legal(after) == ["discard-Y3", "discard-P6X", "done"]
    after = after.play("discard-P6X")
    assert (legal(after), sum(after.lid), after.supply) == (["done"], 1, state.supply + 1)
    assert play(state, "pass discard-B2 discard-Y3 discard-Y3 discard-P6X").to_move == 1


def test_the_final_scoring_stops_once_and_a_tie_is_shared(start):
    state = start(board("P6", "01M1 02M2 03M4", score=0), board(score=1, passed=True)).play("pass")
    assert entries(state, "done") == "0 -6 storage, 0 +7 color-groups"
    assert state.play("done").winners == (0, 1)
    state = start(board("P6", score=2), board(score=998, jokers=3, passed=True)).play("pass")
    assert entries(state, "done") == "0 -6 storage, 0 +4 stop, 1 +3 jokers, 1 -2 stop"


_FULL = "01Y2 02Y3 03Y4 04Y5 05Y6"
_PAYING = position(board("B1B2B4B4XB5B6Y4"), steps="place-B4,at-01")


@table(
    {
        "nothing to take": (position(display="Y1"), "take-B", "no blue"),
        "no room": (position(board(jokers=11), display="B1B2"), "take-B", "fit"),
        "no such copy": (AT_STEP["from"], "from-3", "place.* has.* G4"),
        "not stored": (position(), "place-B1", "no B1"),
        "too dear": (position(board("B3B1")), "place-B3", "cannot pay|takes 2 more"),
        "nowhere": (position(board("B1", _FULL)), "place-B1", "no space"),
        "taken": (position(board("B1", "01B2"), steps="place-B1"), "at-01", "not? free"),
        "empty slot": (
            position(board("B1"), steps="place-B1"),
            "at-14",
            "no expansion|no free space",
        ),
        "center": (position(board("B1X"), steps="place-B1X"), "at-10", "ring of an empty slot"),
        "mismatch": (position(board("B1", "01Y2"), steps="place-B1"), "at-02", "neighbor"),
        "twins": (position(board("B1", "01B1"), steps="place-B1"), "at-02", "group"),
        "not held": (_PAYING, "pay-B3", "no B3"),
        "its twin": (_PAYING, "pay-B4X", "like"),
        "dead end": (_PAYING, "pay-B6", "rest of the cost|too few later"),
        "no jokers": (_PAYING, "pay-jokers", "jokers"),
        "pay order": (_PAYING.replace("at-01", "at-01,pay-B2"), "pay-B1", "order"),
        "mixed": (_PAYING.replace("at-01", "at-01,pay-B2"), "pay-Y4", "share"),
        "too poor": (position(board(score=5)), "buy-1", "6 points"),
        "full slot": (position(board(bought="1")), "buy-1", "slot 1"),
        "no supply": (
            position(*[board(bought="1")] * 4, round=1, display="^B1"),
            "buy-2",
            "supply",
        ),
        "discard order": (
            position(board("B1Y1", passed=True), steps="discard-Y1"),
            "discard-B1",
            "order",
        ),
    },
    ("text", "move", "cause"),
)
def test_a_refused_move_names_its_cause(engine, text, move, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(text).play(move)
