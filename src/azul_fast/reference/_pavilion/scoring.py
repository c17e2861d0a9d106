"""Points for a tile, losses, the end bonuses and the winner."""

from ..._game.board import PavilionBoard
from .._common.sheet import Column
from .components import (
    COST_BONUS,
    EMPTY,
    MAX_SCORE,
    MIN_SCORE,
    MIXED_STAR_BONUS,
    ONE_COLOR_STAR_BONUS,
    SPACES,
    STARS,
    Variant,
)
from .position import is_covered


def score_tile(board: PavilionBoard, star: int, space: int, sheet: Column) -> PavilionBoard:
    """Add the length of the unbroken run around the star that includes this space."""
    spaces = board.stars[star - 1]
    ring = spaces[space - 1 :] + spaces[: space - 1]  # once around, starting at the new tile
    runs = ring.split(EMPTY)
    run = len(runs[0]) + len(runs[-1]) if EMPTY in ring else len(ring)
    return _add(board, [("star", run)], sheet)


def lose(board: PavilionBoard, reason: str, points: int, sheet: Column) -> PavilionBoard:
    return _add(board, [(reason, -points)], sheet)


def add_bonuses(variant: Variant, board: PavilionBoard, sheet: Column) -> PavilionBoard:
    for_stars = [
        ("full-star", ONE_COLOR_STAR_BONUS[tiles[0]] if len(set(tiles)) == 1 else MIXED_STAR_BONUS)
        for tiles in board.stars
        if EMPTY not in tiles
    ]
    uncovered_costs = {
        variant.cost(star, space)
        for star in STARS
        for space in SPACES
        if not is_covered(board, star, space)
    }
    for_costs = [
        ("cost", bonus) for cost, bonus in COST_BONUS.items() if cost not in uncovered_costs
    ]
    return _add(board, for_stars + for_costs, sheet)


def winners(boards: tuple[PavilionBoard, ...]) -> tuple[int, ...]:
    """The highest score wins; a tie is shared."""
    best = max(board.score for board in boards)
    return tuple(seat for seat, board in enumerate(boards) if board.score == best)


def _add(board: PavilionBoard, items: list[tuple[str, int]], sheet: Column) -> PavilionBoard:
    return board._replace(score=sheet.add(board.score, items, (MIN_SCORE, MAX_SCORE)))
