"""Everything on the table, as one immutable value, and the facts that follow from it."""

from typing import Literal, NamedTuple

from ..._game.board import PavilionBoard
from .._common.factories import FACTORIES_FOR_PLAYERS
from .._common.tiles import minus, replaced
from .components import EMPTY, SPACES, STARS, START_SCORE, TILES, WILD_IN_ROUND, Variant
from .moves import Place

Phase = Literal["deal", "draft", "place", "pay", "bonus", "keep", "refill", "end"]


class Turn(NamedTuple):
    """The step that is due."""

    phase: Phase
    seat: int = 0
    """Whose step it is. At a refill, who places after it. Unused at a deal and at the end."""
    placement: Place | None = None
    """At a pay step, what is being paid for."""
    owed: int = 0
    """At a bonus step, the tiles still to take."""


class Position(NamedTuple):
    """A heap of tiles is a string of color letters in the order PGOYBR."""

    variant: Variant
    round: int
    turn: Turn
    next_starter: int
    factories: tuple[str, ...]
    center: str
    marker_in_center: bool
    supply: str
    bag: tuple[int, ...]
    boards: tuple[PavilionBoard, ...]

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def wild(self) -> str:
        return WILD_IN_ROUND[self.round]

    @property
    def to_move(self) -> int | None:
        return None if self.needs_deal or self.end_reason else self.turn.seat

    @property
    def needs_deal(self) -> bool:
        return self.turn.phase in ("deal", "refill")

    @property
    def end_reason(self) -> Literal["last-round"] | None:
        return "last-round" if self.turn.phase == "end" else None

    @property
    def table_is_empty(self) -> bool:
        return not self.center and not any(self.factories)

    @property
    def unseen(self) -> tuple[int, ...]:
        """Tiles by color that are in the bag or the tower."""
        seen = self.center + "".join(self.factories) + self.supply
        for board in self.boards:
            seen += "".join(board.stars) + board.hand + board.corners
        return TILES.all_but(seen)

    @property
    def lid(self) -> tuple[int, ...]:
        """The tower: every tile that is nowhere else."""
        return minus(self.unseen, self.bag)

    @property
    def board(self) -> PavilionBoard:
        """The board of the seat whose step it is."""
        return self.boards[self.turn.seat]

    def with_board(self, board: PavilionBoard) -> "Position":
        return self._replace(boards=replaced(self.boards, self.turn.seat, board))

    def with_turn_of(self, seat: int) -> "Position":
        """Seats draft while the table has tiles, and then they place."""
        return self._replace(turn=Turn("place" if self.table_is_empty else "draft", seat))

    def next_placer(self) -> int:
        """The next seat clockwise that has not passed, which may be the same seat."""
        clockwise = [(self.turn.seat + 1 + step) % self.players for step in range(self.players)]
        return next(seat for seat in clockwise if not self.boards[seat].passed)


def set_up(variant: Variant, players: int) -> Position:
    stars = (EMPTY * len(SPACES),) * len(STARS)
    return Position(
        variant,
        round=1,
        turn=Turn("deal"),
        next_starter=0,
        factories=("",) * FACTORIES_FOR_PLAYERS[players],
        center="",
        marker_in_center=True,
        supply="",
        bag=TILES.all_but(""),
        boards=(PavilionBoard(START_SCORE, stars, hand="", corners="", passed=False),) * players,
    )


def is_covered(board: PavilionBoard, star: int, space: int) -> bool:
    return board.stars[star - 1][space - 1] != EMPTY


def tiles_on(board: PavilionBoard, star: int) -> str:
    return board.stars[star - 1].replace(EMPTY, "")


def without(heap: str, tiles: str) -> str:
    for tile in tiles:
        heap = heap.replace(tile, "", 1)
    return heap
