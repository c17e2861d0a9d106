"""Position text and deal text. Reading checks the spelling alone."""

from ..._base.errors import NotationError
from ..._game.board import Board
from .._common.fields import (
    MARKER,
    UNCOUNTED,
    check_colors,
    check_field_count,
    deal_entries,
    read_bag,
    read_center,
    read_factories,
    read_heap,
    read_seat,
    split,
    uncounted_bag,
    write_bag,
    write_center,
    write_heaps,
)
from .._common.text import read_number
from .components import EMPTY, TILES, WALL_SIZE, Variant
from .position import Pause, Position

_ANY_TILE = "X"


def write_position(position: Position) -> str:
    turn = position.turn
    fields = [
        position.variant.name,
        str(position.round),
        turn.value if isinstance(turn, Pause) else f"p{turn + 1}",
        f"p{position.next_starter + 1}",
        write_heaps(position.factories),
        write_center(position),
        write_bag(position),
    ]
    for board in position.boards:
        wall = "/".join(board.wall)
        fields.append(f"{board.score}:{wall}:{write_heaps(board.lines)}:{board.floor}")
    return " ".join(fields)


def write_deal(position: Position, factories: tuple[str, ...]) -> str:
    return write_heaps(factories)


def read_deal(text: str) -> tuple[str, ...]:
    return read_factories(TILES, deal_entries(text))


def read_position(variant: Variant, fields: list[str]) -> Position:
    check_field_count(fields, before_boards=7)
    _, round_number, turn, next_starter, factories, center, bag, *boards = fields
    position = Position(
        variant,
        round=read_number("round", round_number),
        turn=Pause[turn] if turn in ("DEAL", "END") else read_seat("seat to move", turn),
        next_starter=read_seat("next starter", next_starter),
        factories=read_factories(TILES, factories.split("/")),
        center=read_center(TILES, center),
        marker_in_center=center.startswith(MARKER),
        bag=read_bag(TILES, bag),
        boards=tuple(_read_board(f"p{n}", variant, board) for n, board in enumerate(boards, 1)),
    )
    return position._replace(bag=uncounted_bag(position)) if bag == UNCOUNTED else position


def _read_board(seat: str, variant: Variant, text: str) -> Board:
    score, wall, lines, floor = split(f"{seat} board", text, ":", 4, "parts")
    rows = split(f"{seat} wall", wall, "/", WALL_SIZE, "rows")
    heaps = split(f"{seat} lines", lines, "/", WALL_SIZE, "lines")
    return Board(
        score=read_number(f"{seat} score", score),
        wall=tuple(
            read_wall_row(f"{seat} wall row {row + 1}", variant, row, spaces)
            for row, spaces in enumerate(rows)
        ),
        lines=tuple(read_heap(TILES, f"{seat} line {n}", heap) for n, heap in enumerate(heaps, 1)),
        floor=read_number(f"{seat} floor", floor),
    )


def read_wall_row(field: str, variant: Variant, row: int, text: str) -> str:
    if len(text) != WALL_SIZE:
        raise NotationError(f"{field}: it has {WALL_SIZE} spaces, not {len(text)}")
    if not variant.picks_spaces:
        text = "".join(
            printed if space == _ANY_TILE else space
            for space, printed in zip(text, variant.printed[row], strict=True)
        )
    check_colors(TILES, field, text.replace(EMPTY, ""))
    return text
