"""The C library through ctypes, with the structs of azul.h."""

import ctypes as c
import functools
import json
import os
from pathlib import Path

import pytest
from support import TESTS

FOLDER = Path(os.environ.get("AZUL_FAST_LIB", TESTS.parent / "build" / "lib"))
OK, BAD_ARGUMENT, BAD_NOTATION, ILLEGAL, INVALID_POSITION, SMALL_BUFFER = range(6)
ANSWER_SIZE = 262144

STOP = c.CFUNCTYPE(c.c_int, c.c_void_p)
PROGRESS = c.CFUNCTYPE(None, c.c_char_p, c.c_void_p)


class Error(c.Structure):
    _fields_ = (("needed", c.c_size_t), ("message", c.c_char * 512))


class Info(c.Structure):
    _fields_ = (
        ("variant", c.c_char * 16),
        ("weights", c.c_char * 16),
        *((n, c.c_int32) for n in ("players", "round", "to_move", "needs_deal", "is_over")),
        ("winners", c.c_int32),
        ("scores", c.c_int32 * 4),
    )


class Options(c.Structure):
    _fields_ = (
        ("seed", c.c_uint64),
        ("weights", c.c_void_p),
        *((name, c.c_int32) for name in ("level", "threads", "memory_mb")),
    )


class Limit(c.Structure):
    _fields_ = (
        ("seconds", c.c_double),
        ("nodes", c.c_int64),
        ("stop", STOP),
        ("progress", PROGRESS),
        ("context", c.c_void_p),
    )


class RefusalError(Exception):
    def __init__(self, status, error):
        super().__init__(error.message.decode())
        self.status, self.needed = status, error.needed


@functools.cache
def library():
    for name in ("libazul.so", "libazul.dylib"):
        if (FOLDER / name).exists():
            return c.CDLL(str(FOLDER / name))
    pytest.skip("needs the C library: make lib")


def call(name, *arguments):
    def passed(value):
        if isinstance(value, c.Structure):
            return c.byref(value)
        return value.encode() if isinstance(value, str) else value

    error = Error()
    if status := getattr(library(), f"azul_{name}")(*map(passed, arguments), c.byref(error)):
        raise RefusalError(status, error)


def text(name, *arguments, size=ANSWER_SIZE):
    out = c.create_string_buffer(size)
    call(name, *arguments, out, c.c_size_t(size))
    return out.value.decode()


def data(name, *arguments):
    return json.loads(text(name, *arguments))


class Handle(c.c_void_p):
    """As a context manager, it frees what it points at."""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.free(self)


def _handle(free, name, *arguments):
    made = Handle()
    call(name, *arguments, c.byref(made))
    made.free = getattr(library(), free)
    return made


def engine(variant="classic", players=2, **options):
    return _handle("azul_engine_free", "engine_new", variant, players, Options(**options))


def weights(packed):
    return _handle("azul_weights_free", "weights_load", packed, c.c_size_t(len(packed)))
