"""Taking tiles from the factories and the center."""

from ..._base.errors import IllegalActionError
from ..._game.board import Board
from .._common.factories import CENTER, source_name
from .._common.tiles import replaced
from .components import COLOR_NAMES, COLORS, FLOOR_SIZE, TILES, WALL_SIZE
from .moves import FLOOR, Take
from .position import Position


def legal_takes(position: Position, seat: int) -> list[Take]:
    board = position.boards[seat]
    sources = (position.center, *position.factories)
    on_table = "".join(sources)
    targets = {
        color: [*(row for row in range(WALL_SIZE) if not _line_refusal(board, row, color)), FLOOR]
        for color in COLORS
        if color in on_table
    }
    return [
        Take(source, color, target)
        for source, tiles in enumerate(sources)
        for color in targets
        if color in tiles
        for target in targets[color]
    ]


def take(position: Position, seat: int, move: Take) -> Position:
    """Move the tiles to the seat's board and pass the turn on."""
    source, color, target = move
    board = position.boards[seat]
    tiles = position.center if source == CENTER else position.factories[source - 1]
    if color not in tiles:
        name = source_name(source)
        raise IllegalActionError(
            f"{name} has no {COLOR_NAMES[color]}" if tiles else f"{name} is empty"
        )
    if target != FLOOR and (refusal := _line_refusal(board, target, color)):
        raise IllegalActionError(refusal)

    rest = tiles.replace(color, "")
    if source != CENTER:
        position = position._replace(
            factories=replaced(position.factories, source - 1, ""),
            center=TILES.in_order(position.center + rest),
        )
    elif position.marker_in_center:
        position = position._replace(center=rest, marker_in_center=False, next_starter=seat)
        board = drop_to_floor(board, 1)
    else:
        position = position._replace(center=rest)

    board = _put_tiles(board, color * tiles.count(color), target)
    return position._replace(
        turn=(seat + 1) % position.players, boards=replaced(position.boards, seat, board)
    )


def drop_to_floor(board: Board, count: int) -> Board:
    return board._replace(floor=min(FLOOR_SIZE, board.floor + count)) if count else board


def _put_tiles(board: Board, tiles: str, target: int) -> Board:
    if target == FLOOR:
        return drop_to_floor(board, len(tiles))
    line = board.lines[target] + tiles
    fitting, spilled = line[: target + 1], line[target + 1 :]
    board = board._replace(lines=replaced(board.lines, target, fitting))
    return drop_to_floor(board, len(spilled))


def _line_refusal(board: Board, row: int, color: str) -> str | None:
    """Why a pattern line cannot take this color, if it cannot."""
    line = board.lines[row]
    if len(line) == row + 1:
        return f"line {row + 1} is full"
    if line and color not in line:
        return f"line {row + 1} already holds {COLOR_NAMES[line[0]]}"
    if color in board.wall[row]:
        return f"wall row {row + 1} already has {COLOR_NAMES[color]}"
    return None
