"""Draws a position in a terminal."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from importlib import import_module
from typing import Protocol

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from .. import _core
from .cells import flow, tint
from .words import describe, seat_name

_BOARD_WIDTH = 39  # with its frame


class _Layout(Protocol):
    """An edition's ``text`` module."""

    def shared(self, zone: _core.Zone, cell: int) -> list[Text]:
        """The parts of a zone of the table between which a line may break."""

    def board(self, zones: dict[str, _core.Zone], cell: int) -> list[Text]:
        """Lines that are at most ``10 * cell + 5`` columns wide."""


class TableView:
    """The whole table as a Rich renderable: the shared zones, and then the boards."""

    def __init__(self, state: _core.State, names: Sequence[str] | None = None) -> None:
        self._state = state
        self._view = state._view()
        self._names = names

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        state, width = self._state, options.max_width
        layout: _Layout = import_module(f"azul_fast._editions.{state.rules.edition}.text")
        cell = 3 if width >= _BOARD_WIDTH else 1
        yield Text(describe(state, self._names), style="bold")
        yield Text()
        yield self._shared_zones(layout, cell, width)
        yield Text()
        drawn = [layout.board(zones, cell) for zones in self._view.boards]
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

    def _shared_zones(self, layout: _Layout, cell: int, width: int) -> Table:
        """A row for each label."""
        grid = Table.grid(padding=(0, 2, 0, 0))
        grid.add_column(style="bold", no_wrap=True)
        grid.add_column(overflow="fold")
        zones = self._view.table.values()
        width -= max(len(zone.label) for zone in zones) + 2
        shown = (zone for zone in zones if not zone.idle)
        for (name, form), like in itertools.groupby(shown, lambda zone: (zone.label, zone.form)):
            items = [item for zone in like for item in layout.shared(zone, cell)]
            gap = {"plate": "  ", "piles": " "}.get(form, "")
            grid.add_row(name, flow(items or [Text("empty", "dim")], gap, width))
        return grid

    def _board(self, seat: int, rows: list[Text], cell: int) -> Panel:
        state = self._state
        active = seat == state.to_move or seat in state.winners
        holds_marker = seat == self._view.marker_holder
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
    """The legal moves as a Rich renderable: a line for each kind and first zone, by color."""

    def __init__(self, state: _core.State) -> None:
        self._moves = {state.format_action(n): state._account(n) for n in state.legal_actions()}

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        count = len(self._moves)
        yield Text(f"{count} legal move{'s' * (count != 1)}", style="bold")
        for _, line in itertools.groupby(self._moves, self._line_of):
            groups = [
                Text(" ".join(moves), tint(color, plain=""))
                for (color, _), moves in itertools.groupby(line, self._group_of)
            ]
            yield flow(groups, "   ", options.max_width)

    def _line_of(self, move: str) -> tuple[str, str]:
        (zone, _), *_ = self._moves[move].touches
        return self._moves[move].kind, zone

    def _group_of(self, move: str) -> tuple[str, str]:
        """A move without a color stands alone."""
        color = self._moves[move].color
        return color, "" if color else move
