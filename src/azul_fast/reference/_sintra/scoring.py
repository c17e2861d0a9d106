"""Broken glass, finished strips, the final scoring and the winner."""

from ..._game.board import SintraBoard
from .._common.sheet import Column
from .components import (
    BOTTOM,
    COLORS,
    FRAMES,
    ORNAMENT_POINTS,
    ORNAMENTS,
    PANES_FOR_A_POINT,
    SCORE_LIMITS,
    TRACK,
    WINDOW_VALUES,
    Variant,
)
from .strips import on_strips, strip_at


def step_down(board: SintraBoard, steps: int, sheet: Column) -> SintraBoard:
    """Each time at the bottom is paid at once, and the steps go on from the top."""
    bottoms = (board.glass % BOTTOM + steps) // BOTTOM
    board = board._replace(glass=board.glass + steps)
    return _add(board, [("bottom", TRACK[BOTTOM] * bottoms)], sheet)


def score_strip(board: SintraBoard, bonus_color: str, sheet: Column) -> SintraBoard:
    """For the full strip under the glazier."""
    here = board.glazier
    for_color = strip_at(board, here).panes.count(bonus_color)
    for_windows = WINDOW_VALUES[here] + sum(
        value for window, value in WINDOW_VALUES.items() if window > here and _in(board, window)
    )
    return _add(board, [("color", for_color), ("window", for_windows)], sheet)


def score_end(variant: Variant, board: SintraBoard, sheet: Column) -> SintraBoard:
    items = [
        ("panes", len(on_strips(board)) // PANES_FOR_A_POINT),
        ("glass", TRACK[board.glass % BOTTOM]),
        ("palace", _side_a(board) if variant.has_ornaments else _side_b(board)),
    ]
    return _add(board, items, sheet)


def winners(boards: tuple[SintraBoard, ...]) -> tuple[int, ...]:
    """The highest score wins, then the smallest loss to broken glass. Then a tie is shared."""
    merits = [
        (board.score, board.glass // BOTTOM * TRACK[BOTTOM] + TRACK[board.glass % BOTTOM])
        for board in boards
    ]
    return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))


def _side_a(board: SintraBoard) -> int:
    return sum(ORNAMENT_POINTS[_in(board, left) + _in(board, right)] for left, right in ORNAMENTS)


def _side_b(board: SintraBoard) -> int:
    finished = sum(len(panes) == FRAMES for panes in board.windows)
    return finished * max("".join(board.windows).count(color) for color in COLORS)


def _in(board: SintraBoard, window: int) -> int:
    """The number of panes in a window."""
    return len(board.windows[window - 1])


def _add(board: SintraBoard, items: list[tuple[str, int]], sheet: Column) -> SintraBoard:
    return board._replace(score=sheet.add(board.score, items, SCORE_LIMITS))
