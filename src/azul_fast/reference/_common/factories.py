"""The factories and the center: the sources that tiles are drafted from."""

from ..._base.checks import shown
from ..._base.errors import IllegalActionError
from .tiles import TileSet

FACTORIES_FOR_PLAYERS = {2: 5, 3: 7, 4: 9}
FACTORY_SIZE = 4
CENTER = 0


def source_name(source: int) -> str:
    return "the center" if source == CENTER else f"factory {source}"


def check_factory_exists(number: int, players: int) -> None:
    if number == 0:
        raise IllegalActionError("there is no factory 0; the center is C")
    if number > FACTORIES_FOR_PLAYERS[players]:
        raise IllegalActionError(f"there is no factory {shown(number)} with {players} players")


def short_factories(factories: tuple[str, ...]) -> int:
    """How many factories are partly filled."""
    return sum(0 < len(tiles) < FACTORY_SIZE for tiles in factories)


def fill_factories(tiles: TileSet, drawn: str, count: int) -> tuple[str, ...]:
    """Fill so many factories one after another, for as long as the tiles last."""
    return tuple(
        tiles.in_order(drawn[index * FACTORY_SIZE : (index + 1) * FACTORY_SIZE])
        for index in range(count)
    )


def check_dealt_factories(factories: tuple[str, ...], count: int) -> None:
    if len(factories) != count:
        raise IllegalActionError(f"the deal has {len(factories)} factories, not {count}")
    for number, tiles in enumerate(factories, 1):
        if len(tiles) > FACTORY_SIZE:
            raise IllegalActionError(
                f"factory {number} has {len(tiles)} tiles; it holds {FACTORY_SIZE}"
            )
    if short_factories(factories) > 1:
        raise IllegalActionError("at most one factory may be partly filled")
