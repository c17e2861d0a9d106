"""Filling a short supply after any turn of placing, which a table may do but need not."""

from ..._base.errors import IllegalActionError
from .._common.bag import bag_after, shuffled
from .components import SUPPLY_SIZE, TILES
from .dealing import Deal, supply_spaces
from .position import Position


def is_top_up(position: Position, dealt: Deal) -> bool:
    """Whether a deal is meant as one. Where factories are awaited, it must name the supply."""
    if len(dealt.heaps) > 1:
        return False
    return dealt.names_supply and not supply_spaces(position) if position.needs_deal else True


def refusal(position: Position) -> str | None:
    """Why the supply cannot be topped up now."""
    if position.needs_deal and supply_spaces(position):
        return "the awaited deal fills the supply, so there is no top-up"
    if len(position.supply) == SUPPLY_SIZE:
        cause = "the supply is full"
    elif not any(position.unseen):
        cause = "bag and tower have no tile for the supply"
    elif position.turn.phase in ("draft", "pay", "bonus", "keep"):
        cause = "the supply is topped up only between turns of placing"
    else:
        return None
    if position.needs_deal:
        return f"the factories are awaited, and {cause}"
    return f"{'the game is over' if position.end_reason else 'no deal is awaited'}, and {cause}"


def draw_top_up(position: Position, seed: int) -> Deal:
    spaces = _spaces(position)
    tiles = shuffled(TILES, position, f"{seed}/{position.round}/{position.boards}")
    return Deal((TILES.in_order(tiles[:spaces]),), names_supply=True)


def top_up(position: Position, dealt: Deal) -> Position:
    """The turn stays as it is."""
    spaces, (tiles,) = _spaces(position), dealt.heaps
    if len(tiles) != (due := min(spaces, sum(position.unseen))):
        raise IllegalActionError(f"the deal has {len(tiles)} tiles for the supply, not {due}")
    return position._replace(
        bag=bag_after(TILES, position, tiles, spaces),
        supply=TILES.in_order(position.supply + tiles),
    )


def _spaces(position: Position) -> int:
    if cause := refusal(position):
        raise IllegalActionError(cause)
    return SUPPLY_SIZE - len(position.supply)
