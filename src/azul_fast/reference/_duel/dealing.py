"""The five kinds of deal: their text, their chances and what they change."""

import random
from typing import NamedTuple

from ..._base.checks import shown
from ..._base.errors import IllegalActionError, NotationError
from .._common.fields import read_heap, write_heaps
from .._common.phrases import deal_words
from .._common.tiles import replaced
from .components import (
    BACKS,
    CHIPS,
    FACES,
    PLATES,
    PLATES_PER_BACK,
    TABLETS,
    TILES,
    UNKNOWN,
    tablets_fault,
)
from .filling import draw_tiles, fill
from .plates import known_to, show_returned, show_top
from .position import Position, in_order, without

_NAMES: dict[str, tuple[str, ...]] = {"plate": PLATES, "chip": CHIPS, "back": BACKS}


class Deal(NamedTuple):
    kind: str
    names: tuple[str, ...]
    """The factories' tiles, the tablets' faces, or one plate, chip or back."""

    @property
    def text(self) -> str:
        return ("" if self.kind == "tiles" else f"{self.kind} ") + write_heaps(self.names)


def read_deal(text: str) -> Deal:
    first, *rest = words = deal_words(text)
    if first == "TABLETS":
        if unknown := [word for word in rest if word not in map(str.upper, FACES)]:
            raise NotationError(f"no tablet has the face {shown(unknown[0])}")
        return Deal("tablets", in_order(FACES, tuple(map(str.lower, rest))))
    for kind, names in _NAMES.items():
        if first == kind.upper():
            if len(rest) != 1 or rest[0] not in names:
                raise NotationError(f"expected one {kind} of {', '.join(names)}")
            return Deal(kind, (rest[0],))
    return Deal("tiles", tuple(read_heap(TILES, "factories", word) for word in words))


def draw(position: Position, seed: int) -> Deal:
    label = f"{seed}/{position.round}/{position.unturned}/{position.stack}/{position.hand}"
    rng = random.Random(label)
    match position.due:
        case "tablets":
            return Deal("tablets", in_order(FACES, tuple(map(rng.choice, rng.sample(TABLETS, 3)))))
        case "plate":
            back = rng.choice(_next_backs(position))
            return Deal("plate", (rng.choice(_undealt_faces(position, back)),))
        case "tiles":
            return Deal("tiles", draw_tiles(position, label))
        case "chip":
            return Deal("chip", (rng.choice(position.unturned),))
        case _:
            return Deal("back", (rng.choice(_undealt_backs(position)),))


def deal(position: Position, dealt: Deal) -> Position:
    kind, names = dealt
    if kind != position.due:
        raise IllegalActionError(f"the awaited deal is '{position.due}', not '{kind}'")
    match kind:
        case "tablets":
            if fault := tablets_fault(names):
                raise IllegalActionError(fault)
            return position._replace(tablets=names)
        case "plate":
            return _deal_plate(position, names[0])
        case "tiles":
            return fill(position, names)
        case "chip":
            return _deal_chip(position, names[0])
        case _:
            if names[0] not in _undealt_backs(position):
                raise IllegalActionError(f"every back {names[0]} is already dealt")
            return position._replace(stack=replaced(position.stack, 0, names[0]))


def _deal_plate(position: Position, face: str) -> Position:
    if face not in _undealt_faces(position, face[0]):
        raise IllegalActionError(f"{face} is already dealt")
    if face[0] not in _next_backs(position):
        raise IllegalActionError(f"the plate's back is not {face[0]}")
    if unseen := position.unseen_in_hand:
        hand = replaced(position.hand, unseen[0], known_to(face, position.seat))
        return position._replace(hand=hand)
    return show_returned(show_top(position, face))


def _deal_chip(position: Position, chip: str) -> Position:
    if chip not in position.unturned:
        raise IllegalActionError(f"both chips {chip} are already turned up")
    chips = replaced(position.chips, position.chips_to_turn[0] - 1, chip)
    return position._replace(chips=chips, unturned=without(position.unturned, chip))


def _next_backs(position: Position) -> str:
    """The equally likely backs of the plate whose face is awaited."""
    unseen = position.unseen_in_hand
    back = position.hand[unseen[0]] if unseen else position.stack[0]
    return _undealt_backs(position) if back == UNKNOWN else back


def _undealt_backs(position: Position) -> str:
    dealt = [plate[0] for plate in position.every_plate]
    return "".join(back * (PLATES_PER_BACK - dealt.count(back)) for back in BACKS)


def _undealt_faces(position: Position, back: str) -> list[str]:
    dealt = {plate[:4] for plate in position.every_plate}
    return [face for face in PLATES if face[0] == back and face not in dealt]
