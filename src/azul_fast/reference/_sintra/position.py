"""Everything on the table, as one immutable value, and the facts that follow from it."""

from typing import Literal, NamedTuple

from ..._game.board import SintraBoard
from .._common.factories import FACTORIES_FOR_PLAYERS
from .._common.tiles import minus, replaced
from .components import TILES, WINDOWS, Variant
from .strips import Strip, on_strips, strip_at


class Position(NamedTuple):
    """A heap of panes is a string of color letters in the order POYWB."""

    variant: Variant
    round: int
    turn: int | str
    """A seat, "deal" or "end"."""
    next_starter: int
    factories: tuple[str, ...]
    center: str
    marker_in_center: bool
    bag: tuple[int, ...]
    bonus: str
    """Each round's bonus color, once they are dealt."""
    held: str
    """At a joker step, the panes taken."""
    boards: tuple[SintraBoard, ...]

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def to_move(self) -> int | None:
        return self.turn if isinstance(self.turn, int) else None

    @property
    def needs_deal(self) -> bool:
        return self.turn == "deal"

    @property
    def end_reason(self) -> Literal["last-round"] | None:
        return "last-round" if self.turn == "end" else None

    @property
    def phase(self) -> str:
        if self.needs_deal and not self.bonus:
            return "bonus" if all(board.set for board in self.boards) else "strips"
        if isinstance(self.turn, str):
            return self.turn
        if self.held:
            return "joker"
        return "keep" if self.strip.is_full else "draft"

    @property
    def on_table(self) -> str:
        return self.center + "".join(self.factories)

    @property
    def lid(self) -> tuple[int, ...]:
        """The tower: every pane that is nowhere else."""
        on_round_spaces = "" if self.end_reason else self.bonus[self.round - 1 :]
        seen = self.on_table + on_round_spaces + self.held
        for board in self.boards:
            seen += on_strips(board) + "".join(board.windows)
        return minus(TILES.all_but(seen), self.bag)

    # These are for a seat's turn.

    @property
    def seat(self) -> int:
        return int(self.turn)

    @property
    def board(self) -> SintraBoard:
        return self.boards[self.seat]

    @property
    def strip(self) -> Strip:
        """The strip under the mover's glazier."""
        return strip_at(self.board, self.board.glazier)

    def with_board(self, board: SintraBoard) -> "Position":
        return self._replace(boards=replaced(self.boards, self.seat, board))


def set_up(variant: Variant, players: int) -> Position:
    nothing = ("",) * len(WINDOWS)
    board = SintraBoard(0, 0, glazier=1, set="", strips=nothing, panes=nothing, windows=nothing)
    return Position(
        variant,
        round=1,
        turn="deal",
        next_starter=0,
        factories=("",) * FACTORIES_FOR_PLAYERS[players],
        center="",
        marker_in_center=True,
        bag=TILES.all_but(""),
        bonus="",
        held="",
        boards=(board,) * players,
    )
