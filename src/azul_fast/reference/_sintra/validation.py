"""Refuses a position that cannot be played. Each message starts with the field at fault."""

from ..._base.checks import shown
from .._common.factories import FACTORY_SIZE
from .._common.validation import check_seats_and_round, check_table, check_tile_counts, refuse
from .components import (
    COLORS,
    FRAMES,
    JOKER,
    LAST_ROUND,
    SCORE_LIMITS,
    SETS,
    TILES,
    WINDOWS,
    layout_fault,
)
from .dealing import bonus_fault
from .position import Position
from .strips import PLUS, strip_at


def validate(position: Position) -> None:
    check_seats_and_round(position, position.to_move, LAST_ROUND)
    check_table(position)
    for seat in range(position.players):
        _check_board(position, seat)
        _check_set(position, seat)
        for window in WINDOWS:
            _check_window(position, seat, window)
    check_tile_counts(TILES, position)
    _check_bonus(position)
    _check_held(position)
    _check_turn(position)
    _check_glass(position)


def _check_board(position: Position, seat: int) -> None:
    board, name = position.boards[seat], f"boards[{seat}]"
    lowest, highest = SCORE_LIMITS
    if not lowest <= board.score <= highest:
        refuse(f"{name}.score", f"{shown(board.score)} is not from {lowest} to {highest}")
    if board.glazier not in WINDOWS:
        refuse(f"{name}.glazier", f"{shown(board.glazier)} is not from 1 to {len(WINDOWS)}")
    for key in ("strips", "panes", "windows"):
        if (count := len(getattr(board, key))) != len(WINDOWS):
            refuse(f"{name}.{key}", f"there are {len(WINDOWS)}, not {count}")


def _check_set(position: Position, seat: int) -> None:
    board, name = position.boards[seat], f"boards[{seat}]"
    if not board.set:
        if any(board.strips + board.panes + board.windows):
            refuse(f"{name}.set", "a seat without a set has no strips and no panes")
        return
    earlier = [other.set for other in position.boards[:seat]]
    if board.set not in SETS:
        refuse(f"{name}.set", f"{shown(board.set)} is none of {', '.join(SETS)}")
    if board.set in earlier:
        refuse(f"{name}.set", f"{board.set} is there twice")
    if "" in earlier:
        refuse(f"{name}.set", "an earlier seat has none")
    if fault := layout_fault(board.set, tuple(filter(None, board.strips))):
        refuse(f"{name}.strips", fault)


def _check_window(position: Position, seat: int, window: int) -> None:
    board, name = position.boards[seat], f"boards[{seat}].{{}}[{window - 1}]".format
    strip, glazed = strip_at(board, window), len(board.windows[window - 1])
    if glazed > FRAMES:
        refuse(name("windows"), f"it holds {FRAMES} panes, not {glazed}")
    if board.set and bool(strip.face) == (glazed == FRAMES):
        refuse(name("strips"), "a window has a strip exactly until it is full")
    if JOKER in strip.face and not glazed:
        refuse(name("strips"), "the joker face shows only once its window has a pane")
    if PLUS in strip.on_jokers:
        refuse(name("panes"), f"there is more than one {PLUS}")
    if strip.free_jokers < 0 or any(strip.free(color) < 0 for color in COLORS):
        refuse(name("panes"), "a pane has no space")
    if strip.is_full and (position.held or (seat, window) != (position.turn, board.glazier)):
        refuse(name("panes"), "a strip is full only at the mover's glazier, with nothing held")


def _check_bonus(position: Position) -> None:
    if not position.bonus:
        if (position.round, position.turn, position.bag) != (1, "deal", TILES.all_but("")):
            refuse("bonus", "it is empty only at round 1's deal, with every pane in the bag")
    elif not all(board.set for board in position.boards):
        refuse("bonus", "it is dealt once every seat has a set")
    elif fault := bonus_fault(position.bonus):
        refuse("bonus", fault)


def _check_held(position: Position) -> None:
    held = position.held
    if held and not (
        position.to_move is not None and len(set(held)) == 1 and position.strip.leaves_choice(held)
    ):
        refuse("held", "these panes make no joker step")


def _check_turn(position: Position) -> None:
    phase = position.phase
    if phase == "end" and position.round != LAST_ROUND:
        refuse("turn", f"the game ends after round {LAST_ROUND}, not {position.round}")
    if position.to_move is None and (position.on_table or not position.marker_in_center):
        refuse("turn", f"at '{position.turn}' the table has the marker and no panes")
    if phase == "draft" and not position.on_table:
        refuse("turn", "the table has no panes to draft")
    if phase == "deal" and not any(position.bag + position.lid):
        refuse("turn", "the bag and the tower have no panes to deal")


def _check_glass(position: Position) -> None:
    """Each step is a pane or a marker that was taken."""
    most = (position.round - position.needs_deal) * (FACTORY_SIZE * len(position.factories) + 1)
    if position.to_move is not None:
        most -= len(position.on_table) + position.marker_in_center
    for seat, board in enumerate(position.boards):
        if board.glass > most:
            refuse(f"boards[{seat}].glass", f"at most {most} panes and markers were taken so far")
