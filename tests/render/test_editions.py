"""What a player needs from the drawings of Sintra, Duel and Queen's Garden."""

import io
import re
from importlib import import_module
from xml.etree import ElementTree

import pytest
from rich.console import Console
from support import playout

import azul_fast as az
from azul_fast._editions.garden.layout import DIRECTIONS, ORNAMENTS, spot_of
from azul_fast._render.palette import GLAZES
from azul_fast._render.svg import state_svg
from azul_fast._render.terminal import MovesView, TableView

SETUPS = [("sintra", 4), ("duel", 2), ("garden", 4)]


def printed(renderable, width=80):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    console.print(renderable)
    return console.file.getvalue()


def words(state, width=80):
    return " ".join(printed(TableView(state), width).split())


def labels(state):
    root = ElementTree.fromstring(state_svg(state))
    return [node.text for node in root.iter("{http://www.w3.org/2000/svg}text")]


def after(variant, *events):
    state = az.Rules(variant).initial_state()
    for event in events:
        state = state.deal(event) if state.needs_deal else state.play(event)
    return state


def last_of_each_phase(variant, players):
    start = az.Rules(variant, players).initial_state()
    return [start, *{state.phase: state for _, state in playout(start, 1)}.values()]


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_no_line_of_a_board_has_to_be_wrapped(variant, players):
    text = import_module(f"azul_fast._editions.{variant}.text")
    for state in last_of_each_phase(variant, players):
        for cell, width in (3, 80), (1, 24):
            for zones in state._view().boards:
                assert max(map(len, text.board(zones, cell))) <= 10 * cell + 5
            assert "…" not in printed(TableView(state), width)
        moves = printed(MovesView(state)).split()[3:]
        assert moves == [state.format_action(action) for action in state.legal_actions()]


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_a_picture_keeps_its_size(variant, players):
    states = last_of_each_phase(variant, players)
    assert len({ElementTree.fromstring(state_svg(one)).get("viewBox") for one in states}) == 1


@pytest.mark.parametrize(
    "colors",
    [
        "pink orange yellow white blue",
        "blue yellow red black turquoise",
        "blue yellow lime green mauve purple",
    ],
)
def test_each_color_of_a_game_has_its_own_symbol(colors):
    assert len({GLAZES[color].symbol for color in colors.split()}) == len(colors.split())


def test_sintra_shows_strips_reverses_glazier_values_and_track():
    state = after(
        "sintra",
        "strips red OOBBB/YPPPP/YYYYY/WWYYY/PPWWW/BYYYY/BBPPP/POOOO",
        "strips gray YYYYY/OWWWW/WWWWW/YPPPP/PPWWW/OOBBB/BBBBB/BYYYY",
        "bonus OWYBOP",
        "PPYW/OOBB/PPOW/WWWW/OOYY",
        "4W5",
    )
    assert ">5 p p W W W ppppp . . +2" in words(state)
    assert "2 y p p p p bjwjo . . +3" in words(state)
    assert "Glass 0 [1] 2 4 5 8 10 12 15 18" in words(state)
    assert "Bonus 1: O 2: W 3: Y 4: B 5: O 6: P" in words(state)
    assert "2 bjwjo" in words(state, 24)
    values = [text for text in labels(state) if text.startswith("+")]
    assert values == ["+4", "+3", "+3", "+2", "+2", "+1", "+1", "+2"] * 2


def test_duel_shows_plates_tablets_and_the_order_of_a_moon():
    deals = "tablets rows/columns/diagonals", "plate WRTK", "plate WRKY", "plate SYRB"
    state = after(
        "duel",
        *deals,
        *("BYYKT/YRRR/BRKT/BYKK/BRRK", "back S", "plate WRTK", "set-12"),
        *("plate STYK", "back W", "plate SYRB", "set-33", "plate WBKT", "back S"),
        *("2B1", "stack-T", "stack-R"),
    )
    for shown in "L: B Y Y K T", "2: T (RK)", "rows columns diagonals", "STYK WBKT WRKY":
        assert shown in words(state)
    assert "1 . > k w . . . ." in words(state)
    assert "2 . . > t r . . . ." in words(state)
    assert {"STYK", "WBKT", "WRKY", "rows", "columns", "diagonals"} <= set(labels(state))


def test_garden_names_each_space_as_moves_do():
    state = after("garden", "Y5G2P1P6", "take tree", "B1Y5Y5P2", "take-2", "B6M2M3P1", "place-P1")
    spaces = {state.format_action(action)[3:] for action in state.legal_actions()}
    assert "[P1]" in words(state)
    assert spaces <= set(labels(state))
    for width in 80, 24:
        assert spaces <= set(words(state, width).split())
    assert re.search(r"05 P1 .* 04 ~~ 01 .* 03 02", words(state.play("at-06")))
    assert "green +1 tree (1) +1 blue +1" in words(state)


def test_a_gardens_spaces_are_apart_and_surround_each_ornament():
    spots = {spot_of(slot, direction) for slot in range(7) for direction in range(7)}
    assert len(spots | set(ORNAMENTS)) == 49 + 6
    for x, y in ORNAMENTS:
        assert {(x + right, y + down) for right, down in DIRECTIONS[1:]} <= spots
