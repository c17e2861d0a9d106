"""show, and the drawing of a table."""

import re

import pytest

import azul_fast as az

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


@pytest.mark.parametrize("columns", [24, 40, 80, 200])
@pytest.mark.parametrize("variant", az.VARIANTS)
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
