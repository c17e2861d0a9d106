"""Phase 1: taking tiles from the suns and moons, and taking chips."""

from ..._game.board import DuelBoard
from .._common.tiles import replaced
from .components import (
    CHIPS,
    CHIPS_PER_ROUND,
    COLOR_NAMES,
    FLOOR,
    FLOOR_COSTS,
    LARGE,
    MOONS,
    TILES,
)
from .moves import Move
from .position import Position, in_order


def offered(position: Position, source: int) -> str:
    """The tiles that can be taken from a source."""
    if source == MOONS:
        return position.center + "".join(stack[:1] for stack in position.moons)
    return position.factories[source]


def draft_refusal(position: Position, move: Move) -> str | None:
    color, (source, target) = move.piece, move.place
    if color not in offered(position, source):
        name = {LARGE: "the large sun has", MOONS: "the moons show"}.get(
            source, f"sun {source} has"
        )
        return f"{name} no {COLOR_NAMES[color]}"
    line = "" if target == FLOOR else position.board.lines[target]
    if len(line) > target:
        return f"line {target + 1} is full"
    if line and line[0] != color:
        return f"line {target + 1} holds {COLOR_NAMES[line[0]]}"
    return None


def draft(position: Position, move: Move) -> Position:
    color, (source, target) = move.piece, move.place
    tiles = offered(position, source)
    position = position.with_board(_add_tiles(position.board, target, color * tiles.count(color)))
    if source == MOONS:
        if color in position.center:
            position = _take_marker(position)
        return position._replace(
            center=position.center.replace(color, ""),
            moons=tuple(stack.removeprefix(color) for stack in position.moons),
        )
    rest = tiles.replace(color, "")
    if source != LARGE:
        return _leave_on_sun(position, source, rest)
    position = position._replace(
        factories=replaced(position.factories, LARGE, ""), center=TILES.in_order(rest)
    )
    return position if rest else _take_marker(position)


def stack_refusal(position: Position, move: Move) -> str | None:
    if move.piece not in position.factories[position.at]:
        return f"no {COLOR_NAMES[move.piece]} is left to stack"
    return None


def stack_tile(position: Position, move: Move) -> Position:
    rest = position.factories[position.at].replace(move.piece, "", 1)
    return _leave_on_sun(_put_beneath(position, position.at, move.piece), position.at, rest)


def chip_refusal(position: Position, move: Move) -> str | None:
    if position.board.chips_taken == CHIPS_PER_ROUND:
        return "the seat has taken this round's two chips"
    return None if move.piece in position.chips else f"no chip {move.piece} lies face up"


def take_chip(position: Position, move: Move) -> Position:
    board = position.board
    chips = in_order(CHIPS, (*board.chips, move.piece))
    position = position.with_board(board._replace(chips=chips, chips_taken=board.chips_taken + 1))
    return position._replace(chips=replaced(position.chips, position.chips.index(move.piece), ""))


def drop(board: DuelBoard, count: int) -> DuelBoard:
    """Tiles beyond the floor's last space cost nothing."""
    return board._replace(floor=min(board.floor + count, len(FLOOR_COSTS)))


def _add_tiles(board: DuelBoard, target: int, tiles: str) -> DuelBoard:
    if target == FLOOR:
        return drop(board, len(tiles))
    line, size = board.lines[target] + tiles, target + 1
    return drop(board._replace(lines=replaced(board.lines, target, line[:size])), len(line[size:]))


def _take_marker(position: Position) -> Position:
    if not position.marker_in_center:
        return position
    return position._replace(marker_in_center=False, next_starter=position.seat)


def _leave_on_sun(position: Position, factory: int, rest: str) -> Position:
    """Stacking is a step while it has a choice."""
    if len(set(rest)) > 1:
        position = position.with_step("stack", position.seat, factory)
    else:
        position, rest = _put_beneath(position, factory, rest).with_step("draft", position.seat), ""
    return position._replace(factories=replaced(position.factories, factory, rest))


def _put_beneath(position: Position, factory: int, tiles: str) -> Position:
    stack = position.moons[factory - 1] + tiles
    return position._replace(moons=replaced(position.moons, factory - 1, stack))
