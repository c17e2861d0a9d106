"""Whatever a C caller passes, it gets a status and a message."""

import ctypes as c
import math
import random

import c_library as lib
import pytest
from embedded import RULES, game, label
from support import MIDGAME

import azul_fast as az

STATE = az.parse_position(MIDGAME)
MOVE = STATE.format_action(STATE.legal_actions()[0])
START = str(az.Rules().initial_state())
DEAL = az.Rules().initial_state().sample_deal(1)
BRIEF = lib.Limit(nodes=10)
ENGINE = object()

# Each call that writes text, with good arguments.
CALLS = {
    "variants": (),
    "new": ("classic", 2),
    "deal": (START, DEAL),
    "play": (MIDGAME, MOVE),
    "seen_by": (MIDGAME, 0),
    "sample_deal": (START, c.c_uint64(1)),
    "legal": (MIDGAME,),
    "explain": (MIDGAME, MOVE),
    "to_dict": (MIDGAME,),
    "move": (ENGINE, MIDGAME, BRIEF),
    "analyze": (ENGINE, MIDGAME, 2, BRIEF),
    "solve": (MIDGAME, 0, None, BRIEF),
}
NOT_UTF8 = [b"\xff", b"a\xc3", b"\xc3(", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\x80"]


@pytest.fixture(scope="module")
def engine():
    with lib.engine() as made:
        yield made


def refusal(work, *arguments, **options):
    with pytest.raises(lib.RefusalError) as caught:
        work(*arguments, **options)
    return caught.value.status, str(caught.value)


@pytest.mark.parametrize("name", CALLS)
def test_null_pointers_and_text_that_is_not_utf8(engine, name):
    good = [engine if each is ENGINE else each for each in CALLS[name]]
    assert refusal(lib.call, name, *good, None, c.c_size_t(99))[1] == "out is a null pointer"
    for index, argument in enumerate(good):
        if argument is not engine and not isinstance(argument, str):
            continue

        def given(bad, index=index):
            return refusal(lib.text, name, *good[:index], bad, *good[index + 1 :])

        assert given(None)[0] == lib.BAD_ARGUMENT
        assert "is a null pointer" in given(None)[1]
        if argument is not engine:
            assert all("is not UTF-8" in given(bad)[1] for bad in NOT_UTF8)
            assert "limit is 4096 bytes" in given(b"x" * 1_000_000)[1]
            assert "UTF-8" not in given("é€\U0001f600\ud7ff\ue000\U0010ffff")[1]


@pytest.mark.parametrize("name", CALLS)
def test_a_small_buffer_is_left_alone(engine, name):
    good = [engine if each is ENGINE else each for each in CALLS[name]]
    out = c.create_string_buffer(b"#" * 8)
    for size in (0, 1, 2):
        with pytest.raises(lib.RefusalError, match=f"the buffer has {size}") as caught:
            lib.call(name, *good, out, c.c_size_t(size))
        assert (caught.value.status, out.value) == (lib.SMALL_BUFFER, b"#" * 8)
    if name not in ("analyze", "solve"):  # whose answers hold the time taken
        needed = caught.value.needed
        assert len(lib.text(name, *good, size=needed)) == needed - 1
        assert refusal(lib.text, name, *good, size=needed - 1)[0] == lib.SMALL_BUFFER


def test_other_null_pointers():
    calls = [
        ("inspect", MIDGAME, None),
        ("inspect", None, lib.Info()),
        ("engine_new", "classic", 2, None, None),
        ("engine_new", None, 2, None, c.byref(c.c_void_p())),
        ("engine_reset", None, c.c_uint64(0)),
        ("weights_load", None, c.c_size_t(9), c.byref(c.c_void_p())),
        ("weights_load", b"x", c.c_size_t(1), None),
        ("solve_deals", None, None, None, c.create_string_buffer(9), c.c_size_t(9)),
    ]
    assert all("null pointer" in refusal(lib.call, *call)[1] for call in calls)
    lib.library().azul_engine_free(None)
    lib.library().azul_weights_free(None)
    assert lib.library().azul_inspect(b"classic", None, None) == lib.BAD_NOTATION


def test_each_refusal_has_its_status(engine):
    three = str(next(s for s in game(az.Rules(players=3)).states() if s.legal_actions()))
    for status, cause, *call in [
        (lib.BAD_NOTATION, "choose from classic", "new", "chess", 2),
        (lib.BAD_ARGUMENT, "players must be", "new", "duel", -(2**31)),
        (lib.BAD_ARGUMENT, "seat must be from 0 to 1", "seen_by", MIDGAME, 2),
        (lib.ILLEGAL, "awaits its deal", "play", START, MOVE),
        (lib.ILLEGAL, "no deal is due", "sample_deal", MIDGAME, c.c_uint64(0)),
        (lib.INVALID_POSITION, "", "legal", START.replace("20,20,20,20,20", "21,20,20,20,20")),
        (lib.BAD_ARGUMENT, "with 3 players", "move", engine, three, BRIEF),
        (lib.ILLEGAL, "awaits its deal", "move", engine, START, BRIEF),
        (lib.BAD_ARGUMENT, "top must be", "analyze", engine, MIDGAME, 0, BRIEF),
        (lib.BAD_ARGUMENT, "seconds must be", "move", engine, MIDGAME, lib.Limit(math.nan)),
        (lib.BAD_ARGUMENT, "seconds must be", "move", engine, MIDGAME, lib.Limit(-1)),
        (lib.BAD_ARGUMENT, "nodes must be", "solve", MIDGAME, 0, None, lib.Limit(nodes=-1)),
        (lib.BAD_ARGUMENT, "cannot end the game", "solve_deals", START, None, BRIEF),
    ]:
        found = refusal(lib.text, *call)
        assert (found[0], cause in found[1]) == (status, True), found


@pytest.mark.parametrize("option", ["level", "threads", "memory_mb"])
@pytest.mark.parametrize("value", [-1, 2**31 - 1])
def test_options_out_of_range(option, value):
    assert refusal(lib.engine, **{option: value})[1].startswith(f"{option} must be from 0 to")


@pytest.mark.parametrize("rules", RULES, ids=label)
def test_mutated_text_is_refused_or_reads_back(rules):
    rng, record = random.Random(19), game(rules)
    steps = list(zip(map(str, record.states()), record.events, strict=False))

    def mutated(text):
        at = rng.randrange(len(text))
        return text[:at] + rng.choice(["", "9", "-", "/", " ", "?", *text]) + text[at + 1 :]

    accepted = 0
    for position, event in rng.choices(steps, k=150):
        pair = rng.choice([(mutated(position), event), (position, mutated(event))])
        try:
            after = lib.text("deal" if event.startswith("deal") else "play", *pair, size=4097)
        except lib.RefusalError as error:
            assert lib.BAD_ARGUMENT <= error.status <= lib.INVALID_POSITION  # noqa: PT017
        else:
            accepted += 1
            assert str(az.parse_position(after)) == after
    assert 0 < accepted < 150
