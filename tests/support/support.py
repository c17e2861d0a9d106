"""Cases, sample positions and seeded playouts for the tests."""

import functools
import json
import random
from collections import Counter
from pathlib import Path

import pytest

import azul_fast as az
from azul_fast import _core

TESTS = Path(__file__).resolve().parents[1]
OUTSIDE = TESTS.parent.parent / "shared" / "outside"

COLORS = "BYRKW"
PRINTED = {
    "classic": "BYRKW/WBYRK/KWBYR/RKWBY/YRKWB",
    "gray": "...../...../...../...../.....",
    "mosaic-1": "...K./W..../..Y../....B/.R...",
    "mosaic-2": "...../.B.R./..W../.K.Y./.....",
}
SETUPS = [(variant, players) for variant in PRINTED for players in (2, 3, 4)]  # the original game
EVERY_SETUP = [
    (variant, players)
    for variant, facts in _core.VARIANTS.items()
    for players in range(facts.fewest_players, facts.most_players + 1)
]

EMPTY_WALL = "...../...../...../...../....."
MIDGAME = (
    "classic 3 p2 p1 BBYR/-/KKWW/-/- BYY 8,7,9,8,8 "
    "12:BY.../W..../...../...../.....:R/-/W/YYYY/-:2 9:..R../.B.../..B../...../.....:-/KK/-/-/R:0"
)

VIEWS = (
    "round",
    "to_move",
    "next_starter",
    "needs_deal",
    "is_over",
    "scores",
    "winners",
    "end_reason",
    "factories",
    "center",
    "marker_in_center",
    "bag",
    "lid",
    "boards",
)


