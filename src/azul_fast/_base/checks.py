"""Checks of the arguments that cross the public boundary."""

import numbers
import operator
import os
import re
import reprlib
import secrets
from collections.abc import Collection
from decimal import Decimal
from typing import Any

from .errors import AzulError

MAX_SEED = 2**64 - 1
MAX_THREADS = 256

_COUNT = re.compile(r"(\d{1,3}(?:,\d{3}){1,8}|\d{1,24}(?:\.\d{1,24})?(?:e\+?\d\d?)?)([km]?)")
_SUFFIXES = {"": 1, "k": 10**3, "m": 10**6}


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
        wanted = low if low == high else f"a whole number from {low} to {high:,}"
        raise AzulError(f"{name} must be {wanted}, not {shown(value)}")
    return number


def real_number(name: str, value: Any, low: float, high: int, unit: str = "") -> float:
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if is_number and low <= value <= high:
        return float(value)
    raise AzulError(f"{name} must be a number from {low} to {high:,}{unit}, not {shown(value)}")


def require_function(name: str, value: object, *, optional: bool = False) -> None:
    if not (callable(value) or (optional and value is None)):
        raise AzulError(f"{name} must be a function{' or None' * optional}, not {shown(value)}")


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


def allowed_cores() -> frozenset[int]:
    """The numbers of the cores that this process may run on."""
    pinned = hasattr(os, "sched_getaffinity")
    return frozenset(os.sched_getaffinity(0) if pinned else range(os.cpu_count() or 1))


def usable_cores() -> int:
    """How many threads can run at full speed, within a container's quota too."""
    import proclimits  # slow to import

    quota = proclimits.get_cpu_limit() or MAX_THREADS
    return max(min(len(allowed_cores()), int(quota), MAX_THREADS), 1)


def read_count(text: str) -> int | None:
    """Read a count as people type it: ``5000``, ``5,000``, ``5_000``, ``5e3`` or ``5k``."""
    if match := _COUNT.fullmatch(text.strip().lower().replace("_", "")):
        number = Decimal(match[1].replace(",", "")) * _SUFFIXES[match[2]]
        # 1.000 is a thousand in much of the world, so a point needs an exponent or a suffix.
        if number == int(number) and ("." not in match[1] or "e" in match[1] or match[2]):
            return int(number)
    return None


def typed_count(name: str, text: str, low: int, high: int) -> int:
    """Return the count that ``text`` spells, from ``low`` to ``high``."""
    count = read_count(text)
    return whole_number(name, text if count is None else count, low, high)
