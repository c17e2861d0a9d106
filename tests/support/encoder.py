"""Observations as docs/environments.md lays them out, in plain Python over the reference engine."""

import numpy as np
from family_encoder import counts, duel_fields, garden_fields, sintra_fields

import azul_fast as az

PHASES = ("draft", "place", "pay", "bonus", "keep")


def twin(state):
    return az.reference.parse_position(str(state))


def fields(state, viewer):
    """Each field's nested lists, in order, for a state of the reference engine."""
    assert isinstance(state, az.reference.State)
    players = state.rules.players
    seats = [(viewer + turn) % players for turn in range(players)]
    boards = [state.boards[seat] for seat in seats]
    if state.rules.edition == "garden":
        return garden_fields(state, seats)
    colors, own_fields = EDITIONS[state.rules.edition]
    return {
        "center": counts(state.center, colors),
        "factories": [counts(factory, colors) for factory in state.factories],
        "bag": list(state.bag),
        "lid": list(state.lid),
        "marker_in_center": [state.marker_in_center],
        "round": [state.round],
        "to_move": [seat == state.to_move for seat in seats],
        "next_starter": [seat == state.next_starter for seat in seats],
        "scores": [min(max(board.score, 0), 255) for board in boards],
    } | own_fields(state.seen_by(viewer), boards, colors)


def encode(state, viewer):
    return [int(byte) for field in fields(state, viewer).values() for byte in np.ravel(field)]


def covered(rows, colors):
    return [[tile in colors for tile in row] for row in rows]


def classic_fields(state, boards, colors):
    found = {
        "floors": [board.floor for board in boards],
        "lines": [[counts(line, colors) for line in board.lines] for board in boards],
        "walls": [covered(board.wall, colors) for board in boards],
    }
    if state.rules.variant != "classic":
        found["wall_colors"] = [[covered(b.wall, color) for color in colors] for b in boards]
    return found


def pavilion_fields(state, boards, colors):
    pending = "" if state.pending is None else state.format_action(state.pending)  # such as S36B
    return {
        "supply": counts(state.supply, colors),
        "wild": counts(state.wild, colors),
        "phase": [phase == state.phase for phase in PHASES],
        "owed": [state.owed],
        "pending_space": [[pending[1:3] == star + n for n in "123456"] for star in "1234567"],
        "pending_color": counts(pending[3:], colors),
        "passed": [board.passed for board in boards],
        "hands": [counts(board.hand, colors) for board in boards],
        "corners": [counts(board.corners, colors) for board in boards],
        "stars": [covered(board.stars, colors) for board in boards],
        "star_colors": [[covered(board.stars, color) for color in colors] for board in boards],
    }


EDITIONS = {
    "classic": ("BYRKW", classic_fields),
    "pavilion": ("PGOYBR", pavilion_fields),
    "sintra": ("POYWB", sintra_fields),
    "duel": ("BYRKT", duel_fields),
}
