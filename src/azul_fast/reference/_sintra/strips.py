"""A strip and the panes on it."""

from typing import NamedTuple, Self

from ..._game.board import SintraBoard
from .._common.tiles import replaced
from .components import JOKER, SPACES, TILES, WINDOWS

PLUS = "+"


class Strip(NamedTuple):
    face: str
    """Empty over a gap, which has no room."""
    on_colors: str = ""
    on_jokers: str = ""

    @property
    def panes(self) -> str:
        return self.on_colors + self.on_jokers

    @property
    def is_full(self) -> bool:
        return len(self.panes) == SPACES

    @property
    def free_jokers(self) -> int:
        return self.face.count(JOKER) - len(self.on_jokers)

    def free(self, color: str) -> int:
        return self.face.count(color) - self.on_colors.count(color)

    def room(self, color: str) -> int:
        return self.free(color) + self.free_jokers

    def leaves_choice(self, panes: str) -> bool:
        """Whether panes of one color fit either with or without the space of that color."""
        return self.free(panes[0]) > 0 and self.free_jokers >= len(panes)

    def filled(self, panes: str, jokers: int) -> Self:
        """With these panes too, so many of them on joker spaces."""
        return self._replace(
            on_colors=self.on_colors + panes[jokers:], on_jokers=self.on_jokers + panes[:jokers]
        )


def strip_at(board: SintraBoard, window: int) -> Strip:
    on_colors, _, on_jokers = board.panes[window - 1].partition(PLUS)
    return Strip(board.strips[window - 1], on_colors, on_jokers)


def with_strip(board: SintraBoard, window: int, strip: Strip) -> SintraBoard:
    panes = in_order(strip.on_colors + PLUS + strip.on_jokers)
    return board._replace(
        strips=replaced(board.strips, window - 1, strip.face),
        panes=replaced(board.panes, window - 1, panes),
    )


def in_order(panes: str) -> str:
    """A strip's panes as a board spells them."""
    text = PLUS.join(TILES.in_order(part) for part in panes.split(PLUS))
    return text.removesuffix(PLUS) if text.count(PLUS) == 1 else text


def on_strips(board: SintraBoard) -> str:
    return "".join(board.panes).replace(PLUS, "")


def leftmost_strip(board: SintraBoard) -> int | None:
    return next((window for window in WINDOWS if board.strips[window - 1]), None)
