"""Pictures of positions."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from support import EVERY_SETUP, MIDGAME, playout

import azul_fast as az
from azul_fast._editions.pavilion import picture
from azul_fast._render.svg import state_svg
from azul_fast.reference._pavilion.components import DECORATIONS_BY_REWARD

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"svg", "title", "g", "rect", "circle", "path", "text"}
FILLS = {
    "#2f7fd1": "B",
    "#f2b632": "Y",
    "#d9483b": "R",
    "#2b2d35": "K",
    "#e9f3f2": "W",
    "#8e55b8": "P",
    "#3a9a55": "G",
    "#ee7f2b": "O",
    "#e2599b": "P",
    "#22aeb0": "T",
    "#b5d94c": "L",
    "#dbaee0": "M",
}


def parsed(state, **options):
    return ElementTree.fromstring(state_svg(state, **options))


def texts(root):
    return [node.text for node in root.iter(f"{SVG}text")]


def tiles_drawn(root):
    """A tile is an opaque shape of its color with a rim, followed by its symbol."""
    return Counter(
        FILLS[node.get("fill")]
        for node in root.iter()
        if node.get("fill") in FILLS
        and node.get("stroke") not in (None, "#fffcf5")
        and node.get("fill-opacity") is None
    )


def tiles_to_draw(state):
    """Each color also heads a count of the bag, of the lid, and of a hand that holds it."""
    tiles, edition = "".join(state.factories) + state.center, state.rules.edition
    fields = state.to_dict()
    if edition == "classic":
        tiles += "BYRKW" * 2 + "".join("".join(b.wall + b.lines) for b in state.boards)
    elif edition == "pavilion":
        tiles += "PGOYBR" * 2 + state.supply + state.wild
        tiles += "".join("".join([*b.stars, b.corners, *set(b.hand)]) for b in state.boards)
    elif edition == "sintra":
        tiles += "POYWB" * 2 + fields["held"]
        tiles += "" if state.is_over else fields["bonus"][state.round - 1 :]
        tiles += "".join("".join(b.panes + b.windows) for b in state.boards)
    elif edition == "duel":
        tiles = "BYRKT" * 2 + "".join([*fields["factories"], fields["center"], *fields["moons"]])
        tiles += "".join("".join(b.dome + b.lines) for b in state.boards)
    else:
        wheel = ["GB", "P", "MY", "L"][state.round - 1]
        tiles = wheel + "".join(fields["display"])
        tiles += "".join("".join(b.garden) + b.storage for b in state.boards)
    return Counter(tile for tile in tiles if tile in FILLS.values())


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_a_picture_has_every_tile_and_score_and_nothing_that_clashes(variant, players):
    steps = list(playout(az.Rules(variant, players).initial_state(), players))
    for _, state in [*steps[:: len(steps) // 3], steps[-1]]:
        root = parsed(state)
        assert root.tag == f"{SVG}svg"
        assert tiles_drawn(root) == tiles_to_draw(state)
        scores = [node.text for node in root.iter() if node.get("font-size") == "20"]
        assert scores == list(map(str, state.scores))
        for node in root.iter():
            assert node.tag.removeprefix(SVG) in TAGS
            assert not {"id", "class", "href"} & set(node.attrib)


@pytest.mark.parametrize(
    ("variant", "doubled", "floor"),
    [("classic", 0, "-1 -1 -2 -2 -2 -3 -3"), ("mosaic-1", 5, "-1 0 -1 -2 -1 -2 -3")],
)
def test_a_board_shows_its_doubled_spaces_and_floor_costs(variant, doubled, floor):
    shown = texts(parsed(az.Rules(variant).initial_state()))
    assert shown.count("\N{MULTIPLICATION SIGN}2") == 2 * doubled
    assert " ".join(shown).count(f"F {floor}") == 2


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b a='&'>]]>", "<b a='&'>]]>"),
        ("a\0b\x1b", r"a\x00b\x1b"),
        ("\ud800\uffff", r"\ud800\uffff"),
        ("Zoë 王", "Zoë 王"),
        ("W" * 5000, "W" * 10 + "…"),
        ("  ", "Seat 2"),
    ],
    ids=["markup", "control", "not-xml", "unicode", "long", "blank"],
)
def test_a_name_stays_text(name, shown):
    state = az.parse_position(MIDGAME)
    assert state_svg(state, names=["A", name]).isascii()
    assert shown in texts(parsed(state, names=["A", name]))


def test_each_pavilion_ornament_is_nearest_to_the_spaces_that_enclose_it():
    """On the colored side a space shows its number, and each group is drawn star by star."""
    state = az.Rules("pavilion").initial_state()
    board = ElementTree.fromstring(f"<g>{''.join(picture.board(state._view().boards[0]))}</g>")
    labels = [
        (text.text, complex(*map(float, re.findall(r"[-\d.]+", group.get("transform")))))
        for group in board.findall("g")
        for text in group.findall("text")
    ]
    ornaments, spaces = labels[:18], labels[18:60]
    assert [text for text, _ in spaces] == list("123456") * 7
    for index, (text, spot) in enumerate(ornaments):
        around = [
            (star - 1, space - 1)
            for star, ring in DECORATIONS_BY_REWARD[int(text)][index // 3].items()
            for space in ring
        ]
        nearest = sorted(range(42), key=lambda space: abs(spaces[space][1] - spot))[: len(around)]
        assert {divmod(space, 6) for space in nearest} == set(around)
