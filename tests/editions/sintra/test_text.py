"""Positions, moves and deals as text, and the cause that each refusal names."""

import pytest
from sintra import AT_STEP, COLORS, OPENING, board, joker_board, position
from support import table

import azul_fast as az

UNDEALT = {"round": 1, "turn": "deal", "center": "*"}


def drafting(*boards, **others):
    return position(*boards, **{"center": "P"} | others)


def test_each_step_has_its_phase(engine):
    assert [engine.parse_position(text).phase for text in AT_STEP.values()] == list(AT_STEP)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_action_numbers(engine, players):
    sources = ["C", *range(1, 2 * players + 2)]
    texts = dict(enumerate(f"{s}{c}{w}" for s in sources for c in COLORS for w in "12345678F"))
    steps = ["joker-0", "joker-1", "joker-2", *(f"keep-{color}" for color in COLORS), "back"]
    texts |= dict(enumerate(steps, 450))
    rules = engine.Rules("sintra", players)
    state = rules.initial_state()
    assert rules.num_actions == 459
    for action in range(-1, 460):
        if action in texts:
            assert state.format_action(action) == texts[action]
            assert state.parse_action(texts[action]) == action
        else:
            with pytest.raises(az.IllegalActionError):
                state.format_action(action)


def test_typed_moves(engine):
    state = engine.Rules("sintra").initial_state()
    typed = {
        "take from factory 2 clear on strip 7": "2W7",
        "4 white to window 5": "4W5",
        "centre, pink -> break": "CPF",
        "center orange floor": "COF",
        "Jokers: 2": "joker-2",
        "keepy": "keep-Y",
    }
    assert {text: state.format_action(state.parse_action(text)) for text in typed} == typed


def test_faces_and_heaps_are_read_in_any_order(engine):
    one = board(strips={8: "jjowb"}, panes={6: "OPO", 8: "bo+yp"}, windows={8: "Y", 1: "WP"})
    read = engine.parse_position(drafting(one)).boards[0]
    assert (read.strips[7], read.panes[5], read.panes[7]) == ("BJWJO", "POO", "OB+PY")
    assert read.windows[0] == "WP"
    start = engine.parse_position(AT_STEP["strips"])
    assert start.deal(OPENING[0].replace("OOBBB", "bobob")) == start.deal(OPENING[0])
    start = engine.parse_position(AT_STEP["bonus"])
    assert start.deal("bonus o, w, y, bop") == start.deal(OPENING[2])


@table(
    {
        "round 7": (drafting(round=7), "round"),
        "score": (drafting(board(score=-500)), r"boards\[0\].score"),
        "glazier": (drafting(board(glazier=9)), r"boards\[0\].glazier"),
        "nine windows": (drafting(board() + "/-"), r"boards\[0\].windows"),
        "three panes in a window": (drafting(board(windows={2: "PPP"})), r"boards\[0\].windows"),
        "strip over a full window": (
            drafting(board(strips={1: "WWWWW"}, windows={1: "PP"})),
            r"boards\[0\].strips",
        ),
        "no strip": (drafting(board(strips={1: ""})), r"boards\[0\].strips"),
        "another set's face": (
            drafting(board(strips={8: "OJPJY"}, windows={8: "P"})),
            r"boards\[0\].strips",
        ),
        "both faces of a strip": (drafting(board(strips={2: "WWYYY"})), r"boards\[0\].strips"),
        "joker face at once": (drafting(board(strips={8: "BJWJO"})), r"boards\[0\].strips"),
        "pane without a space": (drafting(board(panes={1: "B"})), r"boards\[0\].panes"),
        "three on jokers": (drafting(joker_board("+PPP")), r"boards\[0\].panes"),
        "two plus signs": (drafting(joker_board("B+P+P")), r"boards\[0\].panes"),
        "full strip elsewhere": (drafting(board(panes={2: "YYYYY"})), r"boards\[0\].panes"),
        "rival's full strip": (drafting(joker_board("OWB+PP"), turn="p2"), r"boards\[0\].panes"),
        "unknown set": (drafting(board("green")), r"boards\[0\].set"),
        "one set twice": (drafting(board("gray")), r"boards\[1\].set"),
        "sets out of order": (position(board("-"), bonus="-", **UNDEALT), r"boards\[1\].set"),
        "no bonus colors": (drafting(bonus="-"), "bonus"),
        "bonus before strips": (position(board(), board("-"), **UNDEALT), "bonus"),
        "five bonus colors": (drafting(bonus="POYWB"), "bonus"),
        "a bonus color twice": (drafting(bonus="POYWBB"), "bonus"),
        "held without jokers": (drafting(held="W"), "held"),
        "held without a choice": (drafting(joker_board(), held="BBB"), "held"),
        "two colors held": (drafting(joker_board(), held="OB"), "held"),
        "early end": (position(turn="end", center="*"), "turn|round"),
        "deal without the marker": (position(turn="deal"), "turn|center"),
        "draft from nothing": (position(), "turn"),
        "too much glass": (drafting(board(glass=63)), r"boards\[0\].glass"),
        "21 pink": (drafting(bag="19,0,0,0,0"), "pink"),
    }
)
def test_an_impossible_position(engine, text, cause):
    with pytest.raises(az.InvalidStateError, match=cause):
        engine.parse_position(text)


