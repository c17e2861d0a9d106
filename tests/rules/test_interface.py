"""The two engines have one interface, and it stands up to misuse."""

import ast
import contextlib
import pickle
from pathlib import Path

import numpy as np
import pytest
from support import MIDGAME, VIEWS, views

import azul_fast as az

NOT_NUMBERS = [1.0, 33.0, float("nan"), True, False, np.True_, np.float64(1), [1], b"1", object()]
FAR_OUT = [-1, -(2**63), 2**64, 2**64 + 33, 10**5000]
NOT_TEXT = [None, 3, 1.5, b"3B2", ["3B2"], object()]
BAD_TEXT = ["\ud800", "3B2\udfff", "\0", "3B2\0", "\x1b[2J", "\x9b2J", "\u202eB", "B" * 10**7]


def each(values):
    ids = [f"{n}-{type(value).__name__}" for n, value in enumerate(values)]
    return pytest.mark.parametrize("value", values, ids=ids)


def assert_refused(error, call, *arguments):
    """The call raises exactly this error, with a short message that is safe to print."""
    with pytest.raises(error) as caught:
        call(*arguments)
    assert caught.type is error
    assert str(caught.value).isprintable()
    assert 0 < len(str(caught.value)) < 300


def test_views_of_a_position(engine):
    state = engine.parse_position(MIDGAME)
    assert state.rules == engine.Rules("classic", 2)
    assert {name: getattr(state, name) for name in VIEWS} == {
        "round": 3,
        "to_move": 1,
        "next_starter": 0,
        "needs_deal": False,
        "is_over": False,
        "scores": (12, 9),
        "winners": (),
        "end_reason": None,
        "factories": ("BBYR", "", "KKWW", "", ""),
        "center": "BYY",
        "marker_in_center": False,
        "bag": (8, 7, 9, 8, 8),
        "lid": (6, 5, 7, 8, 8),
        "boards": (
            (12, ("BY...", "W....", ".....", ".....", "....."), ("R", "", "W", "YYYY", ""), 2),
            (9, ("..R..", ".B...", "..B..", ".....", "....."), ("", "KK", "", "", "R"), 0),
        ),
    }
    assert type(state.boards[0]) is az.Board


def test_the_engines_have_the_same_public_names():
    for kind in ("State", "Rules"):
        core, reference = (
            {name for name in dir(getattr(engine, kind)) if not name.startswith("_")}
            for engine in (az, az.reference)
        )
        assert core == reference


def test_the_reference_shares_no_logic_with_the_core():
    package = Path(az.reference.__file__).parent
    shared = set()
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert "azul_fast" not in ast.unparse(node)
            if isinstance(node, ast.ImportFrom) and node.level > len(
                path.relative_to(package).parts
            ):
                shared.add(node.module)
    assert shared == {"_board", "_checks", "_errors"}


def test_repr_is_the_call_that_makes_the_state(engine):
    state = engine.parse_position(MIDGAME)
    assert repr(state) == f"{engine.__name__}.parse_position({MIDGAME!r})"


def test_a_state_equals_only_the_same_position_of_its_engine(engine):
    state = engine.parse_position(MIDGAME)
    other_engine = az.reference if engine is az else az
    unlike = [MIDGAME, None, 3, other_engine.parse_position(MIDGAME)]
    for old, new in [("classic", "gray"), (" 3 ", " 4 "), ("p1", "p2"), (" BYY", " *BYY")]:
        unlike.append(engine.parse_position(MIDGAME.replace(old, new)))
    assert [state == other for other in unlike] == [False] * len(unlike)
    assert all(state != other for other in unlike)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_pickle_protocol(engine, protocol):
    values = (engine.parse_position(MIDGAME), engine.Rules("gray", 3))
    assert pickle.loads(pickle.dumps(values, protocol)) == values


