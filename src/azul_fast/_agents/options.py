"""The ``key=value,key=value`` part of an agent's name."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

from .._base.checks import MAX_THREADS, one_of, read_count, shown, whole_number
from .._base.errors import AzulError
from .._base.limit import MAX_NODES, MAX_SECONDS

MAX_MEGABYTES = 1 << 16
MAX_ROLLOUTS = 1024

_Reader = Callable[[str, str], object]


def _count(low: int, high: int) -> _Reader:
    def read(key: str, text: str) -> int:
        count = read_count(text)
        return whole_number(key, text if count is None else count, low, high)

    return read


def _number(high: int) -> _Reader:
    def read(key: str, text: str) -> float:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not 0 <= number <= high:
            raise AzulError(f"{key} must be a number from 0 to {high:,}, not {shown(text)}")
        return number

    return read


def _word(*known: str) -> _Reader:
    return lambda key, text: one_of(key, text, known)


def _policy(key: str, text: str) -> str:
    if text.lower().startswith("py:"):
        return text
    return one_of(key, text, ("greedy", "random", "network"))


_READERS: dict[str, _Reader] = {
    "nodes": _count(0, MAX_NODES),
    "seconds": _number(MAX_SECONDS),
    "threads": _count(1, MAX_THREADS),
    "memory": _count(1, MAX_MEGABYTES),
    "weights": lambda _, text: text,
    "policy": _policy,
    "rollouts": _count(1, MAX_ROLLOUTS),
    "exploration": _number(100),
    "eval": _word("linear", "network"),
}


def read_options(agent: str, text: str, known: Collection[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for item in _items(text):
        key, _, value = (part.strip() for part in item.partition("="))
        if not known:
            raise AzulError(f"{agent} takes no options, but got {shown(item)}")
        key = one_of(f"{agent} option", key, known)
        if not value:
            raise AzulError(f"the option {key} needs a value, as in {agent}:{key}=...")
        if key in options:
            raise AzulError(f"the option {key} is given twice")
        options[key] = _READERS[key](key, value)
    return options


def _items(text: str) -> Sequence[str]:
    """A comma ends a value only before another key, so that numbers and paths can hold one."""
    text = text.strip().removesuffix(",")
    return re.split(r",(?=\s*\w+\s*=)", text) if text else []
