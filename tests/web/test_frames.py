"""What the core tells the page about positions and moves."""

import json
from itertools import pairwise

import pytest
from browsing import greedy_game, legal_moves
from support import board_text, position_text

import azul_fast as az
from azul_fast import _core

WALL = "BY.../..Y../...../...../....."


def frames(position, *events):
    request = {"position": str(position), "events": events}
    return json.loads(_core.page_answer("frames", request))["frames"]


def sheet(position, move):
    return [(entry["reason"], entry["points"]) for entry in frames(position, move)[1]["scoring"]]


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_a_games_frames_agree_with_its_states(variant):
    record = greedy_game(az.Rules(variant))
    states = list(record.states())
    drawn = frames(states[0], *record.events)
    for state, frame in zip(states, drawn, strict=True):
        legal = [] if state.to_move is None else state.legal_actions()
        assert [move["text"] for move in frame["legal"]] == list(map(state.format_action, legal))
        assert (frame["position"], tuple(frame["scores"])) == (str(state), state.scores)
        if frame["needs_deal"]:
            state.deal(frame["needs_deal"]["example"])
    for old, new in pairwise(drawn):
        for seat, score in enumerate(old["scores"]):
            gain = sum(one["points"] for one in new.get("scoring", ()) if one["seat"] == seat)
            assert score + gain == new["scores"][seat]

    moves = [frame["move"] for frame in drawn if "move" in frame]
    later = [(one, other) for one, other in pairwise(moves) if other.get("continues")]
    assert all(one["seat"] == other["seat"] for one, other in later)
    assert bool(later) == (record.rules.edition != "classic")
    opened = [
        new["round"] for old, new in pairwise(drawn) if old["awaits_round"] > new["awaits_round"]
    ]
    assert opened == list(range(1, record.final_state.round + 1))


def test_what_every_seat_knows_names_no_seats_secret():
    game, both = az.Game(az.Rules("duel"), seed=1), 0
    for drawer in (0, 1):
        while game.state.to_move != drawer or "draw" not in legal_moves(game.state):
            game.push(game.state.legal_actions()[0])
        for move in ("draw", "draw", "stop"):
            game.push(move)
    for state in game.record().states():
        *seats, common = frames(state)[0]["secrets"]
        secrets = {name for seat in seats for name in seat["names"]}
        assert set(common["names"]) == secrets
        assert not any(name in common["position"] for name in secrets)
        az.parse_position(common["position"])
        both += all(seat["names"] for seat in seats)
    assert both > 0


def test_a_tile_is_explained_by_its_runs():
    position = position_text(board_text(10, WALL), center="RR")
    assert sheet(position, "CR1") == [("wall", 5), ("floor", -1)]


def test_the_marker_counts_on_the_floor_and_a_score_stops_at_zero():
    assert sheet(position_text(board_text(1), center="*RR"), "CRF") == [("floor", -4), ("stop", 3)]


def test_wall_spaces_show_their_points():
    board = board_text(0, "...../..R../BK.../...../.....", "-/-/YYY/-/-")
    (frame,) = frames(position_text(board, variant="mosaic-1"))
    assert {move["text"]: move["points"] for move in frame["legal"]} == {
        "T33": 10,
        "T34": 1,
        "T35": 1,
    }


def test_drafts_show_how_many_tiles_fall():
    (frame,) = frames(position_text(center="RRR"))
    assert [move["dropped"] for move in frame["legal"]] == [2, 1, 0, 0, 0, 3]


@pytest.mark.parametrize(
    ("variant", "lost"),
    [("sintra", lambda board: board.glass), ("duel", lambda board: board.floor)],
)
def test_so_do_those_of_the_other_games(variant, lost):
    falls = 0
    for state in list(greedy_game(az.Rules(variant), until_round=2).states())[:16]:
        for move in (move for move in frames(state)[0]["legal"] if move["kind"] == "draft"):
            after = state.play(move["text"])
            if not (move["marker"] or after.phase == "joker" or after.round > state.round):
                before, now = (lost(one.boards[move["seat"]]) for one in (state, after))
                assert now == before + move["dropped"] or (variant, now) == ("duel", 4)
                falls += move["dropped"]
    assert falls > 0
