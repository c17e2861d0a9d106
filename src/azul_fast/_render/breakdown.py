"""Where the points of a game's last round come from."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from .._core import State, parse_position
from .._game.board import Board
from ..reference._classic.components import EMPTY, VARIANTS, Variant
from ..reference._classic.scoring import add_bonuses, score_tile
from ..reference._common.tiles import replaced

_ROOMY_SCORE = 100  # no round takes it to 0 or to 999


class Breakdown(NamedTuple):
    """One seat's points. The first five add up to ``final``."""

    start: int
    wall: int
    floor: int
    """Zero or negative."""
    stop: int
    """Points spared by the stop at 0 or, if negative, lost to the stop at 999."""
    bonuses: int
    final: int


def breakdown(state: State, line: Sequence[int]) -> list[Breakdown] | None:
    """Each seat's points along a line of play, or ``None`` if the line does not end the game."""
    end = functools.reduce(State.play, line, state)
    if not end.is_over:
        return None
    # Played from a score that meets neither stop, the line shows what the floor really costs.
    roomy = parse_position(re.sub(r" \d+:", f" {_ROOMY_SCORE}:", str(state)))
    unstopped = functools.reduce(State.play, line, roomy).scores
    variant = VARIANTS[state.rules.variant]
    seats = []
    for before, after, score in zip(state.boards, end.boards, unstopped, strict=True):
        wall = _wall_points(variant, before, after)
        bonuses = add_bonuses(variant, after._replace(score=0)).score
        gain = score - _ROOMY_SCORE
        stop = after.score - before.score - gain
        seats.append(
            Breakdown(before.score, wall, gain - wall - bonuses, stop, bonuses, after.score)
        )
    return seats


def _wall_points(variant: Variant, before: Board, after: Board) -> int:
    """A row gains at most one tile a round, and rows are tiled from the top."""
    board = before._replace(score=0)
    for row, (old, new) in enumerate(zip(before.wall, after.wall, strict=True)):
        for column, (space, tile) in enumerate(zip(old, new, strict=True)):
            if space == EMPTY != tile:
                board = board._replace(wall=replaced(board.wall, row, new))
                board = score_tile(variant, board, row, column)
    return board.score
