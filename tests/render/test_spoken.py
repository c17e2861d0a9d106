"""Moves, requests and scoring in words."""

import itertools
import re

import pytest
from support import MIDGAME, board_text, playout, position_text

import azul_fast as az
from azul_fast._render.editions import edition_of
from azul_fast._render.spoken import spell_move
from azul_fast._render.words import describe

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
    rules = az.Rules(variant, 4)
    state = rules.initial_state()
    assert len({spell_move(state, n) for n in range(rules.num_actions)}) == rules.num_actions


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_every_request_gives_an_example_that_is_legal(variant):
    for _, state in playout(az.Rules(variant, 3).initial_state(), 2):
        assert describe(state).startswith(f"{variant}, round {state.round}: ")
        if not state.is_over:
            words = re.split(r"[ ,.]+", edition_of(state).speech.request(state))
            if state.needs_deal:
                state.deal(words[-2])
            else:
                assert set(words) & set(map(state.format_action, state.legal_actions()))


def rounds_of(record):
    moves = [
        (state, state.parse_action(event))
        for state, event in zip(record.states(), record.events, strict=False)
        if not state.needs_deal
    ]
    return [list(group) for _, group in itertools.groupby(moves, lambda move: move[0].round)]


@pytest.mark.parametrize("policy", ["random", "greedy"])
@pytest.mark.parametrize("variant", az.VARIANTS)
def test_a_rounds_points_add_up_and_have_the_right_signs(variant, policy):
    for record in az.simulate(az.Rules(variant, 3), 2, policy, seed=1).records():
        for moves in rounds_of(record):
            start, end = moves[0][0], moves[-1][0].play(moves[-1][1])
            points = edition_of(start).speech.round_points(moves)
            assert tuple(map(sum, zip(start.scores, *points.values(), strict=True))) == end.scores
            assert ("Bonuses" in points) == end.is_over
            for cause, seats in points.items():
                loses = cause in ("Floor", "Marker", "Discards")
                assert max(seats) <= 0 if loses else min(seats) >= 0


def test_a_round_that_does_not_end_the_game_has_no_bonuses():
    column = "B..../W..../K..../R..../....."
    boards = board_text(4, column, "-/-/-/-/YYYYY", 1), board_text(1, floor=2)
    state = az.parse_position(position_text(*boards, turn="p2", center="B"))
    points = edition_of(state).speech.round_points([(state, state.parse_action("CBF"))])
    assert points == {"Wall": [5, 0], "Floor": [-1, -4], "Stop at 0": [0, 3]}


def test_pavilions_last_pass_is_told_apart_from_the_bonuses():
    stars = "O...../R...../B...../Y...../G...../PPPPPP/B....."
    state = az.parse_position(
        f"pavilion 6 p1 p1 -/-/-/-/- * - ? 30:{stars}:YY:- 9:{stars}:passed:-"
    )
    points = edition_of(state).speech.round_points([(state, state.parse_action("pass"))])
    assert points == {"Marker": [0, 0], "Stars": [0, 0], "Discards": [-2, 0], "Bonuses": [24, 24]}
