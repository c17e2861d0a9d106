"""A position, and what follows from its fields."""

from collections import Counter
from typing import Literal, NamedTuple

from ..._game.board import GardenBoard
from .._common.tiles import minus, replaced
from .components import (
    COPIES,
    EXPANSION,
    EXPANSION_ROOM,
    HEXAGONS,
    LAST_ROUND,
    STACK_FOR_PLAYERS,
    START_JOKERS,
    START_SCORE,
    TILE_ROOM,
    Variant,
    items_in,
    tiles_in,
)
from .garden import FRONT, SLOTS
from .moves import Move

IN_STACK = "^"
TO_TURN_UP = "*"

_PHASE_AFTER = {
    "take": "from",
    "from": "from",
    "place": "at",
    "at": "pay",
    "pay": "pay",
    "pass": "discard",
    "discard": "discard",
}


class Position(NamedTuple):
    variant: Variant
    round: int
    turn: int | str
    """A seat; or "deal" before a round's first tiles, or "end"."""
    next_starter: int
    steps: tuple[Move, ...]
    """Of the unfinished turn. After a pass, only the latest."""
    display: tuple[str, ...]
    """Each place, as in position text."""
    bag: tuple[int, ...]
    faces: str
    """Those dealt in this game."""
    boards: tuple[GardenBoard, ...]

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def top(self) -> int | None:
        """The index of the stack's top in the display."""
        return next((n for n, place in enumerate(self.display) if IN_STACK in place), None)

    @property
    def phase(self) -> str:
        if self.steps:
            return _PHASE_AFTER[self.steps[-1].verb]
        if self.turn == "end":
            return "end"
        if (top := self.top) is not None and self.display[top] == IN_STACK:
            return "deal"
        return "face" if TO_TURN_UP in self.display else "act"

    @property
    def needs_deal(self) -> bool:
        return self.phase in ("deal", "face")

    @property
    def end_reason(self) -> Literal["last-round"] | None:
        return "last-round" if self.turn == "end" else None

    @property
    def to_move(self) -> int | None:
        return None if self.needs_deal or self.end_reason else self.seat

    @property
    def factories(self) -> tuple[str, ...]:
        return tuple("".join(tiles_in(place)) for place in self.display)

    @property
    def center(self) -> str:
        return ""

    @property
    def marker_in_center(self) -> bool:
        return not any(board.passed for board in self.boards)

    @property
    def items_in_sight(self) -> list[str]:
        texts = [*self.display, *(text for b in self.boards for text in (b.storage, *b.garden))]
        return [item for text in texts for item in items_in(text)]

    @property
    def unseen(self) -> tuple[int, ...]:
        """Tiles by hexagon that are in the bag or the tower."""
        seen = Counter(self.items_in_sight)
        return tuple(COPIES - seen.get(hexagon, 0) for hexagon in HEXAGONS)

    @property
    def lid(self) -> tuple[int, ...]:
        """The tower: every tile that is nowhere else."""
        return minus(self.unseen, self.bag)

    @property
    def places_to_come(self) -> int:
        """The expansions in the later rounds' stacks."""
        return (LAST_ROUND - self.round) * len(self.display)

    @property
    def supply(self) -> int:
        """Every expansion that is nowhere else."""
        laid = [*self.display, *(board.garden[slot] for board in self.boards for slot in SLOTS)]
        stored = sum(board.storage.count(EXPANSION) for board in self.boards)
        return len(HEXAGONS) - self.places_to_come - sum(map(bool, laid)) - stored

    @property
    def seat(self) -> int:
        """Whose turn it is, or will be after the deal."""
        return self.turn if isinstance(self.turn, int) else self.next_starter

    @property
    def board(self) -> GardenBoard:
        return self.boards[self.seat]

    def with_board(self, board: GardenBoard) -> "Position":
        return self._replace(boards=replaced(self.boards, self.seat, board))

    def with_step(self, move: Move) -> "Position":
        return self._replace(steps=(*self.steps, move))

    def with_next_turn(self) -> "Position":
        """That of the next seat that has not passed, which may be the same seat."""
        clockwise = [(self.seat + 1 + step) % self.players for step in range(self.players)]
        return self._replace(turn=next(s for s in clockwise if not self.boards[s].passed), steps=())


def set_up(variant: Variant, players: int) -> Position:
    garden = (FRONT, *("" for _ in SLOTS))
    return Position(
        variant,
        round=1,
        turn="deal",
        next_starter=0,
        steps=(),
        display=(IN_STACK,) * STACK_FOR_PLAYERS[players],
        bag=(COPIES,) * len(HEXAGONS),
        faces="",
        boards=(GardenBoard(START_SCORE, START_JOKERS, "", garden, passed=False),) * players,
    )


def tile_room(board: GardenBoard) -> int:
    """The storage's free spaces for tiles and jokers."""
    return TILE_ROOM - board.jokers - len(tiles_in(board.storage))


def expansion_room(board: GardenBoard) -> int:
    return EXPANSION_ROOM - board.storage.count(EXPANSION)
