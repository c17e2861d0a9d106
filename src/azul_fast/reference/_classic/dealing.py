"""Filling the factories from the bag."""

import random

from ..._errors import IllegalActionError
from .components import COLOR_NAMES, COLORS, FACTORY_SIZE, count_by_color, in_order, tiles_of
from .position import Pause, Position


def draw(position: Position, rng: random.Random) -> tuple[str, ...]:
    """Shuffle the bag, and behind it the lid, and fill the factories one after another."""
    _check_deal_is_due(position)
    bag, lid = list(tiles_of(position.bag)), list(tiles_of(position.lid))
    rng.shuffle(bag)
    rng.shuffle(lid)
    tiles = bag + lid
    return tuple(
        in_order(tiles[index * FACTORY_SIZE : (index + 1) * FACTORY_SIZE])
        for index in range(len(position.factories))
    )


def deal(position: Position, factories: tuple[str, ...]) -> Position:
    """Start the round with these factories, if they could have been drawn."""
    _check_deal_is_due(position)
    _check_factories(position, factories)
    dealt = count_by_color("".join(factories))

    spaces = FACTORY_SIZE * len(factories)
    lid_is_poured = sum(position.bag) < spaces
    supply = position.unseen if lid_is_poured else position.bag
    due = min(spaces, sum(supply))
    if sum(dealt) != due:
        raise IllegalActionError(f"the deal has {sum(dealt)} tiles, not {due}")
    for color, count, in_bag, in_supply in zip(COLORS, dealt, position.bag, supply, strict=True):
        has = f"the deal has {count} {COLOR_NAMES[color]}"
        if count > in_supply:
            holder = "the bag and the lid hold" if lid_is_poured else "the bag holds"
            raise IllegalActionError(f"{has}, but {holder} {in_supply}")
        if lid_is_poured and count < in_bag:
            raise IllegalActionError(f"{has}, but the bag's last {in_bag} come before the lid's")

    bag = tuple(had - count for had, count in zip(supply, dealt, strict=True))
    return position._replace(turn=position.next_starter, factories=factories, bag=bag)


def short_factories(factories: tuple[str, ...]) -> int:
    """How many factories are partly filled."""
    return sum(0 < len(tiles) < FACTORY_SIZE for tiles in factories)


def _check_deal_is_due(position: Position) -> None:
    if position.turn is Pause.END:
        raise IllegalActionError("the game is over")
    if position.turn is not Pause.DEAL:
        raise IllegalActionError("no deal is awaited: the round is still being played")


def _check_factories(position: Position, factories: tuple[str, ...]) -> None:
    if len(factories) != len(position.factories):
        raise IllegalActionError(
            f"the deal has {len(factories)} factories, not {len(position.factories)}"
        )
    for number, tiles in enumerate(factories, 1):
        if len(tiles) > FACTORY_SIZE:
            raise IllegalActionError(
                f"factory {number} has {len(tiles)} tiles; it holds {FACTORY_SIZE}"
            )
    if short_factories(factories) > 1:
        raise IllegalActionError("at most one factory may be partly filled")
