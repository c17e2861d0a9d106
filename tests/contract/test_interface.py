"""The two engines have one interface, and it stands up to misuse."""

import ast
import contextlib
from pathlib import Path

import numpy as np
import pytest
from editions import EDITIONS
from support import MIDGAME, VIEWS, view_names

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


@pytest.fixture(params=EDITIONS)
def text(request):
    """A position of each edition."""
    return EDITIONS[request.param].positions[0]


def test_the_suite_knows_every_edition(engine):
    assert {engine.Rules(variant).edition for variant in az.VARIANTS} == set(EDITIONS)


def test_the_engines_have_the_same_public_names(setup):
    core, reference = az.Rules(*setup), az.reference.Rules(*setup)
    assert (core.edition, core.num_actions) == (reference.edition, reference.num_actions)
    for pair in (core, reference), (core.initial_state(), reference.initial_state()):
        ours, theirs = ({name for name in dir(one) if not name.startswith("_")} for one in pair)
        assert ours == theirs
    assert set(VIEWS) <= set(view_names(type(core.initial_state())))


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
    assert shared == {"_game.board", "_base.checks", "_base.errors"}


def test_arguments_by_name(engine, setup, state):
    variant, players = setup
    action = state.legal_actions()[0]
    move = state.format_action(action=action)
    assert engine.parse_position(text=str(state)) == state
    assert state.play(action=action) == state.play(state.parse_action(text=move))
    assert engine.perft(state=state, depth=0) == 1
    start = engine.Rules(variant=f" {variant.title()} ", players=players).initial_state()
    assert start.deal(factories=start.sample_deal(seed=1)) == start.deal(start.sample_deal(1))


def test_numpy_integers_are_numbers(engine, setup, state):
    variant, players = setup
    action = state.legal_actions()[0]
    for kind in (np.uint8, np.int16, np.int64, np.uint64):
        assert state.play(kind(action)) == state.play(action)
        assert state.format_action(kind(action)) == state.format_action(action)
        assert engine.perft(state, kind(1)) == len(state.legal_actions())
        start = engine.Rules(variant, kind(players)).initial_state()
        assert start.sample_deal(kind(5)) == start.sample_deal(5)


def test_attributes_cannot_be_set(state):
    for name in [*view_names(type(state)), "rules", "play", "anything"]:
        with pytest.raises(AttributeError):
            setattr(state, name, 1)
        with pytest.raises(AttributeError):
            delattr(state, name)


def test_a_state_is_not_constructed_directly(engine, text):
    for kind in (engine.State, type(engine.parse_position(text))):
        with pytest.raises(TypeError):
            kind()


@pytest.mark.parametrize(
    "forge",
    [
        lambda kind: kind.__new__(kind),
        lambda kind: object.__new__(kind),
        lambda kind: type("Child", (kind,), {})(),
        lambda kind: setattr(az.reference.parse_position(MIDGAME), "__class__", kind),
    ],
    ids=["__new__", "object.__new__", "subclass", "__class__"],
)
def test_a_native_state_cannot_be_forged(text, forge):
    for kind in (az.State, type(az.parse_position(text))):
        with pytest.raises(TypeError):
            forge(kind)


def test_a_native_state_cannot_be_initialized_again(text):
    state = az.parse_position(text)
    with contextlib.suppress(TypeError):
        state.__init__()
    assert state == az.parse_position(text)


def test_native_methods_need_a_native_state(text):
    for value in (None, text, az.reference.parse_position(text)):
        for method in (az.State.legal_actions, az.State.legal_mask, az.State.__str__):
            with pytest.raises(TypeError):
                method(value)
        with pytest.raises(TypeError):
            az.State.play(value, 33)


def test_an_editions_native_views_need_a_state_of_that_edition(text):
    kind = type(az.parse_position(text))
    for state in (az.Rules(variant).initial_state() for variant in az.VARIANTS):
        if not isinstance(state, kind):
            with pytest.raises(TypeError):
                kind.boards.__get__(state)


def test_bad_action_numbers(state):
    beyond = [state.rules.num_actions, 2**16 + 33, 2**32 + 33]
    for value in [None, *NOT_NUMBERS, *FAR_OUT, *beyond, np.array([33, 34])]:
        assert_refused(az.IllegalActionError, state.play, value)
        assert_refused(az.IllegalActionError, state.format_action, value)


def test_bad_depths(engine, rules):
    for value in [None, "1", *NOT_NUMBERS, *FAR_OUT, 65, 2**32 + 1]:
        assert_refused(az.AzulError, engine.perft, rules.initial_state(), value)


@each([None, MIDGAME, az.Rules()])
def test_perft_needs_a_state(engine, value):
    assert_refused(az.AzulError, engine.perft, value, 1)


def test_bad_seeds(rules):
    for value in ["1", *NOT_NUMBERS, *FAR_OUT]:
        assert_refused(az.AzulError, rules.initial_state().sample_deal, value)


@each([None, "2", "", *NOT_NUMBERS, *FAR_OUT, *BAD_TEXT, 1, 5])
def test_bad_rules(engine, value):
    assert_refused(az.AzulError, engine.Rules, value, 2)
    for variant in az.VARIANTS:
        assert_refused(az.AzulError, engine.Rules, variant, value)


def test_bad_text(engine, rules):
    state = rules.initial_state()
    for value in [*NOT_TEXT, *BAD_TEXT]:
        for read in (engine.parse_position, state.parse_action, state.deal):
            assert_refused(az.NotationError, read, value)


@each(BAD_TEXT)
def test_bad_text_in_any_field(engine, text, value):
    fields = text.split()
    for index in range(len(fields)):
        damaged = " ".join([*fields[:index], fields[index] + value, *fields[index + 1 :]])
        assert_refused(az.NotationError, engine.parse_position, damaged)
