"""What one move does: where its tiles go, and every point that it brings about."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .._core import ClassicState
from .._game.board import Board
from .._render.classic.speech import move_of
from ..reference._classic.components import COLORS, EMPTY, FLOOR_SIZE, VARIANTS, WALL_SIZE, Variant
from ..reference._classic.moves import FLOOR, Place
from ..reference._classic.position import complete_rows, wall_column
from ..reference._classic.scoring import score_tile
from ..reference._common.tiles import replaced

Entry = dict[str, Any]


@dataclass(frozen=True)
class Draft:
    text: str
    seat: int
    color: str
    source: int  # 0 is the center
    line: int | None  # None is the floor
    count: int
    dropped: int
    marker: bool


@dataclass(frozen=True)
class Placement:
    text: str
    seat: int
    color: str
    row: int
    column: int


def move_details(state: ClassicState, action: int) -> Draft | Placement:
    """Take a legal action apart."""
    seat, text = state.to_move, state.format_action(action)
    assert seat is not None
    lines = state.boards[seat].lines
    move = move_of(state, action)
    if isinstance(move, Place):
        return Placement(text, seat, lines[move.row][0], move.row, move.column)
    source, color, line = move.source, move.color, None if move.target == FLOOR else move.target
    count = (state.center, *state.factories)[source].count(color)
    room = 0 if line is None else line + 1 - len(lines[line])
    marker = source == 0 and state.marker_in_center
    return Draft(text, seat, color, source, line, count, max(count - room, 0), marker)


def space_points(state: ClassicState, move: Placement) -> int:
    board = _with_tile(state.boards[move.seat], move.row, move.column, move.color)
    return _tile_points(VARIANTS[state.rules.variant], board, move.row, move.column)


def scoring(before: ClassicState, move: Draft | Placement, after: ClassicState) -> list[Entry]:
    """The entries that a move adds to the round's score sheet. They sum to each score's change."""
    variant = VARIANTS[before.rules.variant]
    entries = []
    for seat, (old, new) in enumerate(zip(before.boards, after.boards, strict=True)):
        if isinstance(move, Draft) and seat == move.seat:
            old = _drafted(old, move)
        own = list(_tiling(variant, old, new))
        if after.to_move is None:
            spaces = min(old.floor + sum(entry.get("fell", 0) for entry in own), FLOOR_SIZE)
            if spaces:
                cost = sum(variant.floor_costs[:spaces])
                own.append({"kind": "floor", "count": spaces, "points": -cost})
        bonuses = list(_bonuses(variant, new)) if after.is_over else []
        # What is left is the doing of the stop at 0 or at 999.
        if stop := new.score - old.score - sum(entry["points"] for entry in own + bonuses):
            own.append({"kind": "stop", "points": stop})
        entries += [entry | {"seat": seat} for entry in own + bonuses]
    return entries


def _drafted(board: Board, move: Draft) -> Board:
    if move.line is not None:
        tiles = board.lines[move.line] + move.color * (move.count - move.dropped)
        board = board._replace(lines=replaced(board.lines, move.line, tiles))
    return board._replace(floor=board.floor + move.dropped + move.marker)


def _tiling(variant: Variant, board: Board, tiled: Board) -> Iterator[Entry]:
    """Lines are tiled from the top, and one that emptied without a new wall tile fell."""
    for row, line in enumerate(board.lines):
        if not line or tiled.lines[row]:
            continue
        color = line[0]
        column = tiled.wall[row].find(color)
        if column < 0:
            yield {"kind": "fell", "row": row, "color": color, "fell": len(line), "points": 0}
            continue
        board = _with_tile(board, row, column, color)
        yield {
            "kind": "tile",
            "row": row,
            "column": column,
            "color": color,
            "across": _run(board.wall[row], column),
            "down": _run(wall_column(board, column), row),
            "doubled": variant.printed_spaces_double and variant.printed[row][column] != EMPTY,
            "points": _tile_points(variant, board, row, column),
        }


def _bonuses(variant: Variant, board: Board) -> Iterator[Entry]:
    columns = sum(EMPTY not in wall_column(board, column) for column in range(WALL_SIZE))
    colors = sum(all(color in row for row in board.wall) for color in COLORS)
    for kind, count, each in (
        ("rows", complete_rows(board), variant.row_bonus),
        ("columns", columns, variant.column_bonus),
        ("colors", colors, variant.color_bonus),
    ):
        if count:
            yield {"kind": kind, "count": count, "points": count * each}


def _with_tile(board: Board, row: int, column: int, color: str) -> Board:
    spaces = board.wall[row][:column] + color + board.wall[row][column + 1 :]
    return board._replace(wall=replaced(board.wall, row, spaces))


def _tile_points(variant: Variant, board: Board, row: int, column: int) -> int:
    return score_tile(variant, board._replace(score=0), row, column).score


def _run(spaces: str, index: int) -> int:
    return len(spaces[:index].split(EMPTY)[-1] + spaces[index:].split(EMPTY)[0])