def test_results_belong_to_the_caller(engine):
    state = engine.parse_position(MIDGAME)
    before = views(state)
    assert state.legal_mask().dtype == np.bool_
    assert np.flatnonzero(state.legal_mask()).tolist() == state.legal_actions()
    state.legal_mask()[:] = True
    state.legal_actions().clear()
    state.play("1B4")
    assert views(state) == before


def test_arguments_by_name(engine):
    state = engine.parse_position(text=MIDGAME)
    assert state.play(action=33) == state.play(state.parse_action(text="1B4"))
    assert state.format_action(action=33) == "1B4"
    assert engine.perft(state=state, depth=0) == 1
    start = engine.Rules(variant=" Gray ", players=3).initial_state()
    assert start.deal(factories=start.sample_deal(seed=1)).to_move == 0


@pytest.mark.parametrize("name", [*VIEWS, "rules", "play", "anything"])
def test_attributes_cannot_be_set(engine, name):
    state = engine.parse_position(MIDGAME)
    with pytest.raises(AttributeError):
        setattr(state, name, 1)
    with pytest.raises(AttributeError):
        delattr(state, name)


def test_a_state_is_not_constructed_directly(engine):
    with pytest.raises(TypeError):
        engine.State()


@pytest.mark.parametrize(
    "forge",
    [
        lambda: az.State.__new__(az.State),
        lambda: object.__new__(az.State),
        lambda: type("Child", (az.State,), {}),
        lambda: setattr(az.reference.parse_position(MIDGAME), "__class__", az.State),
    ],
    ids=["__new__", "object.__new__", "subclass", "__class__"],
)
def test_a_native_state_cannot_be_forged(forge):
    with pytest.raises(TypeError):
        forge()


def test_a_native_state_cannot_be_initialized_again():
    state = az.parse_position(MIDGAME)
    with contextlib.suppress(TypeError):
        state.__init__()
    assert str(state) == MIDGAME


@each([None, MIDGAME, az.reference.parse_position(MIDGAME)])
def test_native_methods_need_a_native_state(value):
    for method in (az.State.legal_actions, az.State.legal_mask, az.State.__str__):
        with pytest.raises(TypeError):
            method(value)
    with pytest.raises(TypeError):
        az.State.play(value, 33)


@each([None, *NOT_NUMBERS, *FAR_OUT, 180, 2**16 + 33, 2**32 + 33, np.array([33, 34])])
def test_bad_action_numbers(engine, value):
    state = engine.parse_position(MIDGAME)
    assert_refused(az.IllegalActionError, state.play, value)
    assert_refused(az.IllegalActionError, state.format_action, value)


@each([None, "1", *NOT_NUMBERS, *FAR_OUT, 65, 2**32 + 1])
def test_bad_depths(engine, value):
    assert_refused(az.AzulError, engine.perft, engine.Rules().initial_state(), value)


@each([None, MIDGAME, az.Rules()])
def test_perft_needs_a_state(engine, value):
    assert_refused(az.AzulError, engine.perft, value, 1)


@each(["1", *NOT_NUMBERS, *FAR_OUT])
def test_bad_seeds(engine, value):
    assert_refused(az.AzulError, engine.Rules().initial_state().sample_deal, value)


@each([None, "2", "", *NOT_NUMBERS, *FAR_OUT, *BAD_TEXT, 1, 5])
def test_bad_rules(engine, value):
    assert_refused(az.AzulError, engine.Rules, value, 2)
    assert_refused(az.AzulError, engine.Rules, "classic", value)


@each([*NOT_TEXT, *BAD_TEXT])
def test_bad_text(engine, value):
    state = engine.Rules().initial_state()
    for read in (engine.parse_position, state.parse_action, state.deal):
        assert_refused(az.NotationError, read, value)


@each(BAD_TEXT)
def test_bad_text_in_any_field(engine, value):
    fields = MIDGAME.split()
    for index in range(len(fields)):
        text = " ".join([*fields[:index], fields[index] + value, *fields[index + 1 :]])
        assert_refused(az.NotationError, engine.parse_position, text)
