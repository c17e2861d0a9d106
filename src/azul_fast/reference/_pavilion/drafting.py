"""Phase 1: taking tiles from the factories and the center."""

from ..._base.errors import IllegalActionError
from .._common.factories import CENTER, source_name
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import COLOR_NAMES, COLORS, TILES
from .moves import Draft
from .position import Position, without
from .scoring import lose


def legal_drafts(position: Position) -> list[Draft]:
    return [
        Draft(source, color)
        for source, tiles in enumerate((position.center, *position.factories))
        for color in COLORS
        if color in _choices(tiles, position.wild)
    ]


def draft(position: Position, move: Draft, sheet: list[Entry]) -> Position:
    """Take all of a color and one wild tile, or one wild tile where there is nothing else."""
    source, color = move
    seat, board, wild = position.turn.seat, position.board, position.wild
    tiles = position.center if source == CENTER else position.factories[source - 1]
    name = source_name(source)
    if not tiles:
        raise IllegalActionError(f"{name} is empty")
    if color not in tiles:
        raise IllegalActionError(f"{name} has no {COLOR_NAMES[color]}")
    if color not in _choices(tiles, wild):
        raise IllegalActionError(f"{COLOR_NAMES[wild]} is wild, and {name} has other colors")

    taken = color * tiles.count(color) if color != wild else ""
    if wild in tiles:
        taken += wild
    rest = without(tiles, taken)

    if source != CENTER:
        position = position._replace(
            factories=replaced(position.factories, source - 1, ""),
            center=TILES.in_order(position.center + rest),
        )
    elif position.marker_in_center:
        position = position._replace(center=rest, marker_in_center=False, next_starter=seat)
        board = lose(board, "marker", len(taken), Column(sheet, seat))
    else:
        position = position._replace(center=rest)

    position = position.with_board(board._replace(hand=TILES.in_order(board.hand + taken)))
    if position.table_is_empty:
        return position.with_turn_of(position.next_starter)
    return position.with_turn_of((seat + 1) % position.players)


def _choices(tiles: str, wild: str) -> str:
    """The tiles whose color may be chosen: the wild ones only where there are no others."""
    return tiles.replace(wild, "") or tiles
