"""Azul Duel: its components, and positions for the tests."""

import random
from collections import Counter

COLORS = "BYRKT"
PLATES = [
    *["STYK", "SRTK", "SKBR", "SKYB", "SBTR", "SRKY", "SBKT", "STBY", "SYRB"],
    *["WBKT", "WBTR", "WRKY", "WTYK", "WYRB", "WRTK", "WYRT", "WTBY", "WKBR"],
]
CHIPS = ["B", "Y", "R", "K", "T", "BR", "BK", "YK", "YT", "RT"]
TABLETS = ("rows", "colors"), ("columns", "border"), ("diagonals", "corners"), ("wilds", "specials")
CLOCKWISE = [(0, 0), (0, 1), (1, 1), (1, 0)]

# Full domes, as rows of their spaces:
#   STSRSK   WBWBWR
#   KYKTRB   TKRTYK
#   SKSBSR   WTWYWR
#   BYRTYK   KYBRKT
#   SBSTSY   WYWTWK
#   TKYBBR   TRYBRB
SPECIALS = "/".join(f"{plate}1" for plate in PLATES[:9])
WILDS = "/".join(f"{plate}1" for plate in PLATES[9:])


def slots(text, count, empty="-"):
    """Fills up a field of slots."""
    parts = text.split("/") if text else []
    return "/".join(parts + [empty] * (count - len(parts)))


def board(plates=SPECIALS, *, score=20, dome="", lines="", floor=0, chips="-", taken=2):
    fields = slots(plates, 9), slots(dome, 6, "......"), slots(lines, 6)
    return ":".join(map(str, [score, *fields, floor, chips, taken]))


def position(first=None, second=None, **given):
    """Position text, by default of round 5 with seat 1 to draft and the chips gone.

    The unturned chips and the stack are made up from what is not named elsewhere.
    """
    boards = [first or board(), second or board(WILDS)]
    fields = {
        "round": 5,
        "turn": "p1",
        "step": "-",
        "starter": "p1",
        "factories": "-",
        "center": "*",
        "moons": "-",
        "chips": "-",
        "bag": "?",
        "unturned": None,
        "tablets": "rows,columns,diagonals",
        "display": "-",
        "stack": None,
        "hand": "-",
        "spent": "-",
        **given,
    }
    for key, count in ("factories", 5), ("moons", 4), ("chips", 4):
        fields[key] = slots(fields[key], count)
    parts = [text.split(":") for text in boards]
    if fields["unturned"] is None:
        named = [fields["chips"].replace("/", ","), fields["spent"], *(p[5] for p in parts)]
        left = list((Counter(CHIPS * 2) - Counter(",".join(named).split(","))).elements())
        count = 4 * (5 - fields["round"]) + fields["chips"].count("X")
        fields["unturned"] = ",".join(left[:count]) or "-"
    if fields["stack"] is None:
        named = ",".join([fields["display"], fields["hand"], *(p[1] for p in parts)])
        fields["stack"] = ",".join("X" * (18 - named.count("S") - named.count("W"))) or "-"
    return " ".join(map(str, ["duel", *fields.values(), *boards]))


def early(first="STYK1", second="WBKT1", *, score=5, **given):
    """Position text of round 1 after the set-up, from the seats' plates."""
    table = {"round": 1, "factories": "BBYRK/KKTT/BYRK/YYRT/BRKT", "chips": "X/X/X/X"}
    boards = [board(plates, score=score, taken=0) for plates in (first, second)]
    return position(*boards, **table | {"display": "SRTK,SKBR,WBTR"} | given)


def before_deal(bag, first=None, second=None):
    """Position text that awaits round 5's tiles."""
    boards = first or board(taken=0), second or board(WILDS, taken=0)
    return position(*boards, turn="deal", chips="X/X/X/X", bag=bag)


def late_position(variant, players, seed):
    """A contrived position awaiting a round's tiles: crowded boards, few tiles, extreme scores."""
    rng = random.Random(seed)
    number = rng.choice([3, 4, 4, 5, 5, 5])
    plates, chips = rng.sample(PLATES, 18), rng.sample(CHIPS * 2, 20)
    unturned = [chips.pop() for _ in range(4 * (6 - number))]
    left = Counter(COLORS * 13)
    spare = rng.choice(COLORS) * rng.choice([0, 0, 1, 5, 9])  # these stay off the boards
    left.subtract(spare)
    crowding = rng.choice([0.3, 0.7, 0.9, 1.0])
    boards = []
    for _ in range(2):
        held = [plates.pop() + rng.choice("1234") for _ in range(2 * number - 1)]
        held = rng.sample(held + ["-"] * (9 - len(held)), 9)
        boards.append(
            board(
                "/".join(held),
                score=rng.choice([0, rng.randrange(60), rng.randrange(970, 1000)]),
                dome=_crowded_dome(held, crowding, left, rng),
                lines="/".join(_line(size, crowding, left, rng) for size in range(1, 7)),
                chips=",".join(chips.pop() for _ in range(rng.randint(0, 2 * number - 2))) or "-",
                taken=0,
            )
        )
    left.update(spare)
    bag = rng.choice([Counter(spare), Counter({c: rng.randint(0, left[c]) for c in COLORS})])
    display, stack = plates[:3], plates[3:]
    return position(
        *boards,
        round=number,
        turn="deal",
        starter=rng.choice(["p1", "p2"]),
        chips="X/X/X/X",
        bag=",".join(str(bag[color]) for color in COLORS),
        unturned=",".join(unturned),
        tablets=",".join(map(rng.choice, rng.sample(TABLETS, rng.choice([3, 4])))),
        display=",".join(display) or "-",
        stack=",".join(rng.choice(["X", p[0], p + "1", p + "2"]) for p in stack) or "-",
    )


