"""Filling the factories from the bag, the large one first."""

from ..._base.errors import IllegalActionError
from .._common.bag import bag_after, shuffled
from .._common.factories import check_dealt_factories, fill_factories
from .._common.tiles import replaced
from .components import LARGE, LARGE_SIZE, SMALL, SMALL_SIZE, TILES
from .position import Position


def draw_tiles(position: Position, seed: str) -> tuple[str, ...]:
    tiles = shuffled(TILES, position, seed)
    position = _poured_for_large(position)
    while len(set(tiles[:LARGE_SIZE])) == 1 and _has_two_colors(position.bag):
        seed += "/again"
        tiles = shuffled(TILES, position, seed)
    large, rest = tiles[:LARGE_SIZE], tiles[LARGE_SIZE:]
    return (TILES.in_order(large), *fill_factories(TILES, rest, len(SMALL)))


def fill(position: Position, factories: tuple[str, ...]) -> Position:
    """Lay out these tiles, if they could have been drawn."""
    if len(factories) != len(position.factories):
        raise IllegalActionError(f"the deal has {len(factories)} factories, not 5")
    large, small = factories[LARGE], factories[1:]
    check_dealt_factories(small, len(SMALL))
    poured = _poured_for_large(position)
    if len(set(large)) == 1 and _has_two_colors(poured.bag):
        raise IllegalActionError("a large factory of one color is drawn again")
    if _may_be_drawn_again(position):  # then the bag's last tiles need not come first
        position = poured
    position = position._replace(
        bag=bag_after(TILES, position, large, LARGE_SIZE),
        factories=replaced(position.factories, LARGE, large),
    )
    bag = bag_after(TILES, position, "".join(small), SMALL_SIZE * len(SMALL))
    starter = 1 if position.is_setting_up else position.next_starter
    return position._replace(bag=bag, factories=factories).with_step("draft", starter)


def _has_two_colors(bag: tuple[int, ...]) -> bool:
    return sum(map(bool, bag)) > 1


def _poured_for_large(position: Position) -> Position:
    """As it is once a first fill of the large factory has gone back into the bag."""
    if sum(position.bag) >= LARGE_SIZE:
        return position
    return position._replace(bag=tuple(map(sum, zip(position.bag, position.lid, strict=True))))


def _may_be_drawn_again(position: Position) -> bool:
    """Whether the tower can make up the bag's last tiles to five of one color."""
    return any(
        in_bag == sum(position.bag) and in_bag + in_tower >= LARGE_SIZE
        for in_bag, in_tower in zip(position.bag, position.lid, strict=True)
    )
