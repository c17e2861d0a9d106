"""The three deals: a seat's strips, the bonus colors, and a round's factories."""

import random
from typing import NamedTuple

from ..._base.errors import IllegalActionError
from .._common.bag import bag_after, shuffled
from .._common.factories import FACTORY_SIZE, check_dealt_factories, fill_factories
from .._common.tiles import replaced
from .components import COLORS, JOKER, LAST_ROUND, SETS, TILES, WINDOWS, layout_fault
from .position import Position

_NOUNS = {"strips": "a seat's strips", "bonus": "the bonus colors", "deal": "the factories"}


class Deal(NamedTuple):
    phase: str
    """The phase that it is for."""
    words: tuple[str, ...]
    """The faces, the bonus colors as one word, or the factories."""
    set: str = ""


def draw(position: Position, seed: int) -> Deal:
    if position.phase == "strips":
        taken = [board.set for board in position.boards if board.set]
        rng = random.Random(f"{seed}/strips/{len(taken)}")
        name = rng.choice([name for name in SETS if name not in taken])
        strips = rng.sample(SETS[name], len(WINDOWS))
        faces = (rng.choice([face for face in strip if JOKER not in face]) for strip in strips)
        return Deal("strips", tuple(faces), name)
    if position.phase == "bonus":
        rng = random.Random(f"{seed}/bonus")
        return Deal("bonus", (rng.choice(COLORS) + "".join(rng.sample(COLORS, len(COLORS))),))
    panes = shuffled(TILES, position, f"{seed}/{position.round}")
    return Deal("deal", fill_factories(TILES, panes, len(position.factories)))


def deal(position: Position, dealt: Deal) -> Position:
    """Lay this out, if it could have been drawn."""
    if dealt.phase != position.phase:
        raise IllegalActionError(f"deal {_NOUNS[position.phase]}, not {_NOUNS[dealt.phase]}")
    if dealt.phase == "strips":
        return _lay_strips(position, dealt.set, dealt.words)
    drawn = "".join(dealt.words)
    if dealt.phase == "bonus":
        if fault := bonus_fault(drawn):
            raise IllegalActionError(fault)
        return position._replace(bonus=drawn, bag=TILES.all_but(drawn))
    check_dealt_factories(dealt.words, len(position.factories))
    bag = bag_after(TILES, position, drawn, FACTORY_SIZE * len(position.factories))
    return position._replace(factories=dealt.words, bag=bag, turn=position.next_starter)


def bonus_fault(colors: str) -> str | None:
    if len(colors) != LAST_ROUND:
        return f"there are {LAST_ROUND} bonus colors, not {len(colors)}"
    if set(colors[1:]) != set(COLORS):
        return "the last five bonus colors must differ"
    return None


def _lay_strips(position: Position, name: str, faces: tuple[str, ...]) -> Position:
    sets = [board.set for board in position.boards]
    if name in sets:
        raise IllegalActionError(f"the {name} set is already dealt")
    if fault := layout_fault(name, faces):
        raise IllegalActionError(fault)
    if len(faces) != len(WINDOWS):
        raise IllegalActionError(f"the deal has {len(faces)} strips, not {len(WINDOWS)}")
    if any(JOKER in face for face in faces):
        raise IllegalActionError("the joker face starts hidden")
    seat = sets.index("")
    board = position.boards[seat]._replace(set=name, strips=faces)
    return position._replace(boards=replaced(position.boards, seat, board))
