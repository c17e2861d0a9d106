"""Filling the factories from the bag."""

from .._common.bag import bag_after, shuffled
from .._common.factories import FACTORY_SIZE, check_dealt_factories, fill_factories
from .components import TILES
from .position import Position


def draw(position: Position, seed: int) -> tuple[str, ...]:
    tiles = shuffled(TILES, position, f"{seed}/{position.round}")
    return fill_factories(TILES, tiles, len(position.factories))


def deal(position: Position, factories: tuple[str, ...]) -> Position:
    """Start the round with these factories, if they could have been drawn."""
    check_dealt_factories(factories, len(position.factories))
    bag = bag_after(TILES, position, "".join(factories), FACTORY_SIZE * len(factories))
    return position._replace(turn=position.next_starter, factories=factories, bag=bag)
