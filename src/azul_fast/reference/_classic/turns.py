"""Which kind of move is due, and what follows it."""

from ..._base.errors import IllegalActionError
from .._common.sheet import Entry
from .drafting import legal_takes, take
from .moves import Move, Take
from .position import Position
from .tiling import legal_places, place, tile_walls


def legal_moves(position: Position) -> list[Move]:
    if position.table_is_empty:
        return list(legal_places(position, _mover(position)))
    return list(legal_takes(position, _mover(position)))


def play(position: Position, move: Move, sheet: list[Entry]) -> Position:
    if isinstance(move, Take):
        if position.table_is_empty:
            raise IllegalActionError("the table is empty: a wall space must be picked")
        position = take(position, _mover(position), move)
    else:
        if not position.table_is_empty:
            raise IllegalActionError("the wall is tiled only once the table is empty")
        position = place(position, _mover(position), move, sheet)
    return tile_walls(position, sheet) if position.table_is_empty else position


def _mover(position: Position) -> int:
    assert isinstance(position.turn, int)
    return position.turn
