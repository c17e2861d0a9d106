"""Summer Pavilion's moves, steps and scoring in words."""

import operator
from collections.abc import Mapping, Sequence

from ..._core import PavilionState
from ...reference._pavilion.components import COLOR_NAMES, COLORS, CORNERS
from .layout import cost, placement

DISCARDS = "Tower"
MOVE_HELP: Mapping[str, str] = {
    "3B, center red": "Take one color from a factory or the center.",
    "S36B, star 3 6 blue": "Place blue on star 3, space 6. Star 7 is the center star.",
    "wild 2": "Pay for that with 2 wild tiles, and the rest in its own color.",
    "bonus red": "Take a bonus tile from the supply.",
    "pass": "Place no more tiles in this round.",
    "keep red, keep all": "After passing, keep tiles on the corners.",
    "done": "Keep no more. Each tile left over costs a point.",
}

_TASKS = {
    "draft": "draft",
    "place": "place a tile or pass",
    "pay": "choose a payment",
    "bonus": "take a bonus tile",
    "keep": "choose tiles to keep",
}


def tile_counts(counts: Sequence[int]) -> dict[str, int]:
    return dict(zip(COLORS, counts, strict=True))


def heaps(state: PavilionState) -> dict[str, str]:
    return {"Supply": state.supply, "Wild": state.wild}


def source_of(state: PavilionState, action: int) -> int | None:
    move = state.format_action(action)
    return "C123456789".index(move[0]) if len(move) == 2 else None


def spell_move(state: PavilionState, action: int) -> str:
    move = state.format_action(action)
    if (source := source_of(state, action)) is not None:
        return _draft(state, source, move[1])
    if placed := placement(state, action):
        return _placement(*placed)
    verb, _, what = move.partition("-")
    if verb == "wild":
        return _payment(state, int(what))
    if verb == "bonus":
        return f"{COLOR_NAMES[what]} from the supply"
    if verb == "keep":
        return "keep the rest of the hand" if what == "all" else f"keep 1 {COLOR_NAMES[what]}"
    return "keep no more" if verb == "done" else "place no more this round"


def _draft(state: PavilionState, source: int, color: str) -> str:
    tiles = (state.center, *state.factories)[source]
    count = min(1, tiles.count(color)) if color == state.wild else tiles.count(color)
    taken = f"{count} " * (count > 0) + COLOR_NAMES[color]
    if color != state.wild and state.wild in tiles:
        taken += f" and 1 {COLOR_NAMES[state.wild]}"
    return f"{taken} from {f'factory {source}' if source else 'the center'}"


def _placement(star: int, space: int, color: str) -> str:
    return f"{COLOR_NAMES[color]} on star {star + 1}, space {space + 1}"


def _payment(state: PavilionState, wilds: int) -> str:
    parts = [f"{wilds} {COLOR_NAMES[state.wild]}"]
    if placed := placement(state, state.pending):
        star, space, color = placed
        if (own := cost(state, star, space) - wilds) > 0:
            parts = [f"{own} {COLOR_NAMES[color]}", *parts * (wilds > 0)]
    return f"pay {' and '.join(parts)}"


def status(state: PavilionState, names: Sequence[str]) -> str:
    if state.to_move is not None:
        return f"{names[state.to_move]} to {_TASKS[state.phase]}"
    if state.phase == "refill":
        return "awaiting tiles for the supply"
    return f"awaiting a deal; {names[state.next_starter]} starts"


def request(state: PavilionState) -> str:
    if state.to_move is None:
        example = state.sample_deal(0)
        if state.phase == "refill":
            return f"Type the tiles drawn for the supply, such as {example}."
        supply = "of the supply and " * example.startswith("+")
        return f"Type the tiles {supply}of each factory, such as {example}."
    actions = state.legal_actions()
    moves = [state.format_action(action) for action in actions]
    if state.phase == "draft":
        return f"Type a source and a color, such as {moves[0]}."
    if state.phase == "place":
        if len(moves) == 1:
            return "No tile can be placed: type pass."
        return f"Type a star, a space and a color, such as {moves[0]}, or pass."
    if placed := placement(state, state.pending):
        ways = [f"{move} to {spell_move(state, state.parse_action(move))}" for move in moves]
        return f"For {_placement(*placed)}, type {', or '.join(ways)}."
    if state.phase == "bonus":
        return f"Take a tile from the supply ({state.owed} to go): {', '.join(moves)}."
    room = CORNERS - len(state.boards[state.to_move].corners)
    return f"Keep up to {room}; each other tile costs a point: {', '.join(moves)}."


def round_points(moves: Sequence[tuple[PavilionState, int]]) -> dict[str, list[int]]:
    """Points come move by move, so each cause is the sum of what its moves changed."""
    points = {cause: [0] * len(moves[0][0].scores) for cause in ("Marker", "Stars", "Discards")}
    for state, action in moves:
        seat, after = state.to_move, state.play(action)
        assert seat is not None
        change = after.scores[seat] - state.scores[seat]
        if after.is_over:  # the last pass, with which the bonuses come
            change = -min(len(state.boards[seat].hand), state.scores[seat] - 1)
            points["Bonuses"] = list(map(operator.sub, after.scores, state.scores))
            points["Bonuses"][seat] -= change
        cause = "Marker" if state.phase == "draft" else "Stars" if change > 0 else "Discards"
        points[cause][seat] += change
    return points
