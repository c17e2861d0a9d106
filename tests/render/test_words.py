"""Moves and requests in words."""

import re

import pytest
from support import MIDGAME, board_text, playout, position_text

import azul_fast as az
from azul_fast._render.words import describe, spell_move

BARE = "/".join(["......"] * 7)
DRAFT = f"pavilion 1 p1 p1 PPPP/PPBB/GOYR/-/- *RRR - ? 5:{BARE}:-:- 5:{BARE}:-:-"
PAY = f"pavilion 2 p1:pay:S34B p1 -/-/-/-/- * - ? 5:{BARE}:GGBBBB:- 5:{BARE}:-:-"
TILING = position_text(board_text(lines="-/RR/-/-/-"), variant="gray")


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (MIDGAME, "1B4", "2 blue from factory 1 to line 4"),
        (MIDGAME, "CYF", "2 yellow from the center to the floor"),
        (MIDGAME, "2K1", "black from factory 2 to line 1"),
        (TILING, "T25", "red to wall row 2, column 5"),
        (DRAFT, "1P", "1 purple from factory 1"),
        (DRAFT, "2B", "2 blue and 1 purple from factory 2"),
        (DRAFT, "CR", "3 red from the center"),
        (DRAFT, "S73R", "red on star 7, space 3"),
        (DRAFT, "bonus-R", "red from the supply"),
        (DRAFT, "keep-O", "keep 1 orange"),
        (PAY, "wild-0", "pay 4 blue"),
        (PAY, "wild-1", "pay 3 blue and 1 green"),
    ],
    ids=lambda value: value[:9],
)
def test_a_move_is_spelled_out(position, move, words):
    state = az.parse_position(position)
    assert spell_move(state, state.parse_action(move)) == words


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_every_action_has_words_of_its_own(variant):
    rules = az.Rules(variant, 2 if variant == "duel" else 4)
    state = rules.initial_state()
    assert len({spell_move(state, n) for n in range(rules.num_actions)}) == rules.num_actions


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_every_request_gives_an_example_that_is_legal(variant):
    for _, state in playout(az.Rules(variant, 2 if variant == "duel" else 3).initial_state(), 2):
        assert describe(state).startswith(f"{variant}, round {state.round}: ")
        if not state.is_over:
            words = re.split(r"[ ,.]+", state._view().request)
            if state.needs_deal:
                state.deal(state._view().request.rpartition("such as ")[2].rstrip("."))
            else:
                assert set(words) & set(map(state.format_action, state.legal_actions()))
