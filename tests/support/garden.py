"""Queen's Garden's board data as the tests know it, and builders of position text."""

import random
import re
from collections import Counter

COLORS, PATTERNS = "BYLGMP", "123456"
HEXAGONS = [color + pattern for color in COLORS for pattern in PATTERNS]
TILE = "[A-Z][1-6](?!X)"
PLACES = {2: 5, 3: 7, 4: 8}

OFFSETS = [(0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
CENTERS = [(0, 0), (3, 0), (0, 3), (-3, 3), (-3, 0), (0, -3), (3, -3)]
POINTS = {
    f"{slot}{direction}": (q + dq, r + dr)
    for slot, (q, r) in enumerate(CENTERS)
    for direction, (dq, dr) in enumerate(OFFSETS)
}


def around(point):
    """The spaces next to a point, in axial coordinates."""
    return [s for s, (q, r) in POINTS.items() if (q - point[0], r - point[1]) in OFFSETS[1:]]


NEIGHBORS = {space: around(point) for space, point in POINTS.items()}


def garden(laid="", bought=""):
    """`laid` lists spaces with their items, as in "01B3 14Y2X". Their slots get expansions."""
    slots = {"0": list("*......")} | {slot: list(".......") for slot in bought}
    for word in laid.split():
        pieces = slots.setdefault(word[0], list("......."))
        pieces[int(word[1])] = word[2:]
        if word.endswith("X"):
            pieces[0] = "*"
    return "/".join("".join(slots.get(slot, "-")) for slot in "0123456")


def board(storage="-", laid="", score=15, jokers=0, bought="", passed=False):
    return f"{score}:{jokers}:{storage}:{garden(laid, bought)}:{'passed' if passed else '-'}"


def position(*boards, round=4, turn="p1", starter="p1", steps="-", display="-", bag="", faces=""):
    """Position text with defaults: two seats, an empty tower, and no faces but those in sight.

    The display is filled up with places that are gone, or that are in the stack if it has one.
    """
    boards = [*boards, *[board()] * (2 - len(boards))]
    missing = PLACES.get(len(boards), 0) - len(display.split("/"))
    display += ("/^" if "^" in display else "/-") * missing
    shown = " ".join([display, *boards])
    tiles = re.findall(TILE, shown)
    bag = bag or ",".join(str(max(0, 3 - tiles.count(hexagon))) for hexagon in HEXAGONS)
    faces = faces or "".join(re.findall("([A-Z][1-6])X", shown)) or "-"
    return " ".join(["garden", str(round), turn, starter, steps, display, bag, faces, *boards])


def bag(tiles):
    return ",".join(str(tiles.count(hexagon)) for hexagon in HEXAGONS)


def play(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def legal(state, verb=""):
    """What follows "VERB-" in each legal move that has it, or else every legal move."""
    moves = [state.format_action(action) for action in state.legal_actions()]
    prefix = f"{verb}-" if verb else ""
    return [move.removeprefix(prefix) for move in moves if move.startswith(prefix)]


def tiles_in_sight(state):
    texts = [*state.factories, *(text for b in state.boards for text in (b.storage, *b.garden))]
    return re.findall(TILE, " ".join(texts))


def late_position(variant, players, seed):
    """A contrived position awaiting a round's first tiles: big groups, few tiles, odd scores."""
    rng = random.Random(seed)
    round = rng.choice([3, 4, 4])
    left = Counter(HEXAGONS * 3)
    left[spare := rng.choice(HEXAGONS)] -= 1  # so that there is a tile to deal
    free = 36 - (5 - round) * PLACES[players]  # the expansions outside the stacks
    faces = rng.sample(HEXAGONS, free)
    undealt, boards = list(faces), []
    crowding = rng.choice([0.3, 0.8, 1, 1])
    for seat in range(players):
        share = min(free // (players - seat), rng.choice([3, 6, 8, 8]))
        slots = rng.sample("123456", min(6, share - rng.choice([0, 1, 2])))
        stored = [undealt.pop() + "X" for _ in range(min(2, share - len(slots)))]
        free -= len(slots) + len(stored)
        laid = _crowded_garden(slots, crowding, left, undealt, rng)
        jokers = rng.choice([0, 0, 2, 5, 12])
        room = min(12 - jokers, rng.choice([4, 9, 12, 12]), left.total())
        tiles = rng.sample(sorted(left.elements()), room)
        left.subtract(tiles)
        score = rng.choice([0, 6, rng.randint(1, 99), rng.randint(960, 999)])
        boards.append(board("".join(tiles + stored) or "-", laid, score, jokers, slots))
    left[spare] += 1
    in_bag = rng.sample(sorted(left.elements()), min(left.total(), rng.choice([0, 3, 4, 9, 99])))
    return position(
        *boards,
        round=round,
        turn="deal",
        starter=f"p{rng.randint(1, players)}",
        display="^",
        bag=bag(in_bag),
        faces="".join(faces),
    )


def _crowded_garden(slots, crowding, left, undealt, rng):
    """For `garden`. A tile continues a neighbor's group where it can."""
    laid, printed = {}, set()
    for slot in slots:
        if rng.random() < 0.5:  # no two faces are alike, so no group is at fault yet
            laid[space := slot + rng.choice("123456")] = undealt.pop()
            printed |= {space, slot + "0"}
    trait = rng.randrange(2)
    for space in POINTS:
        is_free = space[0] in ("0", *slots) and space != "00" and space not in printed
        if is_free and rng.random() < crowding:
            wanted = {laid[other][trait] for other in NEIGHBORS[space] if other in laid}
            tiles = [tile for tile in HEXAGONS if left[tile]]
            rng.shuffle(tiles)
            tiles.sort(key=lambda tile: tile[trait] not in wanted)
            if tile := next((tile for tile in tiles if _fits(laid, space, tile)), None):
                laid[space] = tile
                left[tile] -= 1
    return " ".join(space + hexagon + "X" * (space in printed) for space, hexagon in laid.items())


def _fits(laid, space, tile):
    """Whether its groups would be without like hexagons."""
    for trait in tile:
        group = [space]
        for member in group:
            group += [n for n in NEIGHBORS[member] if trait in laid.get(n, "") and n not in group]
        if len({laid.get(member, tile) for member in group}) < len(group):
            return False
    return True


# One position for each step, with something in every field.
_BUSY = board("B1B2B4B4XY4P6", "01B3 02Y3 14B5X 25G1", score=21, jokers=2)
_PASSED = board("L2M5X", "03P1 30M2", score=4, jokers=1, passed=True)
_DISPLAY = "G4X/B2G4/-/^B2Y1G4P5"
AT_STEP = {
    "deal": position(_BUSY, round=2, turn="deal", starter="p2", display="^", bag=bag("B6Y2G5G5M1")),
    "act": position(_BUSY, _PASSED, round=3, starter="p2", display=_DISPLAY),
    "from": position(_BUSY, _PASSED, board(), steps="take-G", display=_DISPLAY),
    "at": position(_BUSY, _PASSED, steps="place-B4X", display=_DISPLAY),
    "pay": position(_BUSY, _PASSED, steps="place-B4,at-06,pay-B1", display=_DISPLAY),
    "discard": position(_BUSY, _PASSED, turn="p2", steps="discard-L1", display="Y5X/P2"),
    "face": position(_BUSY, board(), board(), board(), turn="p3", display="*/Y1/*/^L1L1L6M3"),
    "end": position(_BUSY, board(score=999), turn="end"),
}
_REFILL = position(_BUSY, _PASSED, display="B2/*/^", bag=bag("L3"))

FACTS = {
    "title": "Queen's Garden",
    "colors": HEXAGONS,
    "tiles_per_color": 3,
    "tiles_in_sight": tiles_in_sight,
    "late_position": late_position,
    "positions": [*AT_STEP.values(), _REFILL, *(late_position("garden", n, 0) for n in (2, 3))],
    "moves": [
        *["take-B", "take-3", "take mauve", "take: butterflies", "from-2", "place-B3", "at-14"],
        *["place tile blue bird", "place B3X", "place lime 4 expansion", "at space 0 6", "pay-Y3"],
        *["pay with jokers", "pay joker", "buy slot 4", "pass", "discard-P6X", "done"],
    ],
    "deals": [
        (AT_STEP["deal"], "deal B6Y2G5G5"),
        (_REFILL, "deal B1Y2Y2P6"),
        (AT_STEP["face"], "deal face G4"),
    ],
    "words": [
        *[*"BGX^*", "B3", "G4X", "*......", "passed", "face", "take", "place", "pay", "jokers"],
        *["take-B", "from-2", "at-06", "pay-B2", "discard-B1", "pass", "blue", "tree", "slot"],
    ],
}
