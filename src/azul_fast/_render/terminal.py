"""Draws a position in a terminal."""

import itertools
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from .._core import State
from .cells import SPACE_STYLES, flow, spaces, tiles
from .editions import edition_of
from .words import describe, seat_name

_BOARD_WIDTH = 39  # with its frame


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
        yield self._shared_tiles(cell, width - len("Factories  "))
        yield Text()
        drawn = [
            edition_of(state).text.board(state, seat, cell) for seat in range(len(state.scores))
        ]
        height = max(map(len, drawn))
        boards = [
            self._board(seat, rows + [Text()] * (height - len(rows)), cell)
            for seat, rows in enumerate(drawn)
        ]
        across = max(1, (width + 1) // (_BOARD_WIDTH + 1))
        if across == 3 and len(boards) == 4:
            across = 2
        for first in range(0, len(boards), across):
            row = Table.grid(padding=(0, 1, 0, 0))
            row.add_row(*boards[first : first + across])
            yield row

    def _shared_tiles(self, cell: int, width: int) -> Table:
        state, speech = self._state, edition_of(self._state).speech
        rows: list[tuple[str, RenderableType]] = []
        heaps = speech.heaps(state)
        if any(state.factories) or state.center:
            factories = [
                Text(f"{number}:") + tiles(held, cell) + spaces(4 - len(held), cell)
                for number, held in enumerate(state.factories, 1)
            ]
            rows.append(("Factories", flow(factories, "  ", width)))
            heaps = {"Center": "*" * state.marker_in_center + state.center} | heaps
        for label, heap in heaps.items():
            loose = [tiles(tile, cell) for tile in heap]
            rows.append((label, flow(loose or [Text("empty", "dim")], "", width)))
        for label, counts in (("Bag", state.bag), (speech.DISCARDS, state.lid)):
            piles = [
                tiles(color, cell) + Text(f" {count:<2}")
                for color, count in speech.tile_counts(counts).items()
            ]
            rows.append((label, flow(piles, " ", width)))
        return _labelled(rows)

    def _board(self, seat: int, rows: list[Text], cell: int) -> Panel:
        state = self._state
        active = seat == state.to_move or seat in state.winners
        holds_marker = not state.marker_in_center and seat == state.next_starter
        width = 10 * cell + 9
        name = Text(seat_name(seat, self._names))
        name.truncate(width - 12)
        note = "wins" if state.is_over else "to move"
        marker = "marker" if cell > 1 else "*"
        return Panel(
            Group(*rows),
            box.ROUNDED,
            title=Text.assemble(name, f": {state.scores[seat]}", style="bold not dim"),
            title_align="left",
            subtitle=Text(", ".join([note] * active + [marker] * holds_marker)) or None,
            subtitle_align="right",
            border_style="green" if active else "dim",
            width=width,
        )


class MovesView:
    """The legal moves as a Rich renderable, gathered into lines of like moves."""

    def __init__(self, state: State) -> None:
        self._moves = [state.format_action(action) for action in state.legal_actions()]
        self._group = edition_of(state).text.move_group

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        count = len(self._moves)
        yield Text(f"{count} legal move{'s' * (count != 1)}", style="bold")
        for _, line in itertools.groupby(self._moves, key=lambda move: self._group(move)[0]):
            groups = [
                Text(" ".join(moves), SPACE_STYLES.get(color, ""))
                for color, moves in itertools.groupby(line, key=lambda move: self._group(move)[1])
            ]
            yield flow(groups, "   ", options.max_width)
