"""Summer Pavilion's player board in a terminal.

Each star is a row, whose ends touch. A digit is an empty space's cost. ``Bonus`` lists the spaces
that would now enclose a pillar, statue or window, and the tiles that they would earn.
"""

from collections import Counter

from rich.text import Text

from ..._core import PavilionState
from ..._game.board import PavilionBoard
from ...reference._pavilion.components import COLOR_NAMES, EMPTY
from ..cells import SPACE_STYLES, flow, tiles
from .layout import (
    CENTER_STAR,
    Space,
    cost,
    enclosures,
    placement,
    printed_color,
    uncovered,
)

_LABELS = 9  # the width of the first column, where there is room for it


def board(state: PavilionState, seat: int, cell: int) -> list[Text]:
    held, wide = state.boards[seat], cell > 1
    pending = placement(state, state.pending) if seat == state.to_move else None
    numbers = "".join(str(space).center(cell) for space in range(1, 7))
    rows = [Text(("Space" if wide else "").ljust(_LABELS if wide else 2) + numbers, "bold")]
    for star, covered in enumerate(held.stars):
        printed = printed_color(state, star)
        style = SPACE_STYLES.get(printed, "dim")
        name = "center" if star == CENTER_STAR else COLOR_NAMES.get(printed, "star")
        row = Text.assemble((f"{star + 1} {name:<7}" if wide else f"{star + 1} ", style))
        for space, color in enumerate(covered):
            if color != EMPTY:
                row += tiles(color, cell)
            elif pending and pending[:2] == (star, space):
                row.append("?".center(cell), "bold reverse")
            else:
                row.append(str(cost(state, star, space)).center(cell), style)
        rows.append(row)

    hand = [Text("passed", "dim")] if held.passed else _counted(held.hand, cell)
    rows += _listed("Hand", hand or [Text("empty", "dim")], cell)
    rows += _listed("Corners", _counted(held.corners, cell), cell)
    return rows + _listed("Bonus", [] if state.is_over else _near_bonuses(held), cell)


def _counted(heap: str, cell: int) -> list[Text]:
    return [tiles(color, cell) + Text(f"{count:<2}") for color, count in Counter(heap).items()]


def _near_bonuses(held: PavilionBoard) -> list[Text]:
    earned: Counter[Space] = Counter()
    for star in range(CENTER_STAR):
        for count, around in enclosures(star).items():
            if len(missing := uncovered(held, around)) == 1:
                earned[missing[0]] += count
    return [Text(f" S{star + 1}{space + 1}+{n}") for (star, space), n in sorted(earned.items())]


def _listed(name: str, items: list[Text], cell: int) -> list[Text]:
    if not items:
        return []
    lines = flow(items, " " * (cell > 1), 10 * cell + 5 - _LABELS).split()
    return [
        Text.assemble(((name * (index == 0)).ljust(_LABELS), "dim"), line)
        for index, line in enumerate(lines)
    ]


def move_group(move: str) -> tuple[str, str]:
    if move.startswith("S"):
        return move[:2], move[-1]
    return move[0] if len(move) == 2 else move.partition("-")[0], move[-1]
