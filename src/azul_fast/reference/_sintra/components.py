"""What is in the box: the panes, the strips, the palace and the track of broken glass."""

from typing import NamedTuple

from ..._base.checks import shown
from .._common.tiles import TileSet

COLOR_NAMES = {"P": "pink", "O": "orange", "Y": "yellow", "W": "white", "B": "blue"}
TILES = TileSet(COLOR_NAMES, per_color=20, discards="tower")
COLORS = TILES.colors

LAST_ROUND = 6
SCORE_LIMITS = (-499, 499)

# Windows count from 1, from the left.
WINDOW_VALUES = {1: 4, 2: 3, 3: 3, 4: 2, 5: 2, 6: 1, 7: 1, 8: 2}
WINDOWS = tuple(WINDOW_VALUES)
FRAMES = 2
ORNAMENTS = ((1, 2), (3, 4), (5, 6), (7, 8))
ORNAMENT_POINTS = {0: 0, 1: 0, 2: 3, 3: 6, 4: 10}
PANES_FOR_A_POINT = 3

TRACK = (0, -1, -2, -4, -5, -8, -10, -12, -15, -18)
BOTTOM = len(TRACK) - 1

SPACES = 5
JOKER = "J"
_COMMON_STRIPS = (
    ("WWWWW", "WWYYY"),
    ("YYYYY", "YYOOO"),
    ("OOOOO", "OOBBB"),
    ("BBBBB", "BBPPP"),
    ("PPPPP", "PPWWW"),
)
SETS = {
    "red": (*_COMMON_STRIPS, ("POOOO", "OWWWW"), ("WBBBB", "BYYYY"), ("YPPPP", "BJWJO")),
    "yellow": (*_COMMON_STRIPS, ("POOOO", "OWWWW"), ("BYYYY", "YPPPP"), ("WBBBB", "OJPJY")),
    "gray": (*_COMMON_STRIPS, ("WBBBB", "BYYYY"), ("YPPPP", "POOOO"), ("OWWWW", "PJYJB")),
    "blue": (*_COMMON_STRIPS, ("OWWWW", "WBBBB"), ("YPPPP", "POOOO"), ("BYYYY", "WJOJP")),
}
REVERSE = {
    name: dict(strips) | {back: front for front, back in strips} for name, strips in SETS.items()
}
"""For each set, the other side of each face."""

_FACES = {"".join(sorted(face)): face for faces in REVERSE.values() for face in faces}


class Variant(NamedTuple):
    """A side of the palace board."""

    name: str
    has_ornaments: bool


VARIANTS = {side.name: side for side in (Variant("sintra", True), Variant("sintra-b", False))}


def as_printed(face: str) -> str:
    """A face whose letters are in any order. One that no set has stays as it is."""
    return _FACES.get("".join(sorted(face)), face)


def layout_fault(name: str, faces: tuple[str, ...]) -> str | None:
    """Why a set cannot show these faces at once."""
    for index, face in enumerate(faces):
        if face not in REVERSE[name]:
            return f"the {name} set has no face {shown(face)}"
        if face in faces[:index] or REVERSE[name][face] in faces[:index]:
            return f"the strip with {face} is there twice"
    return None
