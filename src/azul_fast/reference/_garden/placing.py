"""Actions B and C: placing an item, which happens with its turn's last step, and buying."""

from collections.abc import Sequence

from ..._game.board import GardenBoard
from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import ORDER, PRICE, hexagon_of, is_expansion, items_in, value_of, without
from .garden import (
    BACK,
    FREE,
    SPACES,
    Garden,
    hexagons_of,
    jokers_earned,
    misfit,
    pieces_of,
    with_item,
)
from .moves import JOKERS, Move
from .position import Position, tile_room
from .scoring import add


def place_refusal(position: Position, move: Move) -> str | None:
    board, item = position.board, move.what
    if item not in items_in(board.storage):
        return f"the storage has no {item}"
    if not _can_finish_paying(board, item, []):
        return f"the storage cannot pay for {item}"
    if all(_space_refusal(board.garden, item, space) for space in SPACES):
        return f"the garden has no space for {item}"
    return None


def at_refusal(position: Position, move: Move) -> str | None:
    return _space_refusal(position.board.garden, position.steps[0].what, move.what)


def pay_refusal(position: Position, move: Move) -> str | None:
    board, offer = position.board, move.what
    item, _, *paid = (step.what for step in position.steps)
    if offer == JOKERS:
        owed = _owed(item, paid)
        return (
            f"{owed} jokers are due, and there are {board.jokers}" if owed > board.jokers else None
        )
    if offer not in items_in(board.storage):
        return f"the storage has no {offer}"
    if hexagon_of(offer) in map(hexagon_of, (item, *paid)):
        return f"{offer} is like an item that is placed or paid"
    if paid and ORDER[offer] < ORDER[paid[-1]]:
        return f"items are paid in order, and {offer} comes before {paid[-1]}"
    if not _shared_traits(item, [*paid, offer]):
        return f"{item} and its payment must all share a color, or all share a pattern"
    if not _can_finish_paying(board, item, [*paid, offer]):
        return f"the rest of the cost cannot be paid after {offer}"
    return None


def place(position: Position, move: Move) -> Position:
    """A `place`, an `at` or a `pay`."""
    position = position.with_step(move)
    if move.verb == "place":
        return position
    item, space, *paid = (step.what for step in position.steps if step.what != JOKERS)
    owed = _owed(item, paid)
    if owed and move.what != JOKERS:
        return position

    board = position.board
    board = board._replace(
        jokers=board.jokers - owed,
        storage=without(board.storage, [item, *paid]),
        garden=with_item(board.garden, space, item),
    )
    kept = min(jokers_earned(board.garden, space), tile_room(board))
    return position.with_board(board._replace(jokers=board.jokers + kept)).with_next_turn()


def buy_refusal(position: Position, move: Move) -> str | None:
    if position.board.garden[int(move.what)]:
        return f"slot {move.what} is not empty"
    if position.board.score < PRICE:
        return f"an expansion costs {PRICE} points, and the seat has {position.board.score}"
    return None if position.supply else "the supply is empty"


def buy(position: Position, move: Move, sheet: list[Entry]) -> Position:
    board = add(position.board, [("buy", -PRICE)], Column(sheet, position.seat))
    garden = replaced(board.garden, int(move.what), BACK)
    return position.with_board(board._replace(garden=garden)).with_next_turn()


def _space_refusal(garden: Garden, item: str, space: str) -> str | None:
    piece = pieces_of(garden).get(space)
    if is_expansion(item):
        if piece or space.endswith("0"):
            return f"space {space} is not on the ring of an empty slot"
    elif piece != FREE:
        return f"space {space} is not free" if piece else f"slot {space[0]} has no expansion"
    return misfit(hexagons_of(garden), space, hexagon_of(item))


def _owed(item: str, paid: Sequence[str]) -> int:
    return value_of(item) - 1 - len(paid)


def _shared_traits(item: str, paid: Sequence[str]) -> list[str]:
    return [trait for trait in hexagon_of(item) if all(trait in other for other in paid)]


def _can_finish_paying(board: GardenBoard, item: str, paid: Sequence[str]) -> bool:
    later = [o for o in items_in(board.storage) if not paid or ORDER[o] > ORDER[paid[-1]]]
    unlike = set(map(hexagon_of, later)) - set(map(hexagon_of, (item, *paid)))
    return any(
        board.jokers + sum(trait in hexagon for hexagon in unlike) >= _owed(item, paid)
        for trait in _shared_traits(item, paid)
    )
