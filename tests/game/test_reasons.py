"""Why a move is played, and what is wrong with an uncounted bag."""

import warnings

import pytest
from support import EVERY_SETUP, MIDGAME, board_text, playout, position_text, table

import azul_fast as az

FOUR_IN_A_COLUMN = "...../W..../K..../R..../Y...."
ONE_SHORT = ".YRKW/...../...../...../....."


def reason(position, line):
    state, actions = az.parse_position(position), []
    after = state
    for move in line.split():
        actions.append(after.parse_action(move))
        after = after.play(move)
    return state._reason(actions)


@table(
    {
        "points and a bonus": (
            position_text(board_text(wall=FOUR_IN_A_COLUMN), center="B"),
            "CB1",
            "Completes line 1 (+5) and a column (+7).",
        ),
        "the end, short of the tiling": (
            position_text(board_text(wall=ONE_SHORT), center="*BBR"),
            "CB1",
            "Completes line 1 and a row (+2), which ends the game; drops 1 tile on the floor; "
            "takes the marker.",
        ),
        "a line left short": (
            position_text(center="BBR"),
            "CB5 CR1",
            "Starts line 5, leaving it 3 short.",
        ),
        "a line completed later": (
            position_text(board_text(lines="-/-/B/-/-"), center="BR", factories="BYYY/-/-/-/-"),
            "1B3 CY3 CB3 CR1",
            "Adds to line 3, to be completed this round.",
        ),
        "a denial": (
            position_text(board_text(), board_text(lines="-/-/-/BB/-"), center="BBR"),
            "CB2",
            "Completes line 2; denies Seat 2 the blue for line 4.",
        ),
        "no denial while enough are left": (
            position_text(
                board_text(), board_text(lines="-/-/-/BBB/-"), center="B", factories="BRRR/-/-/-/-"
            ),
            "CB1",
            "Completes line 1.",
        ),
        "a forced floor": (
            position_text(board_text(), board_text(lines="K/KK/KK/KK/KK"), center="BRRRR"),
            "CB1 CRF",
            "Completes line 1 (+1); the line forces 4 red onto Seat 2's floor.",
        ),
        "a chosen floor": (
            position_text(center="BRRRR"),
            "CB1 CRF",
            "Completes line 1 (+1); in the line, Seat 2 drops 4 red on the floor.",
        ),
        "a wall space": (
            position_text(board_text(wall=FOUR_IN_A_COLUMN, lines="B/-/-/-/-"), variant="gray"),
            "T11",
            "Tiles line 1 (+5) and a column (+7).",
        ),
    },
    ("position", "line", "expected"),
)
def test_what_a_move_completes_denies_and_forces(position, line, expected):
    assert reason(position, line) == expected


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_every_move_has_a_reason_whose_points_are_true(variant, players):
    states = [state for _, state in playout(az.Rules(variant, players).initial_state(), 3)]
    for state in states[::3]:
        if state.to_move is None:
            continue
        for move in az.analyze(state, az.Limit(nodes=30), seed=1, top=2).moves:
            assert move.why[0].isupper()
            assert move.why.endswith(".")
            stars = [entry for entry in state.explain(move.action) if entry.reason == "star"]
            if stars and move.why.startswith("Scores"):
                assert move.why.split()[1].strip(";.") == str(stars[0].points)


def test_a_line_must_be_legal():
    state = az.parse_position(MIDGAME)
    for line in ([], [state.parse_action("2B1")], [999]):
        with pytest.raises(az.AzulError):
            state._reason(line)


@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 3), ("classic", 4)])
def test_an_uncounted_bag_is_pointed_out_with_its_size_until_the_lid_is_poured(variant, players):
    deal, remarks = 4 * (2 * players + 1), 0
    for _, state in playout(az.Rules(variant, players).initial_state(), 1):
        fields = state.to_dict() | {"bag": None}
        words = str(state).split()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            assert az.parse_position(str(state)) == state
            az.position_from_dict(fields)
            az.parse_position(" ".join([*words[:6], "?", *words[7:]]))
        known = (state.round - state.needs_deal) * deal <= 100
        assert len(caught) == (2 if known and any(state.lid) else 0), state
        for warning in caught:
            assert warning.category is az.BagWarning
            assert f"the bag holds {sum(state.bag)}," in str(warning.message)
        remarks += len(caught)
    assert remarks > 20


def test_summer_pavilions_bag_has_a_greatest_size():
    states = [state for _, state in playout(az.Rules("pavilion").initial_state(), 1)]
    for state in states:
        assert state._bag_remark() == ""
    third = next(state for state in states if state.round == 3 and not state.needs_deal)
    with pytest.warns(az.BagWarning, match="in round 3 the bag holds at most 62, .* in the tower"):
        az.position_from_dict(third.to_dict() | {"bag": None})
