"""What is printed on a Summer Pavilion board, and where a move points. Numbers count from 0."""

from ..._core import PavilionState
from ..._game.board import PavilionBoard
from ...reference._pavilion.components import DECORATIONS_BY_REWARD, EMPTY, VARIANTS

CENTER_STAR = 6

Space = tuple[int, int]  # a star, and a space of it


def printed_color(state: PavilionState, star: int) -> str:
    return VARIANTS[state.rules.variant].printed[star : star + 1]


def cost(state: PavilionState, star: int, space: int) -> int:
    return VARIANTS[state.rules.variant].cost(star + 1, space + 1)


def enclosures(star: int) -> dict[int, list[Space]]:
    """The spaces around an outer star's pillar, statue and window, by the tiles that each earns."""
    return {
        reward: [(one - 1, space - 1) for one, spaces in kind[star].items() for space in spaces]
        for reward, kind in DECORATIONS_BY_REWARD.items()
    }


def uncovered(board: PavilionBoard, spaces: list[Space]) -> list[Space]:
    return [(star, space) for star, space in spaces if board.stars[star][space] == EMPTY]


def placement(state: PavilionState, action: int | None) -> tuple[int, int, str] | None:
    """The star, space and color of a move that places a tile."""
    move = "" if action is None else state.format_action(action)
    return (int(move[1]) - 1, int(move[2]) - 1, move[3]) if move.startswith("S") else None
