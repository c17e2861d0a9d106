"""Drawing from the bag, into which the discards are poured when it runs dry."""

import random

from ..._base.errors import IllegalActionError
from .edition import AnyPosition
from .tiles import TileSet, minus


def shuffled(tiles: TileSet, position: AnyPosition, seed: str) -> str:
    """Every tile in the order in which it would be drawn: the bag, and behind it the discards."""
    rng = random.Random(seed)
    bag, discards = list(tiles.heap_of(position.bag)), list(tiles.heap_of(position.lid))
    rng.shuffle(bag)
    rng.shuffle(discards)
    return "".join(bag + discards)


def bag_after(tiles: TileSet, position: AnyPosition, drawn: str, spaces: int) -> tuple[int, ...]:
    """The bag once these tiles are drawn to fill so many spaces, if they could have been."""
    is_poured = sum(position.bag) < spaces
    stock = tiles.heap_of(position.bag) + (tiles.heap_of(position.lid) if is_poured else "")
    due = min(spaces, len(stock))
    if len(drawn) != due:
        raise IllegalActionError(f"the deal has {len(drawn)} tiles, not {due}")
    for color, in_bag in zip(tiles.colors, position.bag, strict=True):
        has = f"the deal has {drawn.count(color)} {tiles.names[color]}"
        if drawn.count(color) > stock.count(color):
            holder = f"the bag and the {tiles.discards} hold" if is_poured else "the bag holds"
            raise IllegalActionError(f"{has}, but {holder} {stock.count(color)}")
        if is_poured and drawn.count(color) < in_bag:
            raise IllegalActionError(
                f"{has}, but the bag's last {in_bag} come before the {tiles.discards}'s"
            )
    return minus(tiles.count_by_color(stock), tiles.count_by_color(drawn))
