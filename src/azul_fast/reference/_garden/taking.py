"""Action A: acquiring a color or a pattern. The display changes with the turn's last step."""

from collections.abc import Sequence

from .components import ORDER, TRAIT_NAMES, heap_of, hexagon_of, is_expansion, items_in, without
from .dealing import unless_out_of_tiles
from .moves import Move
from .position import TO_TURN_UP, Position, expansion_room, tile_room

_Copies = dict[int, str]
"""Where one hexagon lies: the item on each such place, by its index in the display."""


def refusal(position: Position, move: Move) -> str | None:
    """Of a `take` or a `from`."""
    if move.verb == "from":
        copies = next(copies for copies in _lot(position, position.steps) if len(copies) > 1)
        if int(move.what) - 1 not in copies:
            return f"place {move.what} has no {hexagon_of(min(copies.values()))}"
    lot = _lot(position, (*position.steps, move))
    if not lot:
        return f"the display has no {TRAIT_NAMES[move.what]}"

    kinds = [set(map(is_expansion, copies.values())) for copies in lot]
    tiles, expansions = tile_room(position.board), expansion_room(position.board)
    fits = kinds.count({False}) <= tiles and kinds.count({True}) <= expansions
    if not fits or len(lot) > tiles + expansions:
        return "the lot does not fit the storage"
    return None


def take(position: Position, move: Move) -> Position:
    position = position.with_step(move)
    lot = _lot(position, position.steps)
    if any(len(copies) > 1 for copies in lot):
        return position

    display, board = list(position.display), position.board
    taken = [copy for copies in lot for copy in copies.items()]
    for place, item in taken:
        rest = without(display[place], [item])  # without its mark, the stack's top lies aside
        display[place] = rest if rest or is_expansion(item) else TO_TURN_UP
    storage = heap_of([*items_in(board.storage), *(item for _, item in taken)])
    position = position.with_board(board._replace(storage=storage))
    return unless_out_of_tiles(position._replace(display=tuple(display)).with_next_turn())


def _lot(position: Position, steps: Sequence[Move]) -> list[_Copies]:
    """Each matching hexagon in order, with only the chosen copy where the steps have chosen."""
    found: dict[str, _Copies] = {}
    for place, text in enumerate(position.display):
        for item in items_in(text):
            if steps[0].what in item:
                found.setdefault(hexagon_of(item), {})[place] = item
    lot = [found[hexagon] for hexagon in sorted(found, key=ORDER.__getitem__)]
    for step in steps[1:]:
        index = next(n for n, copies in enumerate(lot) if len(copies) > 1)
        place = int(step.what) - 1
        lot[index] = {place: lot[index][place]}
    return lot
