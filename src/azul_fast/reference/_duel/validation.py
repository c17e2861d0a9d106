"""Refuses a position that cannot be played. Each message starts with the field at fault."""

from collections import Counter
from collections.abc import Sized

from ..._base.checks import shown
from ..._game.board import DuelBoard
from .._common.validation import check_tile_counts, refuse
from . import components as box
from .dome import SPACES, earned_special, is_tiled, printed
from .plates import BOTH_KNOW, knows
from .position import LOOKING, Position, has_face
from .tiling import is_step, price


def validate(position: Position) -> None:
    _check_count("boards", position.boards, box.SEATS)
    if not 1 <= position.round <= box.LAST_ROUND:
        refuse("round", f"{shown(position.round)} is not from 1 to {box.LAST_ROUND}")
    for field, seat in (("turn", position.seat), ("next_starter", position.next_starter)):
        if seat not in box.SEATS:
            refuse(field, f"there is no seat {shown(seat + 1)}")
    for seat, board in enumerate(position.boards):
        _check_board(f"boards[{seat}]", board)
        _check_dome(f"boards[{seat}].dome", board)
    _check_tiles(position)
    _check_chips(position)
    _check_plates(position)
    is_start = position.round == 1 and position.phase == "deal"
    if (position.tablets or not is_start) and (fault := box.tablets_fault(position.tablets)):
        refuse("tablets", fault)
    if position.is_setting_up:
        _check_set_up(position)
    else:
        _check_plates_owed(position)
    _check_turn(position)
    _check_hand(position)
    _check_spent(position)


def _check_count(field: str, items: Sized, expected: Sized) -> None:
    if len(items) != len(expected):
        refuse(field, f"expected {len(expected)}, not {len(items)}")


def _check_most(field: str, count: int, most: int) -> None:
    if count > most:
        refuse(field, f"at most {most}, not {shown(count)}")


def _check_board(name: str, board: DuelBoard) -> None:
    _check_most(f"{name}.score", board.score, box.MAX_SCORE)
    _check_most(f"{name}.floor", board.floor, len(box.FLOOR_COSTS))
    _check_most(f"{name}.chips_taken", board.chips_taken, box.CHIPS_PER_ROUND)
    _check_count(f"{name}.plates", board.plates, box.SLOTS)
    _check_count(f"{name}.lines", board.lines, box.SIDE)
    for size, line in enumerate(board.lines, 1):
        _check_most(f"{name}.lines", len(line), size)
        if len(set(line)) > 1:
            refuse(f"{name}.lines", f"line {size} has two colors")


def _check_dome(field: str, board: DuelBoard) -> None:
    for spaces in (board.dome, *board.dome):
        _check_count(field, spaces, box.SIDE)
    earned = [earned_special(board, slot) for slot in box.SLOTS]
    for space in SPACES:
        row, column = space
        tile, where = board.dome[row][column], f"row {row + 1}, column {column + 1}"
        if (tile == box.SPECIAL) != (space in earned):
            refuse(field, f"{where} has a special tile exactly when its plate has earned one")
        if is_tiled(board, space) and printed(board.plates).get(space) not in (tile, box.WILD):
            refuse(field, f"{where} has no space for {tile}")


def _check_tiles(position: Position) -> None:
    _check_count("factories", position.factories, (box.LARGE, *box.SMALL))
    _check_count("moons", position.moons, box.SMALL)
    _check_most("factories", len(position.factories[box.LARGE]), box.LARGE_SIZE)
    _check_most("center", len(position.center), box.LARGE_SIZE - 1)
    if position.center and position.factories[box.LARGE]:
        refuse("center", "the large factory has tiles on both sun and moon")
    for number, moon in enumerate(position.moons, 1):
        sun = position.factories[number]
        _check_most("factories", len(sun), box.SMALL_SIZE)
        _check_most("moons", len(moon), box.SMALL_SIZE - 1)
        if (position.phase, position.at) == ("stack", number):
            _check_most("factories", len(sun + moon), box.SMALL_SIZE - 1)
            if len(set(sun)) < 2:
                refuse("step", "stacking needs two colors on the sun")
        elif sun and moon:
            refuse("moons", f"factory {number} has tiles on both sun and moon")
    check_tile_counts(box.TILES, position)


