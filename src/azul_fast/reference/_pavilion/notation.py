"""Position text and deal text. Reading checks the spelling alone."""

import contextlib

from ..._base.checks import shown
from ..._base.errors import AzulError, NotationError
from ..._game.board import PavilionBoard
from .._common.fields import (
    MARKER,
    NO_TILES,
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
from .components import CENTER_STAR, EMPTY, SPACES, STARS, TILES, Variant
from .dealing import Deal, supply_spaces
from .move_text import read_move, write_move
from .moves import Place
from .position import Position, Turn
from .topping_up import is_top_up

_ANY_TILE = "X"
_FOR_SUPPLY = "+"


def write_position(position: Position) -> str:
    fields = [
        position.variant.name,
        str(position.round),
        _write_turn(position.turn),
        f"p{position.next_starter + 1}",
        write_heaps(position.factories),
        write_center(position),
        position.supply or NO_TILES,
        write_bag(position),
    ]
    for board in position.boards:
        hand = "passed" if board.passed else board.hand or NO_TILES
        fields.append(f"{board.score}:{'/'.join(board.stars)}:{hand}:{board.corners or NO_TILES}")
    return " ".join(fields)


def write_deal(position: Position, deal: Deal) -> str:
    for_supply = supply_spaces(position) or is_top_up(position, deal)
    return (_FOR_SUPPLY if for_supply else "") + write_heaps(deal.heaps)


def read_deal(text: str) -> Deal:
    entries = deal_entries(text)
    if entries[0] == _FOR_SUPPLY and entries[1:]:  # typed as a word of its own
        del entries[0]
        if len(entries) == 1 and not entries[0].startswith(_FOR_SUPPLY):
            entries[0] = _FOR_SUPPLY + entries[0]
    first, *others = entries
    if not first.startswith(_FOR_SUPPLY):
        return Deal(tuple(read_heap(TILES, f"entry {n}", e) for n, e in enumerate(entries, 1)))
    supply = read_heap(TILES, "supply", first.removeprefix(_FOR_SUPPLY).removeprefix(" "))
    return Deal((supply, *read_factories(TILES, others)), names_supply=True)


def read_position(variant: Variant, fields: list[str]) -> Position:
    check_field_count(fields, before_boards=8)
    _, round_number, turn, next_starter, factories, center, supply, bag, *boards = fields
    position = Position(
        variant,
        round=read_number("round", round_number),
        turn=_read_turn(variant, turn),
        next_starter=read_seat("next starter", next_starter),
        factories=read_factories(TILES, factories.split("/")),
        center=read_center(TILES, center),
        marker_in_center=center.startswith(MARKER),
        supply=read_heap(TILES, "supply", supply),
        bag=read_bag(TILES, bag),
        boards=tuple(_read_board(f"p{n}", variant, board) for n, board in enumerate(boards, 1)),
    )
    if position.turn.phase == "place":  # a plain seat, which drafts if the table has tiles
        position = position.with_turn_of(position.turn.seat)
    return position._replace(bag=uncounted_bag(position)) if bag == UNCOUNTED else position


def _write_turn(turn: Turn) -> str:
    seat = f"p{turn.seat + 1}"
    match turn.phase:
        case "deal" | "end":
            return turn.phase
        case "refill":
            return f"deal:{seat}"
        case "pay" if turn.placement:
            return f"{seat}:pay:{write_move(turn.placement)}"
        case "bonus":
            return f"{seat}:bonus:{turn.owed}"
        case "keep":
            return f"{seat}:keep"
        case _:
            return seat


def _read_turn(variant: Variant, text: str) -> Turn:
    field = "seat to move"
    match text.split(":"):
        case ["DEAL"]:
            return Turn("deal")
        case ["END"]:
            return Turn("end")
        case ["DEAL", seat]:
            return Turn("refill", read_seat(field, seat))
        case [seat]:
            return Turn("place", read_seat(field, seat))
        case [seat, "PAY", move] if placement := read_placement(variant, move):
            return Turn("pay", read_seat(field, seat), placement=placement)
        case [seat, "BONUS", owed]:
            return Turn("bonus", read_seat(field, seat), owed=read_number(field, owed))
        case [seat, "KEEP"]:
            return Turn("keep", read_seat(field, seat))
    raise NotationError(
        f"{field}: {shown(text)} is not a turn such as "
        "p2, p2:pay:S36B, p2:bonus:2, p2:keep, deal, deal:p2 or end"
    )


def read_placement(variant: Variant, text: str) -> Place | None:
    with contextlib.suppress(AzulError):
        if isinstance(move := read_move(variant, 4, text), Place):
            return move
    return None


def _read_board(seat: str, variant: Variant, text: str) -> PavilionBoard:
    score, stars, hand, corners = split(f"{seat} board", text, ":", 4, "parts")
    each_star = split(f"{seat} stars", stars, "/", len(STARS), "stars")
    return PavilionBoard(
        score=read_number(f"{seat} score", score),
        stars=tuple(
            read_star(f"{seat} star {n}", variant, n, spaces)
            for n, spaces in enumerate(each_star, 1)
        ),
        hand="" if hand == "PASSED" else read_heap(TILES, f"{seat} hand", hand),
        corners=read_heap(TILES, f"{seat} corners", corners),
        passed=hand == "PASSED",
    )


def read_star(field: str, variant: Variant, star: int, text: str) -> str:
    if len(text) != len(SPACES):
        raise NotationError(f"{field}: it has {len(SPACES)} spaces, not {len(text)}")
    if variant.printed and star != CENTER_STAR:
        text = text.replace(_ANY_TILE, variant.printed[star - 1])
    check_colors(TILES, field, text.replace(EMPTY, ""))
    return text
