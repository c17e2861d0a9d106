"""Points for a round and for the end, and the winners."""

from ..._game.board import GardenBoard
from .._common.sheet import Column
from .components import (
    COLOR_NAMES,
    FULL_GROUP,
    FULL_GROUP_BONUS,
    MAX_SCORE,
    PATTERN_NAMES,
    SMALLEST_GROUP,
    WHEEL,
    items_in,
    value_of,
)
from .garden import groups, hexagons_of, pavilions
from .position import Position

_Points = list[tuple[str, int]]


def add(board: GardenBoard, points: _Points, sheet: Column) -> GardenBoard:
    return board._replace(score=sheet.add(board.score, points, (0, MAX_SCORE)))


def round_points(board: GardenBoard, round: int) -> _Points:
    hexagons = hexagons_of(board.garden).values()
    for_traits = [
        ("wheel", points * sum(trait in hexagon for hexagon in hexagons))
        for trait, points in WHEEL[round].items()
    ]
    return [*for_traits, ("pavilions", len(pavilions(board.garden)))]


def final_points(board: GardenBoard) -> _Points:
    of_colors, of_patterns = (
        [
            group
            for group in groups(hexagons_of(board.garden), traits)
            if len(group) >= SMALLEST_GROUP
        ]
        for traits in (COLOR_NAMES, PATTERN_NAMES)
    )
    sixes = sum(len(group) == FULL_GROUP for group in of_colors + of_patterns)
    return [
        ("jokers", board.jokers),
        ("storage", -sum(map(value_of, items_in(board.storage)))),
        ("color-groups", sum(value_of(hexagon) for group in of_colors for hexagon in group)),
        ("pattern-groups", sum(value_of(hexagon) for group in of_patterns for hexagon in group)),
        ("sixes", FULL_GROUP_BONUS * sixes),
    ]


def winners(position: Position) -> tuple[int, ...]:
    """The highest score wins; a tie is shared."""
    best = max(board.score for board in position.boards)
    return tuple(seat for seat, board in enumerate(position.boards) if board.score == best)
