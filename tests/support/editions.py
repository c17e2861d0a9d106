"""What the contract suite, tests/contract/, must be told about each edition."""

from collections.abc import Callable
from typing import NamedTuple

import duel
import garden
import pavilion
import sintra
import support

import azul_fast as az


class Edition(NamedTuple):
    title: str
    colors: str | list[str]
    """Or else every kind of tile. Its lists of tiles in sight then hold the table's too."""
    tiles_per_color: int
    tiles_in_sight: Callable
    """A state's tiles on the boards, and wherever else the common views do not show them."""
    late_position: Callable
    """From a variant, a player count and a seed: a contrived position that awaits a deal."""
    positions: list[str]
    moves: list[str]
    """Moves in each form that people may type."""
    deals: list[tuple[str, str]]
    """Positions, each with a deal that it takes."""
    words: list[str]
    """Pieces of its text, which are spliced into damaged text."""


_STEPS = support.cases("steps")

EDITIONS = {
    "classic": Edition(
        title="the original Azul",
        colors=support.COLORS,
        tiles_per_color=20,
        tiles_in_sight=lambda state: "".join("".join(b.wall + b.lines) for b in state.boards),
        late_position=support.late_position,
        positions=[
            *(case[key] for case in _STEPS for key in ("position", "after")),
            *(case["position"] for case in support.cases("perft")),
        ],
        moves=[
            *["3B2", "CRF", "T34", "3 blue 2", "F3 blue -> 2", "center red floor", "T 3 4"],
            *["take from factory 3 teal to line 2", "tile row 3 column 4", "centre,k,L5"],
        ],
        deals=[(case["position"], case["event"]) for case in _STEPS if "deal" in case["event"]],
        words=[*"bkFTL", "50", "BBBB", ".....", "factory", "tile", "floor", "black", "to"],
    ),
    "pavilion": Edition(
        title="Summer Pavilion",
        colors=pavilion.COLORS,
        tiles_per_color=22,
        tiles_in_sight=lambda state: (
            state.supply + "".join("".join(b.stars) + b.hand + b.corners for b in state.boards)
        ),
        late_position=pavilion.late_position,
        positions=[
            *(t.replace("pavilion", s) for t in pavilion.AT_STEP.values() for s in pavilion.SIDES),
            *(pavilion.late_position(*setup, seed) for setup in pavilion.SETUPS for seed in (0, 1)),
            pavilion.position(round=1, turn="deal", center="*", supply="-"),
        ],
        moves=[
            *["3B", "CR", "F3 blue", "take from factory 3 purple", "centre, green", "C3R", "B6"],
            *["S36B", "place on star 3 space 6 blue", "center 3 red", "orange 6", "wild-2"],
            *["pay with 2", "bonus-R", "bonus: red", "pass", "keep yellow", "keep-all", "done"],
        ],
        deals=[
            (
                pavilion.position(round=1, turn="deal", center="*", supply="-"),
                f"deal {pavilion.FIRST_DEAL}",
            ),
            (pavilion.AT_STEP["deal"], "deal PGOY/PPBB/GGRR/OYBR/PPPP"),
            (pavilion.AT_STEP["refill"], "deal +PGR"),
        ],
        words=[
            *[*"+gFS", "BBBB", "......", "passed", "pay", "bonus", "keep", "all", "wild", "star"],
            *["p1:keep", "p2:bonus:3", "p1:pay:S34B", "deal:p2", "factory", "green", "on"],
        ],
    ),
    "sintra": Edition(**sintra.FACTS),
    "duel": Edition(**duel.FACTS),
    "garden": Edition(**garden.FACTS),
}


def edition_of(variant):
    return EDITIONS[az.reference.Rules(variant).edition]


def late_position(variant, players, seed):
    return edition_of(variant).late_position(variant, players, seed)
