"""Tiles for the stack's top, and faces for the expansions that are turned up."""

import random
from typing import NamedTuple

from ..._base.checks import shown
from ..._base.errors import IllegalActionError, NotationError
from .._common.phrases import deal_words
from .._common.tiles import minus, replaced
from .components import EXPANSION, HEXAGONS, TILES_ON_PLACE, heap_of, items_in, tiles_in
from .position import IN_STACK, TO_TURN_UP, Position


class Deal(NamedTuple):
    is_face: bool
    hexagons: tuple[str, ...]


def read_deal(text: str) -> Deal:
    words = deal_words(text)
    is_face = words[0] == "FACE"
    letters = "".join(words[is_face:])
    if "".join(hexagons := tiles_in(letters)) != letters:
        raise NotationError(f"cannot read {shown(letters)} as hexagons such as B3")
    return Deal(is_face, tuple(hexagons))


def write_deal(position: Position, dealt: Deal) -> str:
    return "face " * dealt.is_face + heap_of(dealt.hexagons)


def unless_out_of_tiles(position: Position) -> Position:
    """Where tiles are due and there are none, the whole stack is to be turned up instead."""
    if position.phase != "deal" or any(position.unseen):
        return position
    display = tuple(TO_TURN_UP if place == IN_STACK else place for place in position.display)
    return position._replace(turn=position.seat, display=display)


def draw(position: Position, seed: int) -> Deal:
    rng = random.Random(f"{seed}/{position.round}/{position.display}")
    if position.phase == "face":
        return Deal(True, (rng.choice([face for face in HEXAGONS if face not in position.faces]),))
    stock = _stock(position)
    return Deal(False, tuple(rng.sample(HEXAGONS, min(TILES_ON_PLACE, sum(stock)), counts=stock)))


def deal(position: Position, dealt: Deal) -> Position:
    if position.phase == "face":
        if not dealt.is_face or len(dealt.hexagons) != 1:
            raise IllegalActionError("one face is due, as in 'face G4'")
        return _turn_up(position, dealt.hexagons[0])
    if dealt.is_face:
        raise IllegalActionError("the stack's tiles are due, not a face")
    return _lay_tiles(position, dealt.hexagons)


def _turn_up(position: Position, face: str) -> Position:
    if face in position.faces:
        raise IllegalActionError(f"the face {face} has been dealt already")
    return position._replace(
        display=replaced(position.display, position.display.index(TO_TURN_UP), face + EXPANSION),
        faces=heap_of([*items_in(position.faces), face]),
    )


def _lay_tiles(position: Position, tiles: tuple[str, ...]) -> Position:
    stock = _stock(position)
    if len(tiles) != (due := min(TILES_ON_PLACE, sum(stock))):
        raise IllegalActionError(f"the deal has {len(tiles)} tiles, not {due}")
    drawn = tuple(map(tiles.count, HEXAGONS))
    for hexagon, count, held in zip(HEXAGONS, drawn, stock, strict=True):
        if count > held:
            raise IllegalActionError(f"the deal has {count} {hexagon}, but the bag holds {held}")
    top = position.display.index(IN_STACK)
    display = replaced(position.display, top, IN_STACK + heap_of(tiles))
    return position._replace(turn=position.seat, display=display, bag=minus(stock, drawn))


def _stock(position: Position) -> tuple[int, ...]:
    """The bag at a draw. If it is short, the tower is poured in first."""
    return position.bag if sum(position.bag) >= TILES_ON_PLACE else position.unseen