def test_each_seat_may_have_broken_all_that_was_taken(engine):
    assert engine.parse_position(drafting(board(glass=62), board("gray", glass=62)))


@table(
    {
        "no such factory": ("draft", "6P1", "no factory 6"),
        "empty factory": ("draft", "3P8", "factory 3 is empty"),
        "color not there": ("draft", "2P8", "factory 2 has no pink"),
        "out of reach": ("draft", "1W1", "glazier"),
        "breaking what fits": ("draft", "1PF", "space"),
        "keep without a full strip": ("draft", "keep-O", "back"),
        "wrong joker count": ("joker", "joker-0", "1 or (joker-)?2"),
        "draft at a joker step": ("joker", "CP8", "joker"),
        "back at a keep step": ("keep", "back", "keep"),
    },
    ("step", "move", "cause"),
)
def test_an_illegal_move(engine, step, move, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(AT_STEP[step]).play(move)


@table(
    {
        "no space": (board(), "CP1", "no.* space"),
        "gap": (board(windows={5: "OO"}), "CP5", "no strip"),
        "already back": (board(), "back", "already"),
        "keeping another color": (board(panes={1: "WWWWW"}), "keep-P", "no pink|strip's panes"),
    },
    ("one", "move", "cause"),
)
def test_a_move_that_the_board_rules_out(engine, one, move, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(drafting(one)).play(move)


@table(
    {
        "set taken": ("strips", OPENING[0].replace("red", "yellow"), "yellow"),
        "seven strips": ("strips", OPENING[0][:-6], "8|eight"),
        "strip twice": ("strips", OPENING[0].replace("YYYYY", "WWWWW"), "twice"),
        "no such face": ("strips", OPENING[0].replace("YYYYY", "POYWB"), "face"),
        "joker face": ("strips", OPENING[0].replace("YPPPP", "BJWJO"), "joker"),
        "bonus too early": ("strips", OPENING[2], "strips"),
        "factories too early": ("bonus", OPENING[3], "bonus"),
        "five bonus colors": ("bonus", "bonus POYWB", "6|six"),
        "bonus color twice": ("bonus", "bonus POYWBB", "five"),
        "strips too late": ("deal", OPENING[0], "factories"),
        "four factories": ("deal", OPENING[3][:-5], "factories"),
        "bag left out": ("deal", "PPPY/OOBB/YYYY/YYYY/YYYY", "white"),
    },
    ("step", "deal", "cause"),
)
def test_a_deal_that_could_not_be_drawn(engine, step, deal, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(AT_STEP[step]).deal(deal)


@pytest.mark.parametrize("deal", [OPENING[0].replace("red", "green"), "bonus OWYBOK", "PPYK"])
def test_a_deal_that_does_not_read(engine, deal):
    with pytest.raises(az.NotationError):
        engine.parse_position(AT_STEP["strips"]).deal(deal)
