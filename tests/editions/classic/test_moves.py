"""Move text, action numbers, and the causes given for illegal moves."""

import pytest
from support import COLORS, MIDGAME, SETUPS, assert_action_texts, board_text, position_text

import azul_fast as az

PICKING = position_text(
    board_text(wall="R..../...../.B.../...../.....", lines="-/-/RRR/KKKK/-"), variant="mosaic-1"
)
AWAITING_DEAL = position_text(turn="deal", center="*")
OVER = position_text(round=50, turn="end", center="*")


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_every_action_number_has_its_text(engine, variant, players):
    rules = engine.Rules(variant, players)
    sources = "C123456789"[: 2 * players + 2]
    texts = dict(enumerate(s + c + t for s in sources for c in COLORS for t in "12345F"))
    if variant != "classic":
        texts |= dict(enumerate((f"T{row}{col}" for row in "12345" for col in "12345"), 300))
    assert_action_texts(rules, texts)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("3b2", "3B2"),
        (" `crf`\n", "CRF"),
        ("\ufeff\u201c3B2\u201d", "3B2"),
        ("\u201e3\xadB2\u201c", "3B2"),
        ("\u200e3B2\u200f", "3B2"),
        ("3 blue 2", "3B2"),
        ("F 3 blue 2", "3B2"),
        ("3-B-2", "3B2"),
        ("3\u2013b\u20132", "3B2"),
        ("3, black, 2", "3K2"),
        ("F3 blue -> 2", "3B2"),
        ("F3 blue\u21922", "3B2"),
        ("f3\xa0yellow>L2", "3Y2"),
        ("take from factory 3 blue to line 2", "3B2"),
        ("center red floor", "CRF"),
        ("Centre White F", "CWF"),
        ("C teal 1", "CW1"),
        ("C cyan row 1", "CW1"),
        ("C turquoise 1", "CW1"),
        ("t34", "T34"),
        ("T 3 4", "T34"),
        ("T 03 04", "T34"),
        ("tile 3 4", "T34"),
        ("tile row 3, column 4", "T34"),
        ("tile row 3 col 4", "T34"),
    ],
)
def test_typed_moves(engine, text, move):
    state = engine.Rules("gray").initial_state()
    assert state.format_action(state.parse_action(text)) == move


@pytest.mark.parametrize(
    "text",
    [
        *["", " ", "to", "3", "3B", "3G2", "3B0", "3B6", "3B22", "3B2 3B2", "3 green 2", "92"],
        *["3 B2", "3blue 2", "23B2", "T 34"],  # neither short nor three words
        *["T3", "T06", "T61", "T345", "tile", "deal BBYR/KKWW/BYRK/YYRW/BRKW"],
        *["\uff13B2", "3B\u0662", "3\u212a2"],  # look-alikes of 3, 2 and K
    ],
)
def test_unreadable_moves(engine, text):
    state = engine.parse_position(PICKING)
    for call in (state.parse_action, state.play):
        with pytest.raises(az.NotationError):
            call(text)


@pytest.mark.parametrize("text", ["6B1", "factory 10 blue 1", "9" * 30 + " blue 1", "T11"])
def test_moves_that_these_rules_lack(engine, text):
    with pytest.raises(az.IllegalActionError):
        engine.Rules("classic", 2).initial_state().parse_action(text)


@pytest.mark.parametrize(
    ("position", "move", "cause"),
    [
        (MIDGAME, "1K4", "factory 1 has no black"),
        (MIDGAME, "CR4", "center has no red"),
        (MIDGAME, "2B4", "factory 2 is empty"),
        (MIDGAME, "6B4", "factory 6"),
        (MIDGAME, "3K2", "line 2 is full"),
        (MIDGAME, "1B5", "line 5 already holds red"),
        (MIDGAME, "1R1", "wall row 1 already has red"),
        (MIDGAME, "T11", "wall"),
        (MIDGAME.replace("classic", "gray"), "T21", "table"),
        (PICKING, "CB1", "wall"),
        (PICKING, "T41", "(line|row) 3"),
        (PICKING, "T31", "column 1 already has red"),
        (PICKING, "T32", "column 2"),
        (PICKING, "T33", "column 3 is printed"),
        (AWAITING_DEAL, "1B1", "deal"),
        (OVER, "1B1", "the game is over"),
        (OVER, 30, "the game is over"),
    ],
    ids=lambda value: str(value)[:28],
)
def test_an_illegal_move_names_its_cause(engine, position, move, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(position).play(move)


@pytest.mark.parametrize(
    ("position", "cause"),
    [(MIDGAME, "deal"), (PICKING, "deal"), (OVER, "the game is over")],
    ids=["drafting", "picking", "over"],
)
def test_deals_at_the_wrong_time(engine, position, cause):
    state = engine.parse_position(position)
    with pytest.raises(az.IllegalActionError, match=cause):
        state.deal("BBYR/KKWW/BYRK/YYRW/BRKW")
    with pytest.raises(az.IllegalActionError, match=cause):
        state.sample_deal(1)
