"""The original game's moves, steps and scoring in words."""

import functools
from collections.abc import Mapping, Sequence

from ..._core import ClassicState, parse_position
from ...reference._classic.components import COLOR_NAMES, COLORS, LAST_ROUND, VARIANTS
from ...reference._classic.moves import FLOOR, Move, Place, every_move
from ...reference._common.factories import CENTER
from ..breakdown import breakdown

DISCARDS = "Lid"
MOVE_HELP: Mapping[str, str] = {
    "3B2, 3 blue 2": "Take the blue tiles of factory 3 to line 2. K is black.",
    "CRF, center red floor": "Take the red tiles of the center to the floor.",
    "T34, tile 3 4": "Where you pick wall spaces: tile row 3 at column 4.",
}

_every_move = functools.cache(every_move)


def move_of(state: ClassicState, action: int) -> Move:
    return _every_move(VARIANTS[state.rules.variant], len(state.scores))[action]


def is_drafting(state: ClassicState) -> bool:
    return any(state.factories) or bool(state.center)


def tile_counts(counts: Sequence[int]) -> dict[str, int]:
    return dict(zip(COLORS, counts, strict=True))


def heaps(state: ClassicState) -> dict[str, str]:
    return {}


def source_of(state: ClassicState, action: int) -> int | None:
    move = move_of(state, action)
    return None if isinstance(move, Place) else move.source


def spell_move(state: ClassicState, action: int) -> str:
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


def status(state: ClassicState, names: Sequence[str]) -> str:
    if state.to_move is None:
        return f"awaiting a deal; {names[state.next_starter]} starts"
    return f"{names[state.to_move]} to {'move' if is_drafting(state) else 'pick a wall space'}"


def request(state: ClassicState) -> str:
    if state.needs_deal:
        return f"Type the tiles of each factory, such as {state.sample_deal(0)}."
    moves = [state.format_action(action) for action in state.legal_actions()]
    if is_drafting(state):
        return f"Type a source, a color and a line, such as {moves[0]}."
    return f"Pick a wall space by row and column: {', '.join(moves)}."


def round_points(moves: Sequence[tuple[ClassicState, int]]) -> dict[str, list[int]]:
    start, (last, action) = moves[0][0], moves[-1]
    end = last.play(action)
    # A breakdown is of a game's last round, and at the round limit every round is that.
    variant, _, rest = str(start).split(" ", 2)
    seats = breakdown(parse_position(f"{variant} {LAST_ROUND} {rest}"), [m for _, m in moves])
    assert seats is not None
    points = {"Wall": [seat.wall for seat in seats], "Floor": [seat.floor for seat in seats]}
    bonuses = [seat.bonuses * end.is_over for seat in seats]
    stops = [
        score - seat.start - seat.wall - seat.floor - bonus
        for seat, score, bonus in zip(seats, end.scores, bonuses, strict=True)
    ]
    if max(stops) > 0:
        points["Stop at 0"] = [max(stop, 0) for stop in stops]
    if end.is_over:
        points["Bonuses"] = bonuses
    if min(stops) < 0:
        points["Stop at 999"] = [min(stop, 0) for stop in stops]
    return points