def _check_chips(position: Position) -> None:
    chips, boards = position.chips, position.boards
    _check_count("chips", chips, box.SMALL)
    named = Counter(chips + position.unturned + position.spent + boards[0].chips + boards[1].chips)
    for chip in box.CHIPS:
        if named[chip] > box.CHIP_COPIES:
            refuse("chips", f"there are only two chips {chip}")
    for number, chip in enumerate(chips, 1):
        if chip != box.UNKNOWN and (position.tiles_on_small(number) or position.phase == "deal"):
            refuse("chips", f"factory {number}'s stays face down until its tiles are gone")
    due = len(box.SMALL) * (box.LAST_ROUND - position.round) + chips.count(box.UNKNOWN)
    _check_count("unturned", position.unturned, range(due))
    if chips.count("") != sum(board.chips_taken for board in boards):
        refuse("chips", "as many must be gone as the seats have taken")


def _check_plates(position: Position) -> None:
    plates = position.every_plate
    for face, count in Counter(plate[:4] for plate in plates if has_face(plate)).items():
        if count > 1:
            refuse("plates", f"{face} is named twice")
    _check_count("plates", plates, box.PLATES)
    _check_most("display", len(position.display), box.DISPLAY_SIZE)
    for back in box.BACKS:
        if sum(plate[0] == back for plate in plates) > box.PLATES_PER_BACK:
            refuse("plates", f"only {box.PLATES_PER_BACK} have the back {back}")
    if position.is_filling_display and has_face(position.stack[0]):
        refuse("stack", "its known top plate belongs in the display")


def _check_set_up(position: Position) -> None:
    if position.round != 1 or position.phase not in ("deal", "draft", "set"):
        refuse("boards[0].plates", "seat 1 has a plate after the set-up")
    _check_most("hand", len(position.hand), 1)
    if not position.marker_in_center or position.next_starter:
        refuse("next_starter", "it is seat 1 in the set-up, and the marker is not taken")
    count = sum(map(bool, position.boards[1].plates))
    _check_most("boards[1].plates", count, int(position.phase != "deal"))
    if position.phase != "deal" and position.seat != 1 - count:
        refuse("turn", "seat 2 sets the first plate, and seat 1 the second")


def _check_plates_owed(position: Position) -> None:
    is_deal = position.phase == "deal"
    if is_deal and position.round == 1:
        refuse("turn", "round 1's tiles are dealt before any plate is set")
    most = box.PLATES_PER_ROUND if position.round < box.LAST_ROUND else 0
    for seat in box.SEATS:
        owed = position.plates_owed(seat)
        if not (most if is_deal else 0) <= owed <= most:
            refuse(f"boards[{seat}].plates", f"too {'few' if owed > most else 'many'} by now")


def _check_turn(position: Position) -> None:
    phase = position.phase
    if phase in ("deal", "end"):
        if position.on_table or any(board.floor for board in position.boards):
            refuse("turn", f"the table and the floors have no tiles at '{phase}'")
        if not position.marker_in_center:
            refuse("center", f"the marker must be there at '{phase}'")
    if phase == "end" and position.round != box.LAST_ROUND:
        refuse("round", f"the game ends after round {box.LAST_ROUND}")
    if phase == "draft" and not position.can_take(position.seat):
        refuse("turn", "the seat has nothing to take")
    if phase in ("tile", "end") and any(map(position.can_take, box.SEATS)):
        refuse("turn", "a seat still has something to take")


def _check_hand(position: Position) -> None:
    phase, hand = position.phase, position.hand
    fewest = {"draw": 1, "keep": 1, "set": 1, "under": 2}.get(phase, 0)
    if len(hand) < fewest or (hand and not fewest):
        refuse("hand", f"{len(hand)} plates do not fit the phase '{phase}'")
    if fewest == 1 and not position.plates_owed(position.seat):
        refuse("hand", "the seat owes no plate")
    if phase in LOOKING and any(has_face(p) and not knows(position.seat, p) for p in hand):
        refuse("hand", "the seat knows the faces that it has looked at")
    if phase == "set" and not hand[0].endswith(BOTH_KNOW):
        refuse("hand", "both seats know the plate to be set")


def _check_spent(position: Position) -> None:
    board, spent = position.board, position.spent
    if position.phase != "tile":
        if spent:
            refuse("spent", "chips are spent only at a tile step")
    elif not is_step(board, position.at, board.chips + spent):
        refuse("step", f"line {position.at + 1} has no space, or cannot be finished")
    else:
        _check_most("spent", len(spent), price(board, position.at))
