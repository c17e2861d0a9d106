"""Every datum of both sides of the board: colors, costs, decorations and bonuses."""

import itertools

import pytest
from pavilion import COLORS, PRINTED, SIDES, board, cost, legal, position

SPACES = [f"{star}{space}" for star in range(1, 8) for space in range(1, 7)]

# Stars: 1 orange, 2 red, 3 blue, 4 yellow, 5 green, 6 purple, 7 the center.
PILLARS = ["12 13 76 71", "22 23 71 72", "32 33 72 73", "42 43 73 74", "52 53 74 75", "62 63 75 76"]
STATUES = ["11 12 23 24", "21 22 33 34", "31 32 43 44", "41 42 53 54", "51 52 63 64", "61 62 13 14"]
WINDOWS = ["15 16", "25 26", "35 36", "45 46", "55 56", "65 66"]
REWARDS = dict.fromkeys(PILLARS, 1) | dict.fromkeys(STATUES, 2) | dict.fromkeys(WINDOWS, 3)

each_side = pytest.mark.parametrize("side", SIDES)


def color_of(space):
    """A color that either side allows there, whatever else is covered by this rule."""
    return COLORS[int(space[1]) - 1] if space[0] == "7" else PRINTED[int(space[0]) - 1]


def tiled(spaces):
    return " ".join(space + color_of(space) for space in spaces)


def place(engine, side, covered, space):
    """The state after a placement from a hand of six tiles of its color."""
    text = position(board(color_of(space) * 6, tiled(covered)), variant=side)
    return engine.parse_position(text).play(f"S{space}{color_of(space)}")


def end_bonus(engine, side, covered):
    text = position(board("-", covered), board("passed"), variant=side, round=6)
    return engine.parse_position(text).play("pass").scores[0] - 5


@each_side
def test_the_cost_of_each_space(engine, side):
    for space in SPACES:
        state = place(engine, side, [], space)
        price = cost(side, *map(int, space))
        assert (len(state.boards[0].hand), sum(state.lid)) == (6 - price, price - 1), space


@each_side
@pytest.mark.parametrize("around", REWARDS)
def test_a_decoration_pays_once_it_is_enclosed(engine, side, around):
    for last in around.split():
        others = set(around.split()) - {last}
        assert place(engine, side, others, last).owed == REWARDS[around]
        for missing in others:
            assert place(engine, side, others - {missing}, last).owed == 0


@each_side
def test_the_last_space_of_a_board_pays_for_every_decoration_beside_it(engine, side):
    for last in SPACES:
        due = sum(reward for around, reward in REWARDS.items() if last in around.split())
        assert place(engine, side, set(SPACES) - {last}, last).owed == due, last


@pytest.mark.parametrize("star", "37")
def test_a_tile_scores_its_run_around_the_ring(engine, star):
    for flags in itertools.product([False, True], repeat=6):
        covered = {space for space in range(6) if flags[space]}
        for new in set(range(6)) - covered:
            run = {new}
            for _ in range(5):
                run |= {(space + step) % 6 for space in run for step in (1, -1)} & covered
            spaces = [f"{star}{space + 1}" for space in covered]
            assert place(engine, "pavilion", spaces, f"{star}{new + 1}").scores[0] == 5 + len(run)


@each_side
def test_other_stars_add_nothing_to_a_run(engine, side):
    for last in SPACES:
        covered = [space for space in SPACES if space[0] != last[0]]
        assert place(engine, side, covered, last).scores[0] == 5 + 1


def colors_allowed(engine, side, covered, space):
    state = engine.parse_position(position(board(COLORS * 6, covered), variant=side))
    return "".join(move[3] for move in legal(state) if move.startswith(f"S{space}"))


def test_the_colors_of_the_colored_side(engine):
    allowed = [colors_allowed(engine, "pavilion", "", f"{star}1") for star in range(1, 8)]
    assert allowed == ["O", "R", "B", "Y", "G", "P", "PGOYBR"]
    assert colors_allowed(engine, "pavilion", "72B", "71") == "PGOYR"
    assert colors_allowed(engine, "pavilion", "72B 75P", "71") == "GOYR"


@pytest.mark.parametrize("star", range(1, 8))
def test_the_second_tile_settles_a_gray_stars_kind(engine, star):
    other = star % 7 + 1  # a blue star elsewhere makes no difference
    for tiles, allowed in {"": "PGOYBR", "B": "PGOYBR", "BB": "B", "BR": "PGOY"}.items():
        covered = [f"{star}{space}{color}" for space, color in enumerate(tiles, 2)]
        covered = " ".join([*covered, f"{other}1B", f"{other}2B"])
        assert colors_allowed(engine, "pavilion-gray", covered, f"{star}1") == allowed


def test_the_bonus_for_each_full_star_of_the_colored_side(engine):
    for star, bonus in zip("1234567", [17, 14, 15, 16, 18, 20, 12], strict=True):
        spaces = [space for space in SPACES if space[0] == star]
        assert end_bonus(engine, "pavilion", tiled(spaces)) == bonus
        assert end_bonus(engine, "pavilion", tiled(spaces[1:])) == 0


@pytest.mark.parametrize("star", range(1, 8))
def test_a_full_gray_star_earns_by_its_tiles(engine, star):
    bonuses = {"R": 14, "B": 15, "Y": 16, "O": 17, "G": 18, "P": 20}
    for tiles, bonus in [*((color * 6, n) for color, n in bonuses.items()), ("RPBGYO", 12)]:
        covered = " ".join(f"{star}{space}{color}" for space, color in enumerate(tiles, 1))
        assert end_bonus(engine, "pavilion-gray", covered) == bonus


@pytest.mark.parametrize(
    ("side", "price", "count", "bonus"),
    [
        *(("pavilion", n, 7, bonus) for n, bonus in enumerate([4, 8, 12, 16, 0, 0], 1)),
        *(("pavilion-gray", n, 6, bonus) for n, bonus in {1: 4, 2: 8, 4: 16, 5: 0, 6: 0}.items()),
        ("pavilion-gray", 3, 12, 12 + 12),  # the center star is full too
    ],
)
def test_the_bonus_for_every_space_of_a_cost(engine, side, price, count, bonus):
    spaces = {space for space in SPACES if cost(side, *map(int, space)) == price}
    assert (len(spaces), end_bonus(engine, side, tiled(spaces))) == (count, bonus)
    for missing in spaces:
        center_is_full = count == 12 and missing[0] != "7"
        assert end_bonus(engine, side, tiled(spaces - {missing})) == 12 * center_is_full


@each_side
def test_a_full_board_earns_every_bonus(engine, side):
    assert end_bonus(engine, side, tiled(SPACES)) == 112 + 40
