"""A position, and what is due in it."""

from typing import Literal, NamedTuple, TypeVar

from ..._game.board import DuelBoard
from .._common.tiles import minus, replaced
from .components import (
    CHIP_COPIES,
    CHIPS,
    CHIPS_PER_ROUND,
    DISPLAY_SIZE,
    EMPTY,
    LAST_ROUND,
    PLATES,
    PLATES_PER_ROUND,
    SEATS,
    SIDE,
    SLOTS,
    SMALL,
    START_SCORE,
    TILES,
    UNKNOWN,
    Variant,
)

T = TypeVar("T")
LOOKING = ("keep", "set", "under")  # the phases in which the mover sees the faces in its hand


class Position(NamedTuple):
    """A plate in the stack or the hand is ``X``, a back, or a face and the seats that know it."""

    variant: Variant
    round: int
    phase: str
    seat: int
    """Who moves, perhaps after a deal. It is 0 before a round's tiles and at the end."""
    at: int
    """The factory of a stack step, or the line of a tile step. Otherwise 0."""
    next_starter: int
    factories: tuple[str, ...]
    center: str
    marker_in_center: bool
    moons: tuple[str, ...]
    chips: tuple[str, ...]
    bag: tuple[int, ...]
    unturned: tuple[str, ...]
    tablets: tuple[str, ...]
    display: tuple[str, ...]
    stack: tuple[str, ...]
    hand: tuple[str, ...]
    spent: tuple[str, ...]
    boards: tuple[DuelBoard, ...]

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def to_move(self) -> int | None:
        return None if self.needs_deal or self.end_reason else self.seat

    @property
    def needs_deal(self) -> bool:
        return self.due is not None

    @property
    def end_reason(self) -> Literal["last-round"] | None:
        return "last-round" if self.phase == "end" else None

    @property
    def due(self) -> str | None:
        """The kind of deal that is awaited."""
        if not self.tablets:
            return "tablets"
        if self.unseen_in_hand or self.is_filling_display:
            return "plate"
        if self.phase == "deal":
            return "tiles"
        if self.chips_to_turn:
            return "chip"
        return "back" if self.stack[:1] == (UNKNOWN,) else None

    @property
    def unseen_in_hand(self) -> list[int]:
        backs = [index for index, plate in enumerate(self.hand) if not has_face(plate)]
        return backs if self.phase in LOOKING else []

    @property
    def is_filling_display(self) -> bool:
        """It is topped up until a round's first plate is taken."""
        if self.hand or not self.stack or len(self.display) >= DISPLAY_SIZE:
            return False
        return all(self.plates_owed(seat) >= PLATES_PER_ROUND for seat in SEATS)

    @property
    def chips_to_turn(self) -> list[int]:
        return [n for n in SMALL if self.chips[n - 1] == UNKNOWN and not self.tiles_on_small(n)]

    @property
    def is_setting_up(self) -> bool:
        return not any(self.boards[0].plates)

    @property
    def on_table(self) -> str:
        return "".join(self.factories) + self.center + "".join(self.moons)

    @property
    def lid(self) -> tuple[int, ...]:
        """The tower: every tile that is nowhere else."""
        on_boards = "".join("".join(board.dome + board.lines) for board in self.boards)
        return minus(TILES.all_but(self.on_table + on_boards), self.bag)

    @property
    def board(self) -> DuelBoard:
        return self.boards[self.seat]

    @property
    def every_plate(self) -> list[str]:
        on_domes = [plate for board in self.boards for plate in board.plates if plate]
        return [*self.display, *self.stack, *self.hand, *on_domes]

    def tiles_on_small(self, number: int) -> str:
        return self.factories[number] + self.moons[number - 1]

    def plates_owed(self, seat: int) -> int:
        """One from the set-up, and two from each round so far but the last."""
        due = 1 + PLATES_PER_ROUND * min(self.round, LAST_ROUND - 1)
        return due - sum(map(bool, self.boards[seat].plates))

    def can_take(self, seat: int) -> bool:
        wants_chip = self.boards[seat].chips_taken < CHIPS_PER_ROUND
        return bool(self.on_table) or wants_chip or self.plates_owed(seat) > 0

    def with_board(self, board: DuelBoard) -> "Position":
        return self._replace(boards=replaced(self.boards, self.seat, board))

    def with_step(self, phase: str, seat: int = 0, at: int = 0) -> "Position":
        return self._replace(phase=phase, seat=seat, at=at)


def set_up(variant: Variant) -> Position:
    dome = (EMPTY * len(SIDE),) * len(SIDE)
    board = DuelBoard(START_SCORE, ("",) * len(SLOTS), dome, ("",) * len(SIDE), 0, (), 0)
    return Position(
        variant,
        round=1,
        phase="deal",
        seat=0,
        at=0,
        next_starter=0,
        factories=("",) * (1 + len(SMALL)),
        center="",
        marker_in_center=True,
        moons=("",) * len(SMALL),
        chips=(UNKNOWN,) * len(SMALL),
        bag=TILES.all_but(""),
        unturned=in_order(CHIPS, CHIPS * CHIP_COPIES),
        tablets=(),
        display=(),
        stack=(UNKNOWN,) * len(PLATES),
        hand=(),
        spent=(),
        boards=(board, board),
    )


def has_face(plate: str) -> bool:
    return len(plate) > 1


def in_order(names: tuple[str, ...], pieces: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(pieces, key=names.index))


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """With one copy fewer."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