def read_jsonl(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def cases(name):
    """The objects in tests/cases/NAME.jsonl."""
    return read_jsonl(TESTS / "cases" / f"{name}.jsonl")


def each_case(name, label=None):
    """Run a test once for each `case` of a file, named by its `label` key or its line."""
    found = cases(name)
    ids = [case[label] if label else f"line {n}" for n, case in enumerate(found, 1)]
    return pytest.mark.parametrize("case", found, ids=ids)


def outside_file(name):
    """A file of other people's data. Skips the test where it is absent."""
    if not (OUTSIDE / name).exists():
        pytest.skip(f"{name} is not available")
    return OUTSIDE / name


def needs_extra(module, extra):
    """Import a module that comes with an extra. Skips the test, or the file, where it is absent."""
    return pytest.importorskip(module, reason=f'needs {module}: pip install ".[{extra}]"')


def table(rows, names=("text", "cause")):
    """Parametrize from {a case's name: its values}."""
    return pytest.mark.parametrize(names, rows.values(), ids=rows)


def board_text(score=0, wall=EMPTY_WALL, lines="-/-/-/-/-", floor=0):
    return f"{score}:{wall}:{lines}:{floor}"


def position_text(
    *boards, variant="classic", round=3, turn="p1", starter="p1", factories="", center="-", bag="?"
):
    """Position text with defaults: an empty table, and empty boards up to two seats."""
    boards = [*boards, *[board_text()] * (2 - len(boards))]
    factories = factories or "/".join("-" * (2 * len(boards) + 1))
    return " ".join([variant, str(round), turn, starter, factories, center, bag, *boards])


def in_round(state, number):
    """The same position of the core in another round."""
    variant, _, rest = str(state).split(" ", 2)
    return az.parse_position(f"{variant} {number} {rest}")


@functools.cache
def view_names(kind):
    """`VIEWS`, and those that an edition's own type of state adds."""
    public = [name for name in dir(kind) if not name.startswith("_") and name != "rules"]
    return [name for name in public if not callable(getattr(kind, name))]


def views(state):
    """Everything that a state shows, in a form that compares across engines."""
    return {name: getattr(state, name) for name in view_names(type(state))} | {
        "text": str(state),
        "dict": state.to_dict(),
        "rules": (state.rules.variant, state.rules.players),
        "legal_actions": state.legal_actions(),
        "legal_mask": state.legal_mask().tolist(),
    }


def assert_action_texts(rules, texts):
    """These, by number, are all the actions that exist under the rules."""
    assert rules.num_actions == max(texts) + 1
    state = rules.initial_state()
    for action in range(-2, 340):
        if action in texts:
            assert state.format_action(action) == texts[action]
            assert state.parse_action(texts[action]) == action
        else:
            with pytest.raises(az.IllegalActionError):
                state.format_action(action)


def apply_event(state, event):
    """Apply an action number, or a move or deal as a record writes it."""
    is_deal = isinstance(event, str) and event.startswith("deal")
    return state.deal(event) if is_deal else state.play(event)


def playout(state, seed):
    """Play uniformly at random to the end. Yields each event and the state after it."""
    rng = random.Random(seed)
    while not state.is_over:
        if state.needs_deal:
            event = "deal " + state.sample_deal(rng.getrandbits(64))
        else:
            event = rng.choice(state.legal_actions())
        state = apply_event(state, event)
        yield event, state


def late_position(variant, players, seed):
    """A contrived position awaiting a deal: crowded boards, few tiles, extreme numbers."""
    rng = random.Random(seed)
    left = Counter(COLORS * 20)
    left[spare := rng.choice(COLORS)] -= 1  # so that there is a tile to deal
    crowding = rng.choice([0.6, 0.9, 1.0, 1.0])
    walls = [_crowded_wall(variant, crowding, left, rng) for _ in range(players)]
    boards = [
        board_text(
            score=rng.choice([0, rng.randrange(100), rng.randrange(960, 1000)]),
            wall="/".join(wall),
            lines="/".join(_unfinished_line(row, wall[row], left, rng) for row in range(5)),
        )
        for wall in walls
    ]
    left[spare] += 1
    return position_text(
        *boards,
        variant=variant,
        round=rng.choice([6, 20, 48, 49, 50]),
        turn="deal",
        starter=f"p{rng.randint(1, players)}",
        center="*",
        bag=",".join(str(rng.randint(0, left[color])) for color in COLORS),
    )


def drained_position(variant, seed):
    """Four seats hold every tile but the few on the table, so the game may end for lack of tiles.

    `variant` is classic or gray.
    """
    rng = random.Random(seed)
    gaps = [rng.sample(COLORS, 5) for _ in range(4)]  # the color that each wall row lacks
    counts = [[0] * 5 for _ in gaps]
    spare = rng.sample(COLORS * 4, 20)
    table = [spare.pop() for _ in range(rng.randint(1, 3))]
    for color in spare:
        lines = [(seat, gap.index(color)) for seat, gap in enumerate(gaps)]
        if roomy := [(seat, row) for seat, row in lines if counts[seat][row] < row]:
            seat, row = rng.choice(roomy)
            counts[seat][row] += 1
        else:
            table.append(color)
    rows = PRINTED["classic"].split("/")
    boards = [
        board_text(
            score=rng.randrange(40, 50),
            wall="/".join(row.replace(color, ".") for row, color in zip(rows, gap, strict=True)),
            lines="/".join(color * n or "-" for color, n in zip(gap, held, strict=True)),
        )
        for gap, held in zip(gaps, counts, strict=True)
    ]
    turn = f"p{rng.randint(1, 4)}"
    return position_text(*boards, variant=variant, round=9, turn=turn, center="".join(table))


def _crowded_wall(variant, crowding, left, rng):
    wall = [["."] * 5 for _ in range(5)]
    for row, printed in enumerate(PRINTED[variant].split("/")):
        for column in rng.sample(range(5), 4):
            used = wall[row] + [spaces[column] for spaces in wall]
            allowed = COLORS if printed[column] == "." else printed[column]
            colors = [color for color in allowed if left[color] and color not in used]
            if colors and rng.random() < crowding:
                wall[row][column] = rng.choice(colors)
                left[wall[row][column]] -= 1
    return ["".join(spaces) for spaces in wall]


def _unfinished_line(row, wall_row, left, rng):
    color = rng.choice([color for color in COLORS if color not in wall_row])
    count = min(rng.randint(0, row), left[color])
    left[color] -= count
    return color * count or "-"
