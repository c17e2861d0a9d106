"""show, and the drawing of a table."""

import re
from pathlib import Path

import pytest
from support import PRINTED, playout

import azul_fast as az
from azul_fast._render.svg import state_svg

DRAWING = """\
classic, round 3: Seat 2 to move

Factories  1: B  B  Y  R   2: .  .  .  .   3: K  K  W  W   4: .  .  .  .
           5: .  .  .  .
Center      B  Y  Y
Bag         B  8   Y  7   R  9   K  8   W  8
Lid         B  6   Y  5   R  7   K  8   W  8

╭─ Seat 1: 12 ────────────────────────╮ ╭─ Seat 2: 9 ─────────────────────────╮
│ 1              R  >  B  Y  r  k  w  │ │ 1              .  >  b  y  R  k  w  │
│ 2           .  .  >  W  b  y  r  k  │ │ 2           K  K  >  w  B  y  r  k  │
│ 3        .  .  W  >  k  w  b  y  r  │ │ 3        .  .  .  >  k  w  B  y  r  │
│ 4     Y  Y  Y  Y  >  r  k  w  b  y  │ │ 4     .  .  .  .  >  r  k  w  b  y  │
│ 5  .  .  .  .  .  >  y  r  k  w  b  │ │ 5  .  .  .  .  R  >  y  r  k  w  b  │
│ F  x  x  .  .  .  .  .  -2          │ │ F  .  .  .  .  .  .  .              │
╰──────────────────────────── marker ─╯ ╰─────────────────────────── to move ─╯

26 legal moves
CB1 CB4 CBF   CY1 CY3 CY4 CYF
1B1 1B4 1BF   1Y1 1Y3 1Y4 1YF   1R3 1R4 1R5 1RF
3K1 3K3 3K4 3KF   3W1 3W3 3W4 3WF
"""


def trimmed(text):
    return "".join(f"{line.rstrip()}\n" for line in text.splitlines())


def test_json_lists_the_legal_moves_as_text(cli, position):
    shown, state = cli("show", position.lower(), "--json").json, az.parse_position(position)
    assert (shown["position"], shown["to_move"], shown["scores"]) == (position, 1, [12, 9])
    assert [state.parse_action(move) for move in shown["moves"]] == state.legal_actions()


def test_the_drawing_reads_without_color(cli, position):
    assert trimmed(cli("show", position).out) == f"{DRAWING}\n{position}\n"


def test_color_adds_only_color(cli, position, monkeypatch):
    plain = cli("show", position).out
    monkeypatch.setenv("FORCE_COLOR", "1")
    colored = cli("show", position).out
    assert colored != plain
    assert re.sub(r"\x1b\[[\d;]*m", "", colored) == plain


