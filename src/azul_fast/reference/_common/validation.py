"""The checks of a position that hold in every edition. A message starts with the field at fault."""

from typing import NoReturn

from ..._base.checks import shown
from ..._base.errors import InvalidStateError
from .edition import AnyPosition
from .factories import FACTORIES_FOR_PLAYERS, FACTORY_SIZE, short_factories
from .tiles import TileSet


def refuse(field: str, cause: str) -> NoReturn:
    raise InvalidStateError(f"{field}: {cause}")


def check_seats_and_round(position: AnyPosition, turn: int | None, last_round: int) -> None:
    players = position.players
    if players not in FACTORIES_FOR_PLAYERS:
        refuse("boards", f"a game has 2 to 4 boards, not {players}")
    if not 1 <= position.round <= last_round:
        refuse("round", f"{shown(position.round)} is not from 1 to {last_round}")
    for field, seat in (("seat to move", turn), ("next starter", position.next_starter)):
        if seat is not None and not 0 <= seat < players:
            refuse(field, f"{players} players have no seat {shown(seat + 1)}")


def check_table(position: AnyPosition) -> None:
    factories = position.factories
    expected = FACTORIES_FOR_PLAYERS[position.players]
    if len(factories) != expected:
        refuse("factories", f"{position.players} players use {expected}, not {len(factories)}")
    for number, tiles in enumerate(factories, 1):
        if len(tiles) > FACTORY_SIZE:
            refuse(f"factory {number}", f"it holds {FACTORY_SIZE} tiles, not {len(tiles)}")
    if short_factories(factories) > 1:
        refuse("factories", "more than one is short")
    if short_factories(factories) and any(position.bag):
        refuse("factories", "a factory is short although the bag holds tiles")
    on_table = len(position.center) + sum(map(len, factories))
    if on_table > expected * FACTORY_SIZE:
        refuse("center", f"the table has {on_table} tiles, more than one deal")


def check_tile_counts(tiles: TileSet, position: AnyPosition) -> None:
    for color, in_bag, discarded in zip(tiles.colors, position.bag, position.lid, strict=True):
        if discarded < 0:
            refuse(
                "tiles" if in_bag + discarded < 0 else "bag",
                f"the position has more than {tiles.per_color} {tiles.names[color]} tiles",
            )
