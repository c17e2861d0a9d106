"""A bot that is given as a Python object: its copy for another process, and its digest."""

import base64
import hashlib
import io
import random
import re
import sys
import types
from typing import Any

import cloudpickle
import numpy as np

from .._agents.base import NamedAgent
from .._base.checks import shown
from .._base.errors import AzulError
from .._base.imports import describe

_GENERATORS = (random.Random, np.random.Generator, np.random.RandomState)
# A pickle also holds the paths of source files, and an id that cloudpickle draws for each class.
_INCIDENTAL = re.compile(r".*\.py|[0-9a-f]{32}")


def name_of(bot: object) -> str:
    names = (getattr(bot, "name", None), getattr(bot, "__name__", None), type(bot).__name__)
    return next(name for name in names if isinstance(name, str) and name)


def pickled(bot: object) -> tuple[str, str]:
    """The bot as text, and a digest that is the same whenever a program makes the same bot."""
    if not callable(bot) and not hasattr(bot, "choose"):
        raise AzulError(f"expected an agent or an agent's name, not {shown(bot)}")
    try:
        return base64.b64encode(cloudpickle.dumps(bot)).decode(), _digest(bot)
    except Exception as error:
        raise AzulError(
            f"{name_of(bot)} cannot be copied to its own process ({describe(error)}); "
            "pass its class, or a function that makes it"
        ) from error


def _digest(bot: object) -> str:
    """Of the code and values that pickling passes. The pickle itself differs from run to run."""
    total = hashlib.sha256()

    class Walk(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> int | None:
            if (essence := _essence(value)) is None:
                return None
            total.update(essence if isinstance(essence, bytes) else repr(essence).encode())
            return 0

    Walk(io.BytesIO(), protocol=4).dump([bot])
    return total.hexdigest()


def _essence(value: Any) -> object:
    """What of a value decides how a bot plays, or ``None`` to go by the values that it holds."""
    if isinstance(value, types.CodeType):
        return value.co_code, value.co_names, [_essence(each) for each in value.co_consts]
    if type(value) in (set, frozenset):  # whose order differs from run to run
        return len(value), sorted(repr(_essence(each)) for each in value if _is_plain(each))
    if type(value) is tuple and _is_plain(value):
        return [_essence(each) for each in value]
    if isinstance(value, NamedAgent):
        return [value.spec]
    if isinstance(value, _GENERATORS):  # a match seeds them
        return []
    if (torch := sys.modules.get("torch")) and isinstance(value, torch.Tensor):
        torch.save(value.detach(), saved := io.BytesIO())  # its pickle holds its address
        return saved.getvalue()
    if isinstance(value, str) and _INCIDENTAL.fullmatch(value):
        return []
    return (value if isinstance(value, bytes) else [value]) if _is_plain(value) else None


def _is_plain(value: object) -> bool:
    if type(value) in (tuple, frozenset):
        return all(map(_is_plain, value))  # type: ignore[call-overload]
    return value is None or type(value) in (bool, int, float, str, bytes)
