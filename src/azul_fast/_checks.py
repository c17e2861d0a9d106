"""Checks of the arguments that cross the public boundary."""

import operator
import reprlib
import secrets
from collections.abc import Collection
from typing import Any

from ._errors import AzulError

MAX_SEED = 2**64 - 1
MAX_THREADS = 256


def shown(value: object) -> str:
    """Quote a user's value for a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return reprlib.repr(value)


def whole_number(name: str, value: Any, low: int, high: int) -> int:
    """Return ``value`` as an int from ``low`` to ``high``. NumPy integers pass; bools do not."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not low <= number <= high:
        raise AzulError(f"{name} must be a whole number from {low} to {high:,}, not {shown(value)}")
    return number


def one_of(name: str, value: object, known: Collection[str]) -> str:
    """Return the known name that ``value`` spells, in any letter case."""
    if isinstance(value, str) and value.strip().lower() in known:
        return value.strip().lower()
    raise AzulError(f"unknown {name} {shown(value)}; choose from {', '.join(known)}")


def seed_or_random(seed: object) -> int:
    """Return a checked seed, or a fresh one for ``None``."""
    return secrets.randbits(53) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def thread_count(threads: object) -> int:
    return whole_number("threads", threads, 1, MAX_THREADS)
