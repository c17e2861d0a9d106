"""Refuses a position that cannot be played. Each message starts with the field at fault."""

from ..._base.checks import shown
from ..._game.board import Board
from .._common.validation import check_seats_and_round, check_table, check_tile_counts, refuse
from .components import (
    COLOR_NAMES,
    COLORS,
    EMPTY,
    FLOOR_SIZE,
    LAST_ROUND,
    MAX_SCORE,
    TILES,
    WALL_SIZE,
    Variant,
)
from .position import Pause, Position, complete_rows, full_lines, wall_column
from .tiling import open_columns


def validate(position: Position) -> None:
    check_seats_and_round(position, position.to_move, LAST_ROUND)
    check_table(position)
    for number, board in enumerate(position.boards, 1):
        _check_wall(f"p{number} wall", position.variant, board)
        _check_lines(f"p{number} lines", board)
        if board.score > MAX_SCORE:
            refuse(f"p{number} score", f"{shown(board.score)} is over {MAX_SCORE}")
        if board.floor > FLOOR_SIZE:
            refuse(f"p{number} floor", f"it has {FLOOR_SIZE} spaces, not {shown(board.floor)}")
    check_tile_counts(TILES, position)

    if isinstance(position.turn, Pause):
        _check_between_rounds(position, position.turn)
    elif position.table_is_empty:
        _check_picking(position, position.turn)
    else:
        _check_no_complete_row(position)


def _check_wall(field: str, variant: Variant, board: Board) -> None:
    for row, (tiles, printed_row) in enumerate(zip(board.wall, variant.printed, strict=True), 1):
        for column, (tile, printed) in enumerate(zip(tiles, printed_row, strict=True), 1):
            if EMPTY not in (tile, printed) and tile != printed:
                space = f"row {row}, column {column} is printed {COLOR_NAMES[printed]}"
                refuse(field, f"{space} but holds {COLOR_NAMES[tile]}")
    for index in range(WALL_SIZE):
        for kind, tiles in (("row", board.wall[index]), ("column", wall_column(board, index))):
            for color in COLORS:
                if tiles.count(color) > 1:
                    refuse(field, f"{kind} {index + 1} has {COLOR_NAMES[color]} twice")


def _check_lines(field: str, board: Board) -> None:
    for number, (line, wall_row) in enumerate(zip(board.lines, board.wall, strict=True), 1):
        if len(set(line)) > 1:
            refuse(field, f"line {number} mixes colors")
        if len(line) > number:
            refuse(field, f"line {number} has {len(line)} tiles, more than it holds")
        if line and line[0] in wall_row:
            refuse(field, f"line {number} holds {COLOR_NAMES[line[0]]}, which its wall row has")


def _check_no_complete_row(position: Position) -> None:
    for number, board in enumerate(position.boards, 1):
        if complete_rows(board):
            refuse(f"p{number} wall", "a row is complete, so the game would have ended")


def _check_between_rounds(position: Position, pause: Pause) -> None:
    when = f"at '{pause.value}'"
    if not position.table_is_empty:
        refuse("factories" if any(position.factories) else "center", f"tiles on the table {when}")
    if not position.marker_in_center:
        refuse("center", f"the marker must be there {when}")
    for number, board in enumerate(position.boards, 1):
        if rows := full_lines(board):
            refuse(f"p{number} lines", f"line {rows[0] + 1} is still full {when}")
        if board.floor:
            refuse(f"p{number} floor", f"it must be empty {when}")

    if pause is Pause.DEAL:
        _check_no_complete_row(position)
        if not any(position.unseen):
            refuse("bag", "no tile is left to deal, so the game would have ended")
    elif position.reason_to_end is None:
        refuse("seat to move", "the game has no reason to end")


def _check_picking(position: Position, seat: int) -> None:
    board = position.boards[seat]
    rows = full_lines(board)
    if not position.variant.picks_spaces:
        refuse("seat to move", f"p{seat + 1} has nothing to take")
    if not rows:
        refuse("seat to move", f"p{seat + 1} has nothing to take and no full line to tile")
    if not open_columns(position.variant, board, rows[0]):
        refuse("seat to move", f"line {rows[0] + 1} of p{seat + 1} has no wall space to go to")
    order = position.tiling_order
    for earlier in order[: order.index(seat)]:
        if full_lines(position.boards[earlier]):
            refuse("seat to move", f"p{earlier + 1} tiles first and still has a full line")
