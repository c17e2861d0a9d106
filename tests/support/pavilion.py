"""Summer Pavilion's board data as the tests know it, and builders of position text."""

import random
from collections import Counter

COLORS = "PGOYBR"
PRINTED = "ORBYGP"
SIDES = ("pavilion", "pavilion-gray")
SETUPS = [(side, players) for side in SIDES for players in (2, 3, 4)]
COSTS = {"pavilion": ["123456"] * 7, "pavilion-gray": ["321456"] * 6 + ["333333"]}

SUPPLY = "PPGGOOYYBR"
FIRST_DEAL = f"+{SUPPLY}/PGOY/PPBB/GGRR/OYBR/PPPP"


def cost(variant, star, space):
    return int(COSTS[variant][star - 1][space - 1])


def stars(*spaces):
    """Stars with tiles on these spaces, such as "36B"; with "36", the star's printed color."""
    found = [["."] * 6 for _ in range(7)]
    for star, space, *color in spaces:
        found[int(star) - 1][int(space) - 1] = color[0] if color else PRINTED[int(star) - 1]
    return "/".join(map("".join, found))


def board(hand="-", covered="", score=5, corners="-"):
    """`covered` lists spaces for `stars`, with spaces between them."""
    return f"{score}:{stars(*covered.split())}:{hand}:{corners}"


def position(
    *boards,
    variant="pavilion",
    round=2,
    turn="p1",
    starter="p1",
    factories="",
    center="-",
    supply=SUPPLY,
    bag="?",
):
    """Position text with defaults: green is wild, p1 places, and there are at least two seats."""
    boards = [*boards, *[board()] * (2 - len(boards))]
    factories = factories or "/".join("-" * (2 * len(boards) + 1))
    return " ".join([variant, str(round), turn, starter, factories, center, supply, bag, *boards])


def play(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def legal(state):
    return [state.format_action(action) for action in state.legal_actions()]


# One position for each step, with something in every field.
_BUSY = board("GGGBBBBB", "31 32 35 71R 72Y", score=12)
_PASSED = board("passed", "11 12 23", score=9, corners="PR")
AT_STEP = {
    "deal": position(board("PR", "11"), board("G", "71B"), turn="deal", center="*", starter="p2"),
    "draft": position(_BUSY, turn="p2", factories="GGGG/-/GOOR/-/-", center="*PGGBB"),
    "place": position(_BUSY, _PASSED, bag="9,8,7,6,5,4"),
    "pay": position(_BUSY, _PASSED, turn="p1:pay:S36B"),
    "bonus": position(_BUSY, _PASSED, turn="p1:bonus:2", supply="PPGOOYYBB"),
    "keep": position(board("GGBBB", corners="R"), _PASSED, board("Y"), turn="p1:keep", center="*"),
    "refill": position(_BUSY, _PASSED, turn="deal:p1", supply="PPGOOYY", bag="1,0,0,0,0,1"),
    "end": position(*[board("passed", "11", 40)] * 2, round=6, turn="end", center="*"),
}


def late_position(variant, players, seed):
    """A contrived position awaiting a deal or a refill: crowded boards, few tiles, odd scores."""
    rng = random.Random(seed)
    left = Counter(COLORS * 22)
    left[spare := rng.choice(COLORS)] -= 1  # so that there is a tile for a refill

    def take(count):
        tiles = rng.sample(sorted(left.elements()), max(0, min(count, left.total())))
        left.subtract(tiles)
        return "".join(tiles) or "-"

    is_refill = rng.random() < 0.5
    supply = take(rng.choice([0, 1, 2, 9] if is_refill else [0, 3, 10]))
    crowding = rng.choice([0.5, 0.8, 0.95])
    all_stars = [_crowded_stars(variant, crowding, left, rng) for _ in range(players)]
    hoard = (left.total() - rng.choice([0, 0, 12])) // players + 1
    boards = [
        f"{rng.choice([1, rng.randint(2, 99), rng.randint(960, 999)])}:{seat_stars}:"
        f"{take(hoard if is_refill else rng.choice([0, 4, 4]))}:-"
        for seat_stars in all_stars
    ]
    left[spare] += is_refill or rng.randint(0, 1)
    return position(
        *boards,
        variant=variant,
        round=rng.randint(4, 6),
        turn=f"deal:p{rng.randint(1, players)}" if is_refill else "deal",
        starter=f"p{rng.randint(1, players)}",
        center=rng.choice("*-") if is_refill else "*",
        supply=supply,
        bag=",".join(str(rng.randint(0, left[color])) for color in COLORS),
    )


def _crowded_stars(variant, crowding, left, rng):
    covered = []
    for star in range(1, 8):
        if variant == "pavilion":
            colors = rng.sample(COLORS, 6) if star == 7 else PRINTED[star - 1] * 6
        else:
            colors = rng.choice([rng.sample(COLORS, 6), rng.choice(COLORS) * 6])
        for space, color in enumerate(colors, 1):
            if left[color] and rng.random() < crowding:
                left[color] -= 1
                covered.append(f"{star}{space}{color}")
    return stars(*covered)
