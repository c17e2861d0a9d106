"""Phase 2: choosing a space, paying for it, and taking the bonus tiles that it earns."""

from ..._base.errors import IllegalActionError
from ..._game.board import PavilionBoard
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import (
    CENTER_STAR,
    COLOR_NAMES,
    COLORS,
    DECORATIONS_BY_REWARD,
    SPACES,
    STARS,
    SUPPLY_SIZE,
    TILES,
    Variant,
)
from .moves import Bonus, Pay, Place
from .position import Position, Turn, is_covered, tiles_on, without
from .scoring import score_tile


def legal_places(position: Position) -> list[Place]:
    board = position.board
    return [
        Place(star, space, color)
        for star in STARS
        for colors in [_colors_for(position.variant, board, star)]
        for space in SPACES
        if not is_covered(board, star, space)
        for color in colors
        if payments(position, Place(star, space, color))
    ]


def legal_payments(position: Position) -> list[Pay]:
    return [Pay(wilds) for wilds in payments(position, _pending(position))]


def legal_bonuses(position: Position) -> list[Bonus]:
    return [Bonus(color) for color in COLORS if color in position.supply]


def color_fault(variant: Variant, star: int, tiles: str) -> str | None:
    """Why a star cannot hold these tiles together, if it cannot."""
    all_alike, all_different = len(set(tiles)) <= 1, len(set(tiles)) == len(tiles)
    if not variant.printed:
        if not (all_alike or all_different):
            return f"star {star} must be all one color or all different colors"
    elif star == CENTER_STAR:
        if not all_different:
            return "the center star takes each color only once"
    elif tiles.replace(variant.printed[star - 1], ""):
        return f"star {star} takes only {COLOR_NAMES[variant.printed[star - 1]]}"
    return None


def payments(position: Position, move: Place) -> list[int]:
    """Each number of wild tiles with which the hand can pay. One tile must be the color itself."""
    hand, cost = position.board.hand, position.variant.cost(move.star, move.space)
    own = hand.count(move.color)
    spare = hand.count(position.wild) if move.color != position.wild else 0
    return [wilds for wilds in range(cost) if wilds <= spare and cost - wilds <= own]


def place_refusal(position: Position, move: Place) -> str | None:
    """Why this placement is not allowed, if it is not."""
    star, space, color = move
    board = position.board
    if is_covered(board, star, space):
        return f"star {star}, space {space} is taken"
    if fault := color_fault(position.variant, star, tiles_on(board, star) + color):
        return fault
    if color not in board.hand:
        return f"the hand has no {COLOR_NAMES[color]}"
    if not payments(position, move):
        return _cost_and_means(position, move)
    return None


def place(position: Position, move: Place, sheet: list[Entry]) -> Position:
    """Place the tile at once if there is only one way to pay."""
    if refusal := place_refusal(position, move):
        raise IllegalActionError(refusal)
    ways = payments(position, move)
    if len(ways) == 1:
        return _lay_tile(position, move, ways[0], sheet)
    return position._replace(turn=Turn("pay", position.turn.seat, placement=move))


def pay(position: Position, move: Pay, sheet: list[Entry]) -> Position:
    placement = _pending(position)
    ways = payments(position, placement)
    if move.wilds not in ways:
        raise IllegalActionError(
            f"{_cost_and_means(position, placement)}: "
            f"pay with {ways[0]} to {ways[-1]} wild tiles, not {move.wilds}"
        )
    return _lay_tile(position, placement, move.wilds, sheet)


def take_bonus(position: Position, move: Bonus) -> Position:
    if move.color not in position.supply:
        raise IllegalActionError(f"the supply has no {COLOR_NAMES[move.color]}")
    board = position.board
    position = position.with_board(board._replace(hand=TILES.in_order(board.hand + move.color)))
    position = position._replace(supply=without(position.supply, move.color))
    return _owe(position, position.turn.owed - 1)


def _lay_tile(position: Position, move: Place, wilds: int, sheet: list[Entry]) -> Position:
    """One tile of the payment stays on the space and scores; the rest go to the tower."""
    star, space, color = move
    board = position.board
    payment = color * (position.variant.cost(star, space) - wilds) + position.wild * wilds
    spaces = board.stars[star - 1]
    board = board._replace(
        hand=without(board.hand, payment),
        stars=replaced(board.stars, star - 1, spaces[: space - 1] + color + spaces[space:]),
    )
    position = position.with_board(
        score_tile(board, star, space, Column(sheet, position.turn.seat))
    )
    if earned := _bonus_tiles(board, star, space):
        return _owe(position, min(earned, len(position.supply)))
    return position.with_turn_of(position.next_placer())


def _bonus_tiles(board: PavilionBoard, star: int, space: int) -> int:
    """The reward for the pillars, statues and windows that the tile on this space has enclosed."""
    return sum(
        reward
        for reward, decorations in DECORATIONS_BY_REWARD.items()
        for around in decorations
        if space in around.get(star, ())
        and all(is_covered(board, other, each) for other in around for each in around[other])
    )


def _owe(position: Position, owed: int) -> Position:
    """Bonus tiles are taken one by one. Only then is the supply refilled, if it can be."""
    if owed:
        return position._replace(turn=Turn("bonus", position.turn.seat, owed=owed))
    if len(position.supply) < SUPPLY_SIZE and any(position.unseen):
        return position._replace(turn=Turn("refill", position.next_placer()))
    return position.with_turn_of(position.next_placer())


def _colors_for(variant: Variant, board: PavilionBoard, star: int) -> list[str]:
    """The colors in the hand that a star allows."""
    tiles = tiles_on(board, star)
    held = [color for color in COLORS if color in board.hand]
    return [color for color in held if not color_fault(variant, star, tiles + color)]


def _pending(position: Position) -> Place:
    assert position.turn.placement is not None
    return position.turn.placement


def _cost_and_means(position: Position, move: Place) -> str:
    hand, cost = position.board.hand, position.variant.cost(move.star, move.space)
    held = f"{hand.count(move.color)} {COLOR_NAMES[move.color]}"
    if move.color != position.wild:
        held += f" and {hand.count(position.wild)} wild"
    return f"star {move.star}, space {move.space} costs {cost}, and the hand has {held}"
