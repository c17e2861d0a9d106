"""Refuses a position that cannot be played. Each message starts with the field at fault."""

from ..._base.checks import shown
from ..._game.board import GardenBoard
from .._common.validation import refuse
from . import turns
from .components import (
    COPIES,
    EXPANSION,
    EXPANSION_ROOM,
    HEXAGONS,
    LAST_ROUND,
    MAX_SCORE,
    ORDER,
    STACK_FOR_PLAYERS,
    TILE_ROOM,
    TILES_ON_PLACE,
    TRAIT_NAMES,
    hexagon_of,
    is_expansion,
    items_in,
)
from .garden import BACK, FEATURE, FREE, SLOTS, groups, hexagons_of, pieces_in
from .position import IN_STACK, Position, expansion_room, tile_room


def validate(position: Position) -> None:
    _check_game(position)
    _check_display(position)
    for seat, board in enumerate(position.boards):
        _check_board(f"boards[{seat}]", board)
    _check_tiles(position)
    _check_expansions(position)
    _check_turn(position)
    _check_steps(position)


def _check_game(position: Position) -> None:
    if position.players not in STACK_FOR_PLAYERS:
        refuse("boards", f"a game has 2 to 4 boards, not {position.players}")
    if not 1 <= position.round <= LAST_ROUND:
        refuse("round", f"{shown(position.round)} is not from 1 to {LAST_ROUND}")
    for field, seat in (("next_starter", position.next_starter), ("turn", position.seat)):
        if seat >= position.players:
            refuse(field, f"{position.players} players have no seat {shown(seat + 1)}")


def _check_display(position: Position) -> None:
    display, top = position.display, position.top
    if len(display) != (places := STACK_FOR_PLAYERS[position.players]):
        refuse("display", f"{position.players} players use {places} places, not {len(display)}")
    for index, place in enumerate(display):
        field, items = f"display[{index}]", items_in(place)
        if len(items) > TILES_ON_PLACE:
            refuse(field, f"a place holds {TILES_ON_PLACE} tiles, not {len(items)}")
        if EXPANSION in place and place != items[0]:
            refuse(field, "a face lies alone, and beside the stack")
        if top is not None and index > top and place != IN_STACK:
            refuse(field, f"a place below the stack's top is a bare {IN_STACK}")


def _check_board(field: str, board: GardenBoard) -> None:
    if board.score > MAX_SCORE:
        refuse(f"{field}.score", f"{shown(board.score)} is not from 0 to {MAX_SCORE}")
    if tile_room(board) < 0 or expansion_room(board) < 0:
        holds = f"{TILE_ROOM} tiles and jokers, and {EXPANSION_ROOM} expansions"
        refuse(f"{field}.storage", f"it holds {holds}")
    if len(board.garden) != 1 + len(SLOTS):
        refuse(f"{field}.garden", f"it has the fountain board and {len(SLOTS)} slots")
    for slot, text in enumerate(board.garden):
        if fault := _slot_fault(slot, pieces_in(text)):
            refuse(f"{field}.garden[{slot}]", fault)
    if any(
        len(set(group)) < len(group) for group in groups(hexagons_of(board.garden), TRAIT_NAMES)
    ):
        refuse(f"{field}.garden", "a group has like hexagons")


def _slot_fault(slot: int, pieces: list[str]) -> str | None:
    if slot and not pieces:
        return None
    if any(piece not in ORDER and piece not in (FREE, FEATURE) for piece in pieces):
        return "it has letters that make no item"
    if len(pieces) != len(BACK):
        return f"it has {len(BACK)} spaces, not {len(pieces)}"
    if FEATURE in pieces[1:]:
        return "the fountain or a pavilion stands only in a center"
    if not slot and pieces[0] != FEATURE:
        return "the fountain is missing"
    if sum(map(is_expansion, pieces)) != (slot in SLOTS and pieces[0] == FEATURE):
        return "a pavilion has one printed hexagon beside it, and there are no others"
    return None


def _check_tiles(position: Position) -> None:
    for hexagon, discarded in zip(HEXAGONS, position.lid, strict=True):
        if discarded < 0:
            refuse("bag", f"the position has more than {COPIES} {hexagon} tiles")


def _check_expansions(position: Position) -> None:
    faces = items_in(position.faces)
    if len(set(faces)) < len(faces):
        refuse("faces", "one is dealt twice")
    face_up = [hexagon_of(item) for item in position.items_in_sight if is_expansion(item)]
    for face in face_up:
        if face not in faces:
            refuse("faces", f"the expansion {face} was not dealt")
        if face_up.count(face) > 1:
            refuse("faces", f"the expansion {face} is there twice")
    face_down = sum(bool(place) and not is_expansion(place) for place in position.display)
    if len(faces) + face_down + position.places_to_come > len(HEXAGONS):
        refuse("faces", "too few are left for the places that are face down or to come")
    if position.supply < 0:
        refuse("boards", f"the position has more than {len(HEXAGONS)} expansions")


def _check_turn(position: Position) -> None:
    turn = position.turn
    if (turn == "deal") != (position.display[0] == IN_STACK):
        refuse("turn", f"it is 'deal' exactly while place 1 is a bare {IN_STACK}")
    if isinstance(turn, str) and not position.marker_in_center:
        refuse("turn", f"nobody has passed at '{turn}'")
    if turn == "end" and (position.round != LAST_ROUND or any(position.display)):
        refuse("turn", f"the end comes after round {LAST_ROUND}, with the display cleared")
    if position._replace(steps=()).phase == "deal" and not any(position.unseen):
        refuse("display", "tiles are due, but bag and tower are empty")


def _check_steps(position: Position) -> None:
    steps, replayed = position.steps, position._replace(steps=())
    if (steps or position.board.passed) and replayed.phase != "act":
        refuse("steps", "no turn is under way at a deal or the end")
    if position.board.passed:
        if len(steps) != 1 or steps[0].verb not in ("pass", "discard"):
            refuse("steps", "a seat that has passed has one, a pass or a discard")
        if not position.board.storage:
            refuse("steps", "a seat that has passed with an empty storage has no turn")
        return
    for step in steps:
        if step.verb in ("buy", "pass"):
            refuse("steps", f"{step} is no part of a take or a placement")
        if cause := turns.refusal(replayed, step):
            refuse("steps", cause)
        replayed = turns.play(replayed, step, [])
        if not replayed.steps:
            refuse("steps", f"{step} finishes the turn")
