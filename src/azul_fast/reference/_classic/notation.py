"""Position text and deal text. Reading checks the spelling alone."""

import re

from ..._board import Board
from ..._checks import shown
from ..._errors import NotationError
from .._text import clean, read_number
from .components import COLORS, EMPTY, VARIANTS, WALL_SIZE, Variant, in_order
from .dealing import short_factories
from .position import Pause, Position

_NO_TILES = "-"
_MARKER = "*"
_ANY_TILE = "X"
_UNCOUNTED = "?"
_FIELDS_BEFORE_BOARDS = 7


def write_position(position: Position) -> str:
    turn = position.turn
    fields = [
        position.variant.name,
        str(position.round),
        turn.value if isinstance(turn, Pause) else f"p{turn + 1}",
        f"p{position.next_starter + 1}",
        write_heaps(position.factories),
        _MARKER * position.marker_in_center + position.center or _NO_TILES,
        ",".join(map(str, position.bag)),
    ]
    for board in position.boards:
        wall = "/".join(board.wall)
        fields.append(f"{board.score}:{wall}:{write_heaps(board.lines)}:{board.floor}")
    return " ".join(fields)


def write_heaps(heaps: tuple[str, ...]) -> str:
    """Factories or pattern lines."""
    return "/".join(tiles or _NO_TILES for tiles in heaps)


def read_deal(text: object) -> tuple[str, ...]:
    plain = clean("deal", text).removeprefix("DEAL ")
    heaps = re.split(" ?/ ?", plain) if "/" in plain else re.findall("[^ ,]+", plain)
    if not heaps:
        raise NotationError("the deal is empty")
    return _read_factories(heaps)


def read_position(text: object) -> Position:
    fields = re.sub(" ?([/:,]) ?", r"\1", clean("position", text)).split(" ")
    variant = _read_variant(fields[0])
    if len(fields) <= _FIELDS_BEFORE_BOARDS:
        raise NotationError(
            f"a position has {_FIELDS_BEFORE_BOARDS} fields and then a board for each seat; "
            f"this has {len(fields)} in all"
        )
    _, round_number, turn, next_starter, factories, center, bag, *boards = fields
    position = Position(
        variant,
        round=read_number("round", round_number),
        turn=Pause[turn] if turn in ("DEAL", "END") else _read_seat("seat to move", turn),
        next_starter=_read_seat("next starter", next_starter),
        factories=_read_factories(factories.split("/")),
        center=_read_center(center),
        marker_in_center=center.startswith(_MARKER),
        bag=(0,) * len(COLORS) if bag == _UNCOUNTED else _read_bag(bag),
        boards=tuple(_read_board(f"p{n}", variant, board) for n, board in enumerate(boards, 1)),
    )
    # A short factory shows that the bag ran dry.
    if bag == _UNCOUNTED and not short_factories(position.factories):
        return position._replace(bag=tuple(max(0, count) for count in position.unseen))
    return position


def _read_variant(text: str) -> Variant:
    for name, variant in VARIANTS.items():
        if text == name.upper():
            return variant
    raise NotationError(f"unknown variant {shown(text.lower())}; choose from {', '.join(VARIANTS)}")


def _read_seat(field: str, text: str) -> int:
    if not re.fullmatch("P[0-9]+", text):
        raise NotationError(f"{field}: {shown(text)} is not a seat such as p1")
    return int(text[1:]) - 1


def _read_factories(heaps: list[str]) -> tuple[str, ...]:
    return tuple(_read_heap(f"factory {number}", heap) for number, heap in enumerate(heaps, 1))


def _read_center(text: str) -> str:
    return _read_heap("center", text.removeprefix(_MARKER) or _NO_TILES)


def _read_heap(field: str, text: str) -> str:
    if not text:
        raise NotationError(f"{field}: write {_NO_TILES} for no tiles")
    return "" if text == _NO_TILES else _read_tiles(field, text)


def _read_tiles(field: str, text: str) -> str:
    for letter in text:
        if letter not in COLORS:
            raise NotationError(f"{field}: unknown color {shown(letter)}; the colors are {COLORS}")
    return in_order(text)


def _read_bag(text: str) -> tuple[int, ...]:
    return tuple(read_number("bag", count) for count in _split("bag", text, ",", 5, "counts"))


def _read_board(seat: str, variant: Variant, text: str) -> Board:
    score, wall, lines, floor = _split(f"{seat} board", text, ":", 4, "parts")
    rows = _split(f"{seat} wall", wall, "/", WALL_SIZE, "rows")
    heaps = _split(f"{seat} lines", lines, "/", WALL_SIZE, "lines")
    return Board(
        score=read_number(f"{seat} score", score),
        wall=tuple(_read_wall_row(seat, variant, row, spaces) for row, spaces in enumerate(rows)),
        lines=tuple(_read_heap(f"{seat} line {n}", heap) for n, heap in enumerate(heaps, 1)),
        floor=read_number(f"{seat} floor", floor),
    )


def _read_wall_row(seat: str, variant: Variant, row: int, text: str) -> str:
    field = f"{seat} wall row {row + 1}"
    if len(text) != WALL_SIZE:
        raise NotationError(f"{field}: it has {WALL_SIZE} spaces, not {len(text)}")
    if not variant.picks_spaces:
        text = "".join(
            printed if space == _ANY_TILE else space
            for space, printed in zip(text, variant.printed[row], strict=True)
        )
    _read_tiles(field, text.replace(EMPTY, ""))
    return text


def _split(field: str, text: str, separator: str, count: int, noun: str) -> list[str]:
    parts = text.split(separator)
    if len(parts) != count:
        raise NotationError(
            f"{field}: expected {count} {noun} separated by '{separator}', not {len(parts)}"
        )
    return parts
