"""The original game's moves and steps in words."""

import functools

from ..._core import State
from ...reference._classic.components import COLOR_NAMES, VARIANTS
from ...reference._classic.moves import CENTER, FLOOR, Move, Place, every_move

_every_move = functools.cache(every_move)


def move_of(state: State, action: int) -> Move:
    return _every_move(VARIANTS[state.rules.variant], len(state.scores))[action]


def source_of(state: State, action: int) -> int | None:
    move = move_of(state, action)
    return None if isinstance(move, Place) else move.source


def spell_move(state: State, action: int) -> str:
    move = move_of(state, action)
    if isinstance(move, Place):
        line = "" if state.to_move is None else state.boards[state.to_move].lines[move.row]
        color = COLOR_NAMES[line[0]] if line else "a tile"
        return f"{color} to wall row {move.row + 1}, column {move.column + 1}"
    count = (state.center, *state.factories)[move.source].count(move.color)
    tiles = f"{count} " * (count > 0) + COLOR_NAMES[move.color]
    source = "the center" if move.source == CENTER else f"factory {move.source}"
    target = "the floor" if move.target == FLOOR else f"line {move.target + 1}"
    return f"{tiles} from {source} to {target}"


def task(state: State) -> str:
    return "move" if any(state.factories) or state.center else "pick a wall space"