def _crowded_dome(plates, crowding, left, rng):
    dome = [["."] * 6 for _ in range(6)]
    for slot, plate in enumerate(plates):
        tiled = 0
        for turn in (1, 2, 3, 0) if plate != "-" else ():
            down, right = CLOCKWISE[(int(plate[4]) - 1 + turn) % 4]
            tile = rng.choice(COLORS) if plate[turn] == "W" else plate[turn]
            if tiled == 3 if tile == "S" else left[tile] and rng.random() < crowding:
                dome[slot // 3 * 2 + down][slot % 3 * 2 + right] = tile
                left[tile] -= 1
                tiled += 1
    return "/".join(map("".join, dome))


def _line(size, crowding, left, rng):
    color = rng.choice(COLORS)
    count = min(rng.randint(0, size - 1), left[color]) if rng.random() < crowding else 0
    left[color] -= count
    return color * count or "-"


def tiles_in_sight(state):
    on_boards = "".join("".join(one.dome + one.lines) for one in state.boards)
    return "".join(state.to_dict()["moons"]) + on_boards


_BARE = {"first": "", "second": "", "turn": "deal", "factories": "-"}
_NINE = "S,X,X,X,X,X,X,X,X,X"
_FULL = f"{_NINE},W,SKYB1,WRKY2"
AT_STEP = {
    "set-up": early("", "", turn="p2", stack=f"{_NINE},X,X,X,X,X"),
    "draft": early(stack=_FULL),
    "stack": early(
        step="stack-2", factories="-/-/YR/-/BRKT", moons="TT/K/RRY", center="BK", stack=_FULL
    ),
    "draw": early(step="draw", hand="W,SKYB2", stack=f"{_NINE},X"),
    "keep": early(step="keep", hand="WRKY1,SKYB1", stack=f"{_NINE},X"),
    "set": early(step="set", hand="WRKY12,SKYB1,WTYK1", stack=_NINE),
    "under": early("STYK1/WRKY3", step="under", hand="SKYB1,WTYK1", stack=_NINE),
    "tile": position(
        board(dome="ST..../KY...B", lines="-/-/RR/-/YYY", floor=2, chips="Y,R,K,BR"),
        board(WILDS, dome="RB..../T.....", lines="K/KK"),
        step="tile-5",
        center="-",
        spent="YT",
    ),
    "deal": before_deal("5,5,5,5,5"),
    "end": position(turn="end"),
}
AT_DEAL = {
    "tablets rows/border/wilds": early(**_BARE, tablets="-", display="-"),
    "plate SKYB": early(**_BARE, display="WBTR"),
    "BBYRK/KKTT/BYRK/YYRT/BRKT": AT_STEP["deal"],
    "chip BR": early(factories="-/-/BYRK", center="*YY"),
    "back W": early(),
}

FACTS = {
    "title": "Azul Duel",
    "colors": COLORS,
    "tiles_per_color": 13,
    "tiles_in_sight": tiles_in_sight,
    "late_position": late_position,
    "positions": [
        *AT_STEP.values(),
        *AT_DEAL.values(),
        *(late_position("duel", 2, seed) for seed in range(4)),
    ],
    "moves": [
        *["3B2", "LRF", "MT6", "take from the large sun red to the floor", "moons turquoise 6"],
        *["stack-R", "stack black", "chip-BR", "plate-STYK", "draw", "stop", "set-34", "T34"],
        *["set at row 3, column 4", "under-WBKT", "tile row 3 column 4", "spend-YT", "skip"],
    ],
    "deals": [(text, f"deal {deal}") for deal, text in AT_DEAL.items()],
    "words": [
        *[*"SWXLMF", "BBBB", "......", "STYK", "WBKT12", "BR", "stack-1", "tile-3", "draw"],
        *["keep", "set", "under", "plate", "chip", "back", "tablets", "rows", "colors", "moon"],
    ],
}
