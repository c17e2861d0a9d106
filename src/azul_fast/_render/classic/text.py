"""The original game's player board in a terminal.

A small letter is an empty space printed in that color, and a dot is any other empty space.
"""

from rich.text import Text

from ..._core import ClassicState
from ...reference._classic.components import EMPTY, VARIANTS
from ..cells import SPACE_STYLES, spaces, tiles


def board(state: ClassicState, seat: int, cell: int) -> list[Text]:
    held, variant = state.boards[seat], VARIANTS[state.rules.variant]
    rows = []
    for row, line in enumerate(held.lines):
        text = Text.assemble((f"{row + 1} ", "dim"), " " * cell * (4 - row))
        text += spaces(row + 1 - len(line), cell) + tiles(line, cell)
        text.append(" > ", "dim")
        for tile, color in zip(held.wall[row], variant.printed[row], strict=True):
            if tile != EMPTY:
                text += tiles(tile, cell)
            elif color != EMPTY:
                mark = color.lower() + "2" * (variant.printed_spaces_double and cell > 1)
                text.append(f" {mark:<2}" if cell > 1 else mark, SPACE_STYLES[color])
            else:
                text += spaces(1, cell)
        rows.append(text)

    floor = Text.assemble(("F ", "dim"))
    floor.append("x".center(cell) * held.floor, "bold red")
    floor += spaces(len(variant.floor_costs) - held.floor, cell)
    if cost := sum(variant.floor_costs[: held.floor]):
        floor.append(f" -{cost}", "red")
    return [*rows, floor]


def move_group(move: str) -> tuple[str, str]:
    return move[0], move[1]
