"""Stained Glass of Sintra for the tests: its printed data, and positions made to order."""

import random
from collections import Counter

COLORS = "POYWB"
SIDES = ("sintra", "sintra-b")
SETUPS = [(side, players) for side in SIDES for players in (2, 3, 4)]

_COMMON = "WWWWW/WWYYY YYYYY/YYOOO OOOOO/OOBBB BBBBB/BBPPP PPPPP/PPWWW"
_OWN = {
    "red": "POOOO/OWWWW WBBBB/BYYYY YPPPP/BJWJO",
    "yellow": "POOOO/OWWWW BYYYY/YPPPP WBBBB/OJPJY",
    "gray": "WBBBB/BYYYY YPPPP/POOOO OWWWW/PJYJB",
    "blue": "OWWWW/WBBBB YPPPP/POOOO BYYYY/WJOJP",
}
SETS = {
    name: [strip.split("/") for strip in f"{_COMMON} {own}".split()] for name, own in _OWN.items()
}

OPENING = [
    "deal strips red OOBBB/YPPPP/YYYYY/WWYYY/PPWWW/BYYYY/BBPPP/POOOO",
    "deal strips gray YYYYY/OWWWW/WWWWW/YPPPP/PPWWW/OOBBB/BBBBB/BYYYY",
    "deal bonus OWYBOP",
    "deal PPYW/OOBB/PPOW/PWWW/OOYY",
]


def _slots(words):
    return "/".join(word or "-" for word in words)


def board(name="red", *, score=0, glass=0, glazier=1, strips=(), panes=(), windows=()):
    """A board's text. `strips`, `panes` and `windows` are dicts by window.

    Other strips show their first faces, so red's are WWWWW YYYYY OOOOO BBBBB PPPPP POOOO WBBBB
    YPPPP. A full window has none.
    """
    windows = dict(windows)
    faces = {n: strip[0] for n, strip in enumerate(SETS.get(name, ()), 1)}
    faces |= {n: "" for n, glazed in windows.items() if len(glazed) == 2} | dict(strips)
    rows = (_slots(row.get(n) for n in range(1, 9)) for row in (faces, dict(panes), windows))
    return ":".join([str(score), str(glass), str(glazier), name, *rows])


def position(
    *boards,
    side="sintra",
    round=3,
    turn="p1",
    starter="p1",
    factories="",
    center="-",
    bag="?",
    bonus="OWYBOP",
    held="-",
):
    """Position text with defaults: an empty table, and fresh boards up to two seats."""
    boards = [*boards, *[board("red"), board("gray")][len(boards) :]]
    factories = factories.split("/") if factories else []
    factories += [""] * (2 * len(boards) + 1 - len(factories))
    table = [side, str(round), turn, starter, _slots(factories), center, bag, bonus, held]
    return " ".join([*table, *boards])


def joker_board(panes="", **others):
    """Red, with the glazier at window 8 and the joker face BJWJO over it."""
    return board(glazier=8, strips={8: "BJWJO"}, panes={8: panes}, windows={8: "Y"}, **others)


def _before(*boards, bonus="-"):
    return position(*boards, round=1, turn="deal", center="*", bonus=bonus)


AT_STEP = {
    "strips": _before(board("yellow"), board("-")),
    "bonus": _before(),
    "deal": position(turn="deal", center="*", bag="3,2,0,4,1"),
    "draft": position(joker_board("O+P", score=-7, glass=11), factories="PPYW/OOBB", center="*WB"),
    "joker": position(joker_board(), center="PY", held="BB"),
    "keep": position(joker_board("OWB+PY"), round=6),
    "end": position(board(windows={1: "WY", 4: "B"}), round=6, turn="end", center="*"),
}


def late_position(variant, players, seed):
    """A contrived position awaiting a deal: crowded strips or few, few panes, extreme numbers."""
    rng = random.Random(seed)
    round = rng.choice([4, 5, 6, 6])
    bonus = rng.choice(COLORS) + "".join(rng.sample(COLORS, 5))
    left = Counter(COLORS * 20) - Counter(bonus[round - 2 :])  # the last round's is in the tower
    most_glass = (round - 1) * (8 * players + 5)
    glazing, crowding = rng.choice([(0.2, 1), (0.5, 1), (0.5, 0.7), (0.8, 0.8), (0.95, 0.8)])

    def take(colors):
        """A pane, while there is one."""
        color = rng.choice([color for color in colors if left[color] > 0] or [""])
        left[color] -= 1
        return color

    boards = []
    for name in rng.sample(list(SETS), players):
        strips, panes, windows = {}, {}, {}
        for n, strip in enumerate(rng.sample(SETS[name], 8), 1):
            windows[n] = "".join(take(COLORS) for _ in range(2) if rng.random() < glazing)
            if len(windows[n]) == 2:
                continue
            has_jokers = "J" in strip[1]
            strips[n] = strip[len(windows[n])] if has_jokers else rng.choice(strip)
            spaces = [space for space in rng.sample(strips[n], 4) if rng.random() < crowding]
            on_colors = "".join(take(space) for space in spaces if space != "J")
            on_jokers = "".join(take(COLORS) for space in spaces if space == "J")
            panes[n] = f"{on_colors}+{on_jokers}".rstrip("+")
        score = rng.choice([0, rng.randrange(-30, 90), rng.choice([-1, 1]) * rng.randint(480, 499)])
        numbers = {
            "score": score,
            "glass": rng.randint(0, most_glass),
            "glazier": rng.randint(1, 8),
        }
        boards.append(board(name, strips=strips, panes=panes, windows=windows, **numbers))
    return position(
        *boards,
        side=variant,
        round=round,
        turn="deal",
        starter=f"p{rng.randint(1, players)}",
        center="*",
        bag=",".join(str(rng.randint(0, left[color])) for color in COLORS),
        bonus=bonus,
    )


def tiles_in_sight(state):
    fields = state.to_dict()
    on_round_spaces = "" if state.is_over else fields["bonus"][state.round - 1 :]
    on_boards = "".join("".join(one.panes + one.windows) for one in state.boards)
    return on_round_spaces + fields["held"] + on_boards.replace("+", "")


FACTS = {
    "title": "Stained Glass of Sintra",
    "colors": COLORS,
    "tiles_per_color": 20,
    "tiles_in_sight": tiles_in_sight,
    "late_position": late_position,
    "positions": [
        *(text.replace("sintra", side) for text in AT_STEP.values() for side in SIDES),
        *(late_position(*setup, seed) for seed, setup in enumerate(SETUPS)),
    ],
    "moves": [
        *["3B2", "CO8", "5PF", "4 white to window 5", "take from factory 2 clear on strip 7"],
        *["centre, pink -> break", "center orange floor", "joker-1", "jokers 2", "keep-Y"],
        *["keep: yellow", "back"],
    ],
    "deals": [
        (AT_STEP["strips"], OPENING[0]),
        (AT_STEP["bonus"], OPENING[2]),
        (AT_STEP["deal"], "deal PPYW/OOBB/PPOW/PWWW/OOYY"),
    ],
    "words": [
        *[*"+JFb", "BBBB", "BJWJO", "OOBBB", "red", "gray", "blue", "strips", "bonus", "joker"],
        *["keep", "back", "factory", "window", "clear", "break", "499"],
    ],
}
