"""Draws a position in a terminal.

Color adds nothing that the letters do not say: a capital is a tile, a small letter is an empty
space printed in that color, and a dot is any other empty space. A cell is three columns wide.
"""

import itertools
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from .._core import State
from ..reference._classic.components import COLORS, VARIANTS
from .words import describe, seat_name

_TILE_STYLES = {
    "B": "bold bright_white on #005fd7",
    "Y": "bold #000000 on #ffd700",
    "R": "bold bright_white on #d70000",
    "K": "bold bright_white on #3a3a3a",
    "W": "bold #000000 on #d7ffff",
    "*": "bold bright_white on #8700af",
}
_SPACE_STYLES = {"B": "#5f87d7", "Y": "#af8700", "R": "#d75f5f", "K": "#767676", "W": "#5fafaf"}
_BOARD_WIDTH = 39  # with its frame


def _tiles(letters: Iterable[str], cell: int = 3) -> Text:
    return Text.assemble(*((letter.center(cell), _TILE_STYLES[letter]) for letter in letters))


def _spaces(count: int, cell: int = 3) -> Text:
    return Text.assemble((".".center(cell) * count, "dim"))


def _flow(items: Sequence[Text], gap: str, width: int) -> Text:
    """Set items side by side, and break lines only between them."""
    lines = [Text()]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(gap) + len(item) > width:
            lines.append(Text())
        lines[-1] += Text(gap) + item if lines[-1] else item
    return Text("\n").join(lines)


def _labelled(rows: Iterable[tuple[str, RenderableType]]) -> Table:
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, content in rows:
        grid.add_row(label, content)
    return grid


class TableView:
    """The whole table as a Rich renderable: factories, center, bag, lid and boards."""

    def __init__(self, state: State, names: Sequence[str] | None = None) -> None:
        self._state = state
        self._names = names

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        state, width = self._state, options.max_width
        cell = 3 if width >= _BOARD_WIDTH else 1
        yield Text(describe(state, self._names), style="bold")
        yield Text()
        yield self._supply(cell, width - len("Factories  "))
        yield Text()
        boards = [self._board(seat, cell) for seat in range(len(state.scores))]
        across = max(1, (width + 1) // (_BOARD_WIDTH + 1))
        if across == 3 and len(boards) == 4:
            across = 2
        for first in range(0, len(boards), across):
            row = Table.grid(padding=(0, 1, 0, 0))
            row.add_row(*boards[first : first + across])
            yield row

    def _supply(self, cell: int, width: int) -> Table:
        state = self._state
        rows: list[tuple[str, RenderableType]] = []
        if any(state.factories) or state.center:
            factories = [
                Text(f"{number}:") + _tiles(tiles, cell) + _spaces(4 - len(tiles), cell)
                for number, tiles in enumerate(state.factories, 1)
            ]
            center = [_tiles(tile, cell) for tile in "*" * state.marker_in_center + state.center]
            rows.append(("Factories", _flow(factories, "  ", width)))
            rows.append(("Center", _flow(center or [Text("empty", "dim")], "", width)))
        for label, counts in (("Bag", state.bag), ("Lid", state.lid)):
            piles = [
                _tiles(color, cell) + Text(f" {count:<2}")
                for color, count in zip(COLORS, counts, strict=True)
            ]
            rows.append((label, _flow(piles, " ", width)))
        return _labelled(rows)

    def _board(self, seat: int, cell: int) -> Panel:
        state = self._state
        board, variant = state.boards[seat], VARIANTS[state.rules.variant]
        rows = []
        for row, line in enumerate(board.lines):
            text = Text.assemble((f"{row + 1} ", "dim"), " " * cell * (4 - row))
            text += _spaces(row + 1 - len(line), cell) + _tiles(line, cell)
            text.append(" > ", "dim")
            for tile, color in zip(board.wall[row], variant.printed[row], strict=True):
                if tile != ".":
                    text += _tiles(tile, cell)
                elif color != ".":
                    mark = color.lower() + "2" * (variant.printed_spaces_double and cell > 1)
                    text.append(f" {mark:<2}" if cell > 1 else mark, _SPACE_STYLES[color])
                else:
                    text += _spaces(1, cell)
            rows.append(text)

        floor = Text.assemble(("F ", "dim"))
        floor.append("x".center(cell) * board.floor, "bold red")
        floor += _spaces(len(variant.floor_costs) - board.floor, cell)
        if cost := sum(variant.floor_costs[: board.floor]):
            floor.append(f" -{cost}", "red")

        active = seat == state.to_move or seat in state.winners
        holds_marker = not state.marker_in_center and seat == state.next_starter
        width = 10 * cell + 9
        name = Text(seat_name(seat, self._names))
        name.truncate(width - 12)
        note = "wins" if state.is_over else "to move"
        return Panel(
            Group(*rows, floor),
            box.ROUNDED,
            title=Text.assemble(name, f": {board.score}", style="bold not dim"),
            title_align="left",
            subtitle=Text(", ".join([note] * active + ["marker"] * holds_marker)) or None,
            subtitle_align="right",
            border_style="green" if active else "dim",
            width=width,
        )


class MovesView:
    """The legal moves as a Rich renderable, gathered by where the tiles come from."""

    def __init__(self, state: State) -> None:
        self._moves = [state.format_action(action) for action in state.legal_actions()]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        count = len(self._moves)
        yield Text(f"{count} legal move{'s' * (count != 1)}", style="bold")
        for _, from_source in itertools.groupby(self._moves, key=lambda move: move[0]):
            groups = [
                Text(" ".join(moves), _SPACE_STYLES.get(color, ""))
                for color, moves in itertools.groupby(from_source, key=lambda move: move[1])
            ]
            yield _flow(groups, "   ", options.max_width)
