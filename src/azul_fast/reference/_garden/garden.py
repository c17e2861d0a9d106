"""The shape of a garden, and its groups. A space is two digits: its slot and its direction."""

import functools
import re
from collections.abc import Iterator, Mapping

from .._common.tiles import replaced
from .components import hexagon_of, items_in

Garden = tuple[str, ...]
"""The fountain board and the six slots, as in `GardenBoard`."""
Hexagons = Mapping[str, str]
"""A garden's hexagons by their spaces."""
_Point = tuple[int, int]

FREE = "."
FEATURE = "*"
"""The fountain, or a pavilion."""
BACK = FREE * 7
FRONT = FEATURE + FREE * 6
SLOTS = range(1, 7)

_OFFSETS = ((0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_STATUES_AND_BENCHES = ((2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2))
_SPACE_AT = {
    (3 * slot_q + q, 3 * slot_r + r): f"{slot}{direction}"
    for slot, (slot_q, slot_r) in enumerate(_OFFSETS)
    for direction, (q, r) in enumerate(_OFFSETS)
}


def _around(point: _Point) -> tuple[str, ...]:
    points = [(point[0] + q, point[1] + r) for q, r in _OFFSETS[1:]]
    return tuple(_SPACE_AT[point] for point in points if point in _SPACE_AT)


NEIGHBORS = {space: _around(point) for point, space in _SPACE_AT.items()}
SPACES = tuple(NEIGHBORS)[1:]  # all but the fountain's
_AROUND_STATUES_AND_BENCHES = tuple(map(_around, _STATUES_AND_BENCHES))


def pieces_in(slot: str) -> list[str]:
    """What is on each of a slot's spaces."""
    return re.findall("[A-Z][1-6]X?|.", slot)


@functools.lru_cache(maxsize=256)
def pieces_of(garden: Garden) -> Mapping[str, str]:
    """By space. Those of an empty slot are left out."""
    return {
        f"{slot}{direction}": piece
        for slot, text in enumerate(garden)
        for direction, piece in enumerate(pieces_in(text))
    }


@functools.lru_cache(maxsize=256)
def hexagons_of(garden: Garden) -> Hexagons:
    pieces = pieces_of(garden).items()
    return {space: hexagon_of(piece) for space, piece in pieces if items_in(piece)}


def with_item(garden: Garden, space: str, item: str) -> Garden:
    """An expansion brings its pavilion and free spaces."""
    slot, direction = map(int, space)
    pieces = pieces_in(garden[slot] or FRONT)
    pieces[direction] = item
    return replaced(garden, slot, "".join(pieces))


def pavilions(garden: Garden) -> list[int]:
    """The slots that have one."""
    return [slot for slot in SLOTS if garden[slot].startswith(FEATURE)]


def jokers_earned(garden: Garden, space: str) -> int:
    """For the features that the hexagon on this space has just enclosed."""
    features = [
        (1, NEIGHBORS["00"]),
        *((2, ring) for ring in _AROUND_STATUES_AND_BENCHES),
        *((3, NEIGHBORS[f"{slot}0"]) for slot in pavilions(garden)),
    ]
    covered = hexagons_of(garden).keys()
    return sum(jokers for jokers, ring in features if space in ring and covered >= set(ring))


def group_at(hexagons: Hexagons, space: str, trait: str) -> list[str]:
    """This space, and all that are connected to it by hexagons with the trait."""
    group = [space]
    for member in group:
        group += [n for n in NEIGHBORS[member] if trait in hexagons.get(n, "") and n not in group]
    return group


def groups(hexagons: Hexagons, traits: Mapping[str, str]) -> Iterator[list[str]]:
    """The hexagons of every group of one of these traits."""
    for trait in traits:
        seen: set[str] = set()
        for space, hexagon in hexagons.items():
            if trait in hexagon and space not in seen:
                group = group_at(hexagons, space, trait)
                seen.update(group)
                yield [hexagons[member] for member in group]


def misfit(hexagons: Hexagons, space: str, hexagon: str) -> str | None:
    """Which of the two tests a hexagon fails on a free space."""
    neighbors = "".join(hexagons.get(neighbor, "") for neighbor in NEIGHBORS[space])
    shared = [trait for trait in hexagon if trait in neighbors]
    if neighbors and not shared:
        return f"no neighbor of space {space} shares a color or a pattern with {hexagon}"
    for trait in shared:
        group = [hexagons.get(member, hexagon) for member in group_at(hexagons, space, trait)]
        if len(set(group)) < len(group):
            return f"a group would hold two like hexagons with {hexagon} on space {space}"
    return None
