"""The ``key=value,key=value`` part of an agent's name."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from .._base.checks import MAX_THREADS, one_of, shown, typed_count
from .._base.errors import AzulError
from .._base.limit import MAX_NODES, MAX_SECONDS
from .._batch.policies import QUICK

_COUNTS = {
    "nodes": (0, MAX_NODES),
    "threads": (1, MAX_THREADS),
    "memory": (1, 1 << 16),
    "rollouts": (1, 1024),
}
_NUMBERS = {"seconds": MAX_SECONDS, "exploration": 100}
_WORDS = {"policy": QUICK, "eval": ("linear", "network")}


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
        options[key] = _value(key, value)
    return options


def _items(text: str) -> Sequence[str]:
    """A comma ends a value only before another key, so that numbers and paths can hold one."""
    text = text.strip().removesuffix(",")
    return re.split(r",(?=\s*\w+\s*=)", text) if text else []


def _value(key: str, text: str) -> object:
    if key == "weights" or (key == "policy" and text.lower().startswith("py:")):
        return text
    if key in _WORDS:
        return one_of(key, text, _WORDS[key])
    if key in _COUNTS:
        return typed_count(key, text, *_COUNTS[key])
    with suppress(ValueError):
        if 0 <= float(text) <= _NUMBERS[key]:
            return float(text)
    raise AzulError(f"{key} must be a number from 0 to {_NUMBERS[key]:,}, not {shown(text)}")