@pytest.mark.parametrize("columns", [24, 40, 200])
@pytest.mark.parametrize("variant", PRINTED)
def test_every_phase_fits_the_terminal_and_loses_nothing(cli, monkeypatch, variant, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    states = list(next(az.simulate(az.Rules(variant, 4), 1, "greedy", seed=1).records()).states())
    for state in (states[0], states[1], states[40], states[-2], states[-1]):
        *lines, _ = cli("show", state).out.splitlines()
        assert max(map(len, lines)) <= columns
        words = " ".join(lines).split()
        assert all(state.format_action(action) in words for action in state.legal_actions())
        boards = "".join(line for line in lines if line.startswith("│"))
        tiles = "".join("".join(board.wall + board.lines) for board in state.boards)
        assert sorted(re.findall("[BYRKW]", boards)) == sorted(tiles.replace(".", ""))


def test_a_mosaic_board_shows_its_doubling_spaces_and_its_own_floor(cli):
    text = str(az.Rules("mosaic-1").initial_state().deal("BBBR/KKWW/BYRK/YYRW/BRKW").play("1BF"))
    out = cli("show", text).out
    assert "1              .  >  .  .  .  k2 . " in out
    assert "F  x  x  x  .  .  .  .  -2" in out


PAVILION = (
    "pavilion 2 p1:pay:S36B p2 -/-/-/-/- - PPGGOOYYBR ? "
    "9:O.O.../..RR../BB..B./....../....../....../G....P:GGGBBBBB:- "
    "7:....../....../....../YY..../....../....../......:passed:RR"
)
PAVILION_DRAWING = """\
pavilion, round 2: Seat 1 to choose a payment

Supply   P  P  G  G  O  O  Y  Y  B  R
Wild     G
Bag      P  19  G  16  O  18  Y  18  B  13  R  17
Tower    P  0   G  0   O  0   Y  0   B  0   R  0

╭─ Seat 1: 9 ─────────────────────────╮ ╭─ Seat 2: 7 ─────────────────────────╮
│ Space     1  2  3  4  5  6          │ │ Space     1  2  3  4  5  6          │
│ 1 orange  O  2  O  4  5  6          │ │ 1 orange  1  2  3  4  5  6          │
│ 2 red     1  2  R  R  5  6          │ │ 2 red     1  2  3  4  5  6          │
│ 3 blue    B  B  3  4  B  ?          │ │ 3 blue    1  2  3  4  5  6          │
│ 4 yellow  1  2  3  4  5  6          │ │ 4 yellow  Y  Y  3  4  5  6          │
│ 5 green   1  2  3  4  5  6          │ │ 5 green   1  2  3  4  5  6          │
│ 6 purple  1  2  3  4  5  6          │ │ 6 purple  1  2  3  4  5  6          │
│ 7 center  G  2  3  4  5  P          │ │ 7 center  1  2  3  4  5  6          │
│ Hand      G 3   B 5                 │ │ Hand     passed                     │
│ Bonus     S12+3  S36+3              │ │ Corners   R 2                       │
╰─────────────────────────── to move ─╯ ╰──────────────────────────── marker ─╯

3 legal moves
wild-1   wild-2   wild-3
"""


def test_a_pavilion_table_shows_costs_hands_and_bonuses_within_reach(cli):
    assert trimmed(cli("show", PAVILION).out).startswith(PAVILION_DRAWING)


@pytest.mark.parametrize(("variant", "columns"), [("pavilion", 80), ("pavilion-gray", 24)])
def test_every_pavilion_step_fits_the_terminal_and_loses_nothing(
    cli, monkeypatch, variant, columns
):
    monkeypatch.setenv("COLUMNS", str(columns))
    latest = {state.phase: state for _, state in playout(az.Rules(variant, 3).initial_state(), 1)}
    assert {"deal", "draft", "place", "pay", "keep", "end"} <= set(latest)
    for state in latest.values():
        *lines, _ = cli("show", state).out.splitlines()
        assert max(map(len, lines)) <= columns
        words = " ".join(lines).split()
        assert all(state.format_action(action) in words for action in state.legal_actions())
        stars = "".join(re.findall(r"│ [1-7] [^│]*", "\n".join(lines)))
        tiles = "".join("".join(board.stars) for board in state.boards)
        assert sorted(re.findall("[A-Z]", stars)) == sorted(tiles.replace(".", ""))


def test_svg_is_the_very_picture_of_the_state(cli, position):
    picture = state_svg(az.parse_position(position))
    assert cli("show", position, "--svg", "-").out == picture
    assert cli("show", position, "--svg", "a.svg") == (0, "", "")
    assert cli("show", position, "--svg", "b.svg", "--json").json["position"] == position
    assert Path("a.svg").read_text() == Path("b.svg").read_text() == picture


def test_svg_overwrites_only_when_forced(cli, position):
    Path("a.svg").write_text("mine")
    assert "already exists; add --force" in cli("show", position, "--svg", "a.svg").refusal
    assert cli("show", "classic 1", "--svg", "a.svg", "--force").refusal
    assert Path("a.svg").read_text() == "mine"
    assert cli("show", position, "--svg", "a.svg", "--force").status == 0
    assert Path("a.svg").read_text().startswith("<svg")
    assert "standard output" in cli("show", position, "--svg", "-", "--json").refusal
