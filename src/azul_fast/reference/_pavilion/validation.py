"""Refuses a position that cannot be played. Each message starts with the field at fault."""

from ..._base.checks import shown
from .._common.validation import check_seats_and_round, check_table, check_tile_counts, refuse
from .components import (
    CORNERS,
    LAST_ROUND,
    MAX_SCORE,
    MIN_SCORE,
    MOST_BONUS_TILES,
    STARS,
    SUPPLY_SIZE,
    TILES,
)
from .placing import color_fault, payments, place_refusal
from .position import Position, tiles_on

_TURN = "seat to move"


def validate(position: Position) -> None:
    check_seats_and_round(position, position.turn.seat, LAST_ROUND)
    check_table(position)
    if len(position.supply) > SUPPLY_SIZE:
        refuse("supply", f"it holds {SUPPLY_SIZE} tiles, not {len(position.supply)}")
    for seat in range(position.players):
        _check_board(position, seat)
        _check_corners(position, seat)
    check_tile_counts(TILES, position)

    phase = position.turn.phase
    if phase != "draft" and not position.table_is_empty:
        refuse(_TURN, f"the table has tiles, so a seat must be drafting, not at '{phase}'")
    if phase == "draft":
        _check_nobody_passed(position, "while the table has tiles")
    elif phase == "deal":
        _check_before_round(position)
    elif phase == "end":
        _check_end(position)
    else:
        _check_step(position)


def _check_board(position: Position, seat: int) -> None:
    board = position.boards[seat]
    if not MIN_SCORE <= board.score <= MAX_SCORE:
        refuse(f"p{seat + 1} score", f"{shown(board.score)} is not from {MIN_SCORE} to {MAX_SCORE}")
    for star in STARS:
        if fault := color_fault(position.variant, star, tiles_on(board, star)):
            refuse(f"p{seat + 1} stars", fault)


def _check_corners(position: Position, seat: int) -> None:
    board, field = position.boards[seat], f"p{seat + 1} corners"
    is_keeping = position.turn.phase == "keep" and position.turn.seat == seat
    if len(board.corners) > CORNERS:
        refuse(field, f"they hold {CORNERS} tiles, not {len(board.corners)}")
    if board.corners and not (board.passed or is_keeping):
        refuse(field, "they hold tiles only once the seat has passed")
    if board.corners and position.round == LAST_ROUND:
        refuse(field, f"no tiles are kept in round {LAST_ROUND}")


def _check_nobody_passed(position: Position, when: str) -> None:
    for number, board in enumerate(position.boards, 1):
        if board.passed:
            refuse(f"p{number} hand", f"nobody has passed {when}")


def _check_before_round(position: Position) -> None:
    if not position.marker_in_center:
        refuse("center", "the marker must be there at 'deal'")
    _check_nobody_passed(position, "at 'deal'")
    for number, board in enumerate(position.boards, 1):
        if len(board.hand) > CORNERS:
            refuse(f"p{number} hand", f"at most {CORNERS} tiles are kept, not {len(board.hand)}")
    if position.round == 1 and position.supply:
        refuse("supply", "it is empty before the first deal")
    if position.round == 1 and sum(position.unseen) < SUPPLY_SIZE:
        refuse("bag", f"the first deal needs {SUPPLY_SIZE} tiles for the supply")


def _check_end(position: Position) -> None:
    if position.round != LAST_ROUND:
        refuse("round", f"the game ends after round {LAST_ROUND}, not {position.round}")
    if not position.marker_in_center:
        refuse("center", "the marker must be there at 'end'")
    for number, board in enumerate(position.boards, 1):
        if not board.passed:
            refuse(f"p{number} hand", "everybody has passed at 'end'")


def _check_step(position: Position) -> None:
    """The seat that the turn names has something to do."""
    (phase, seat, placement, owed), board = position.turn, position.board
    if board.passed:
        refuse(_TURN, f"p{seat + 1} has passed")
    if placement is not None:
        if refusal := place_refusal(position, placement):
            refuse(_TURN, refusal)
        if len(payments(position, placement)) == 1:
            refuse(_TURN, "there is only one way to pay, so there is no pay step")
    if phase == "bonus":
        if not 1 <= owed <= MOST_BONUS_TILES:
            refuse(_TURN, f"1 to {MOST_BONUS_TILES} bonus tiles can be owed, not {shown(owed)}")
        if owed > len(position.supply):
            refuse("supply", f"it has {len(position.supply)} tiles, fewer than the {owed} owed")
    if phase == "keep":
        if position.round == LAST_ROUND:
            refuse(_TURN, f"no tiles are kept in round {LAST_ROUND}")
        if not board.hand:
            refuse(f"p{seat + 1} hand", "it has no tile to keep")
        if len(board.corners) == CORNERS:
            refuse(f"p{seat + 1} corners", "they are full, so there is no keep step")
    if phase == "refill":
        if len(position.supply) == SUPPLY_SIZE:
            refuse("supply", "it is full, so there is no refill")
        if not any(position.unseen):
            refuse("bag", "no tile is left for a refill")
