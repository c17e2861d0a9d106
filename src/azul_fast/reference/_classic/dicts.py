"""A position as a dict. Reading checks the spelling alone."""

from typing import Any

from ..._game.board import Board
from .._common.dicts import TABLE_KEYS, Field, read_table, write_boards, write_table
from .._common.fields import uncounted_bag
from .components import TILES, WALL_SIZE, Variant
from .notation import read_wall_row
from .position import Pause, Position


def write_dict(position: Position) -> dict[str, Any]:
    return {
        "variant": position.variant.name,
        "round": position.round,
        "turn": position.turn.value if isinstance(position.turn, Pause) else position.turn,
        **write_table(position),
        "boards": write_boards(position),
    }


def read_dict(variant: Variant, whole: Field) -> Position:
    fields = whole.members(("variant", "round", "turn", *TABLE_KEYS, "boards"))
    turn = fields["turn"].turn()
    position = Position(
        variant,
        round=fields["round"].number(),
        turn=Pause(turn) if isinstance(turn, str) else turn,
        boards=tuple(_read_board(variant, board) for board in fields["boards"].items()),
        **read_table(TILES, fields),
    )
    counted = fields["bag"].value is not None
    return position if counted else position._replace(bag=uncounted_bag(position))


def _read_board(variant: Variant, board: Field) -> Board:
    fields = board.members(Board._fields)
    rows = enumerate(fields["wall"].items(WALL_SIZE))
    return Board(
        score=fields["score"].number(),
        wall=tuple(read_wall_row(row.name, variant, n, row.letters()) for n, row in rows),
        lines=tuple(line.heap(TILES) for line in fields["lines"].items(WALL_SIZE)),
        floor=fields["floor"].number(),
    )
