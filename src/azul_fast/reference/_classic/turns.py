"""Which kind of move is due, and what follows it."""

from ..._errors import IllegalActionError
from .drafting import legal_takes, take
from .moves import Move, Take
from .position import Pause, Position
from .tiling import legal_places, place, tile_walls


def legal_moves(position: Position) -> list[Move]:
    """In the order of their action numbers."""
    if isinstance(position.turn, Pause):
        return []
    if position.table_is_empty:
        return list(legal_places(position, position.turn))
    return list(legal_takes(position, position.turn))


def play(position: Position, move: Move) -> Position:
    seat = position.turn
    if seat is Pause.END:
        raise IllegalActionError("the game is over")
    if seat is Pause.DEAL:
        raise IllegalActionError("a deal is awaited, not a move")
    if isinstance(move, Take):
        if position.table_is_empty:
            raise IllegalActionError("the table is empty: a wall space must be picked")
        position = take(position, seat, move)
    else:
        if not position.table_is_empty:
            raise IllegalActionError("the wall is tiled only once the table is empty")
        position = place(position, seat, move)
    return tile_walls(position) if position.table_is_empty else position
