"""The own fields of Sintra's, Duel's and Queen's Garden's observations, from a position's dict."""

import re

import numpy as np

PLATES = "STYK SRTK SKBR SKYB SBTR SRKY SBKT STBY SYRB WBKT WBTR WRKY WTYK WYRB WRTK WYRT WTBY WKBR"
CHIPS = "B Y R K T BR BK YK YT RT"
TABLETS = "rows colors columns border diagonals corners wilds specials"
STRIPS = "WWWWW/WWYYY YYYYY/YYOOO OOOOO/OOBBB BBBBB/BBPPP PPPPP/PPWWW"
OWN_STRIPS = {
    "red": "POOOO/OWWWW WBBBB/BYYYY YPPPP/BJWJO",
    "yellow": "POOOO/OWWWW BYYYY/YPPPP WBBBB/OJPJY",
    "gray": "WBBBB/BYYYY YPPPP/POOOO OWWWW/PJYJB",
    "blue": "OWWWW/WBBBB YPPPP/POOOO BYYYY/WJOJP",
}
HEXAGONS = [color + value for color in "BYLGMP" for value in "123456"]


def counts(pieces, kinds):
    return [list(pieces).count(kind) for kind in (kinds.split() if " " in kinds else kinds)]


def sintra_fields(state, boards, colors):
    position = state.to_dict()

    def free(face, panes):
        matched, _, wild = panes.partition("+")
        return np.subtract(counts(face, "POYWBJ"), counts(matched + "J" * len(wild), "POYWBJ"))

    def reverse(board, face, window):
        pairs = [pair.split("/") for pair in f"{STRIPS} {OWN_STRIPS.get(board.set, '')}".split()]
        other = {one: two for pair in pairs for one, two in (pair, pair[::-1])}
        return counts(other[face] if face and not window else "", "POYWBJ")

    return {
        "debts": [min(max(-board.score, 0), 255) for board in boards],
        "side_b": [state.rules.variant == "sintra-b"],
        "phase": counts([state.phase], "draft joker keep"),
        "held": counts(position["held"], colors),
        "bonus": [counts(color, colors) for color in position["bonus"].ljust(6)],
        "glass": [divmod(board.glass, 9)[::-1] for board in boards],
        "glazier": [counts([board.glazier], range(1, 9)) for board in boards],
        "free": [list(map(free, board.strips, board.panes)) for board in boards],
        "reverse": [
            [reverse(b, *both) for both in zip(b.strips, b.windows, strict=True)] for b in boards
        ],
        "panes": [[counts(panes, colors) for panes in board.panes] for board in boards],
        "windows": [[counts(panes, colors) for panes in board.windows] for board in boards],
    }


def _pile(plates):
    numbers = [
        ("SWX".index(plate[0]) + 1, PLATES.split().index(plate[:4]) + 1 if plate[1:] else 0)
        for plate in plates
    ]
    return numbers + [(0, 0)] * (18 - len(plates))


def _printed(board):
    spaces = np.full((6, 6), ".")
    for slot, plate in enumerate(board.plates):
        for turn, letter in enumerate(plate[:4]):
            row, column = [(0, 0), (0, 1), (1, 1), (1, 0)][(int(plate[4]) - 1 + turn) % 4]
            spaces[slot // 3 * 2 + row, slot % 3 * 2 + column] = letter
    return [spaces == letter for letter in "BYRKTWS"]


def duel_fields(state, boards, colors):
    position = state.to_dict()
    step, _, number = position["step"].partition("-")
    return {
        "moons": [[counts(tile, colors) for tile in moon.ljust(3)] for moon in position["moons"]],
        "chips": [counts([chip], f"{CHIPS} X") for chip in position["chips"]],
        "unturned": counts(position["unturned"], CHIPS),
        "spent": counts(position["spent"], CHIPS),
        "tablets": counts(position["tablets"], TABLETS),
        "phase": counts([state.phase], "draft stack draw keep set under tile"),
        "at": counts([int(number) - (step == "tile")] if number else [], range(6)),
        "display": counts(position["display"], PLATES),
        "stack": _pile(position["stack"]),
        "hand": _pile(position["hand"]),
        "plates_owed": [min(2 * state.round + 1, 9) - 9 + b.plates.count("") for b in boards],
        "chips_taken": [board.chips_taken for board in boards],
        "floors": [board.floor for board in boards],
        "held": [counts(board.chips, CHIPS) for board in boards],
        "lines": [[counts(line, colors) for line in board.lines] for board in boards],
        "row_colors": [[counts(set(row), colors) for row in board.dome] for board in boards],
        "printed": [_printed(board) for board in boards],
        "domes": [[[tile != "." for tile in row] for row in board.dome] for board in boards],
    }


def _items(text):
    return re.findall(r"[A-Z]\dX?|[.*]", text)


def _lie(place):
    return 0 if not place else 1 if place[0] == "^" else 3 if place[-1] == "X" else 2


def garden_fields(state, seats):
    position, boards = state.to_dict(), [state.boards[seat] for seat in seats]
    gardens = [[_items(slot) or [""] * 7 for slot in board.garden] for board in boards]
    return {
        "display": [counts(_items(p.replace("X", "")), HEXAGONS) for p in position["display"]],
        "lies": [counts([_lie(place)], range(4)) for place in position["display"]],
        "bag": state.bag,
        "lid": state.lid,
        "undealt": [hexagon not in _items(position["faces"]) for hexagon in HEXAGONS],
        "supply": [state.supply],
        "round": [state.round],
        "phase": counts([state.phase], "act from at pay discard"),
        "steps": counts([state.parse_action(step) for step in position["steps"]], range(293)),
        "to_move": [seat == state.to_move for seat in seats],
        "next_starter": [seat == state.next_starter for seat in seats],
        "scores": [min(board.score, 255) for board in boards],
        "passed": [board.passed for board in boards],
        "jokers": [board.jokers for board in boards],
        "tiles": [counts(_items(board.storage), HEXAGONS) for board in boards],
        "expansions": [counts(_items(b.storage), [h + "X" for h in HEXAGONS]) for b in boards],
        "pavilions": [[False, *(slot[0] == "*" for slot in garden[1:])] for garden in gardens],
        "free": np.array(gardens) == ".",
        "gardens": [
            [[[trait in space for space in slot] for slot in garden] for trait in "BYLGMP123456"]
            for garden in gardens
        ],
    }
