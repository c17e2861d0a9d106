"""Phase 1: taking, drawing, setting and returning plates, and who knows their faces."""

from .._common.sheet import Column, Entry
from .._common.tiles import replaced
from .components import PLATES
from .dome import slot_of, spaces_of
from .moves import Move
from .position import Position, has_face, in_order, without
from .scoring import add

BOTH_KNOW = "12"
_OWES_NONE = "the seat has set all the plates of this round"


def plate_refusal(position: Position, move: Move) -> str | None:
    if position.phase != "draft":
        return None if _in_hand(position, move.piece) else f"{move.piece} was not drawn"
    if not position.plates_owed(position.seat):
        return _OWES_NONE
    return None if move.piece in position.display else f"{move.piece} is not on display"


def take_plate(position: Position, move: Move) -> Position:
    if position.phase == "draft":
        position = position._replace(display=without(position.display, move.piece))
    else:
        position = position._replace(hand=without(position.hand, _in_hand(position, move.piece)))
    return position._replace(phase="set", hand=(move.piece + BOTH_KNOW, *position.hand))


def draw_refusal(position: Position, _: Move) -> str | None:
    if not position.plates_owed(position.seat):
        return _OWES_NONE
    return None if position.stack else "the stack is empty"


def draw_plate(position: Position, sheet: list[Entry]) -> Position:
    position = position.with_board(
        add(position.board, [("draw", -1)], Column(sheet, position.seat))
    )
    top, *rest = position.stack
    return position._replace(phase="draw", stack=tuple(rest), hand=(*position.hand, top))


def stop(position: Position) -> Position:
    """The other seat cannot follow these plates from here on, so it forgets any that it knew."""
    hand = (known_to(plate, position.seat) if has_face(plate) else plate for plate in position.hand)
    return position._replace(phase="keep", hand=tuple(hand))


def set_refusal(position: Position, move: Move) -> str | None:
    return "that slot has a plate" if position.board.plates[slot_of(*move.place)] else None


def set_plate(position: Position, move: Move) -> Position:
    slot, board = slot_of(*move.place), position.board
    plate = position.hand[0][:4] + str(spaces_of(slot).index(move.place) + 1)
    position = position.with_board(board._replace(plates=replaced(board.plates, slot, plate)))
    return _hold(position, position.hand[1:])


def put_under(position: Position, move: Move) -> Position:
    plate = _in_hand(position, move.piece)
    return _hold(position._replace(stack=(*position.stack, plate)), without(position.hand, plate))


def show_top(position: Position, face: str) -> Position:
    display = in_order(PLATES, (*position.display, face))
    return position._replace(display=display, stack=position.stack[1:])


def show_returned(position: Position) -> Position:
    """A plate that was returned comes up for the display without a deal."""
    while position.is_filling_display and has_face(position.stack[0]):
        position = show_top(position, position.stack[0][:4])
    return position


def known_to(plate: str, seat: int) -> str:
    return f"{plate[:4]}{seat + 1}"


def knows(seat: int, plate: str) -> bool:
    return str(seat + 1) in plate[4:]


def seen_by(position: Position, seat: int) -> Position:
    def seen(plates: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(plate if knows(seat, plate) else plate[0] for plate in plates)

    return position._replace(stack=seen(position.stack), hand=seen(position.hand))


def _in_hand(position: Position, face: str) -> str:
    return next((plate for plate in position.hand if plate.startswith(face)), "")


def _hold(position: Position, hand: tuple[str, ...]) -> Position:
    """Returning is a step while it has a choice."""
    if len(hand) > 1:
        return position._replace(phase="under", hand=hand)
    return position._replace(phase="draft", hand=(), stack=position.stack + hand)
