"""Filling the supply and the factories from the bag."""

from typing import NamedTuple

from ..._base.errors import IllegalActionError
from .._common.bag import bag_after, shuffled
from .._common.factories import FACTORY_SIZE, check_dealt_factories, fill_factories
from .components import STARS, SUPPLY_SIZE, TILES
from .position import Position, tiles_on


class Deal(NamedTuple):
    heaps: tuple[str, ...]
    """The supply's new tiles where it is being filled, then the factories' where they are."""
    names_supply: bool = False
    """Whether the first heap is marked as the supply's. It need not be."""


def supply_spaces(position: Position) -> int:
    """Of the deals that are awaited, only the first and the refills fill the supply."""
    is_filled = position.round == 1 or position.turn.phase == "refill"
    return SUPPLY_SIZE - len(position.supply) if is_filled else 0


def draw(position: Position, seed: int) -> Deal:
    label = f"{seed}/{position.round}"
    if position.turn.phase == "refill":  # a placement comes before each, which tells them apart
        placed = sum(len(tiles_on(board, star)) for board in position.boards for star in STARS)
        label += f"/{placed}"
    tiles = shuffled(TILES, position, label)
    spaces = supply_spaces(position)
    factories = fill_factories(TILES, tiles[spaces:], _factories_to_fill(position))
    return Deal((TILES.in_order(tiles[:spaces]), *factories) if spaces else factories)


def deal(position: Position, dealt: Deal) -> Position:
    """Lay out these tiles, if they could have been drawn."""
    for_supply, factories = _sort_out(position, dealt)
    spaces = supply_spaces(position) + FACTORY_SIZE * len(factories)
    position = position._replace(
        bag=bag_after(TILES, position, "".join(dealt.heaps), spaces),
        supply=TILES.in_order(position.supply + for_supply),
    )
    if position.turn.phase == "refill":
        return position.with_turn_of(position.turn.seat)
    return position._replace(factories=factories).with_turn_of(position.next_starter)


def _factories_to_fill(position: Position) -> int:
    return 0 if position.turn.phase == "refill" else len(position.factories)


def _sort_out(position: Position, dealt: Deal) -> tuple[str, tuple[str, ...]]:
    """The supply's tiles and the factories', if there are as many of each as are due."""
    due = min(supply_spaces(position), sum(position.unseen))
    if dealt.names_supply and not due:
        raise IllegalActionError(
            "after round 1, a round's deal has no tiles for the supply; "
            "a top-up is a deal of its own"
        )
    for_supply, factories = (dealt.heaps[0], dealt.heaps[1:]) if due else ("", dealt.heaps)
    if factories and position.turn.phase == "refill":
        raise IllegalActionError("a refill has tiles for the supply only, and no factories")
    if len(for_supply) != due:
        raise IllegalActionError(f"the deal has {len(for_supply)} tiles for the supply, not {due}")
    check_dealt_factories(factories, _factories_to_fill(position))
    return for_supply, factories
