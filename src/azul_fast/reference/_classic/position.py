"""Everything on the table, as one immutable value, and the facts that follow from it."""

from enum import Enum
from typing import Literal, NamedTuple

from ..._game.board import Board
from .._common.factories import FACTORIES_FOR_PLAYERS
from .._common.tiles import minus
from .components import EMPTY, LAST_ROUND, TILES, WALL_SIZE, Variant

EndReason = Literal["row", "no-tiles", "round-limit"]


class Pause(Enum):
    """The two times at which no seat is to move."""

    DEAL = "deal"
    END = "end"


class Position(NamedTuple):
    """A heap of tiles is a string of color letters in the order BYRKW."""

    variant: Variant
    round: int
    turn: int | Pause
    next_starter: int
    factories: tuple[str, ...]
    center: str
    marker_in_center: bool
    bag: tuple[int, ...]
    boards: tuple[Board, ...]

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def to_move(self) -> int | None:
        return None if isinstance(self.turn, Pause) else self.turn

    @property
    def needs_deal(self) -> bool:
        return self.turn is Pause.DEAL

    @property
    def end_reason(self) -> EndReason | None:
        return self.reason_to_end if self.turn is Pause.END else None

    @property
    def table_is_empty(self) -> bool:
        return not self.center and not any(self.factories)

    @property
    def unseen(self) -> tuple[int, ...]:
        """Tiles by color that are in the bag or the lid."""
        seen = self.center + "".join(self.factories)
        for board in self.boards:
            seen += "".join(board.wall + board.lines)
        return TILES.all_but(seen)

    @property
    def lid(self) -> tuple[int, ...]:
        return minus(self.unseen, self.bag)

    @property
    def tiling_order(self) -> list[int]:
        return [(self.next_starter + step) % self.players for step in range(self.players)]

    @property
    def reason_to_end(self) -> EndReason | None:
        """Why the game is over, given that this round has been tiled."""
        if any(complete_rows(board) for board in self.boards):
            return "row"
        if not any(self.unseen):
            return "no-tiles"
        if self.round == LAST_ROUND:
            return "round-limit"
        return None


def set_up(variant: Variant, players: int) -> Position:
    board = Board(score=0, wall=(EMPTY * WALL_SIZE,) * WALL_SIZE, lines=("",) * WALL_SIZE, floor=0)
    return Position(
        variant,
        round=1,
        turn=Pause.DEAL,
        next_starter=0,
        factories=("",) * FACTORIES_FOR_PLAYERS[players],
        center="",
        marker_in_center=True,
        bag=TILES.all_but(""),
        boards=(board,) * players,
    )


def full_lines(board: Board) -> list[int]:
    """The rows of the full pattern lines, from top to bottom."""
    return [row for row, line in enumerate(board.lines) if len(line) == row + 1]


def complete_rows(board: Board) -> int:
    return sum(EMPTY not in row for row in board.wall)


def wall_column(board: Board, column: int) -> str:
    return "".join([row[column] for row in board.wall])
