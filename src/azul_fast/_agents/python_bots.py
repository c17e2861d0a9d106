"""``py:module:name``, and bots given as Python objects."""

import functools
import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .._checks import shown
from .._core import State
from .._errors import AzulError
from .._limit import Limit
from .base import NamedAgent, legal_action


class PythonBot(NamedAgent):
    """An agent, a class or factory of agents, or a function of state and limit."""

    def __init__(self, source: Any) -> None:
        bot = source() if _is_factory(source) else source
        choose = getattr(bot, "choose", bot)
        if not _accepts(choose, 2):
            raise AzulError(
                f"{shown(bot)} is not a bot: expected an object with choose(state, limit), "
                "a class or function that makes one without arguments, or a function of "
                "state and limit"
            )
        self._choose_move: Callable[[State, Limit], object] = choose
        self._reset: Callable[[int], object] | None = getattr(bot, "reset", None)

    def reset(self, seed: int) -> None:
        if self._reset is not None:
            self._reset(seed)

    def _choose(self, state: State, limit: Limit) -> int:
        return legal_action(state, self._choose_move(state, limit))


def import_bot(target: str) -> PythonBot:
    try:
        return PythonBot(find_bot(target))
    except (Exception, SystemExit) as error:
        raise AzulError(f"cannot load {shown('py:' + target)}: {describe(error)}") from error


def find_bot(target: str) -> object:
    """Import ``module:name``, looking in the current directory first."""
    module, _, name = (part.strip() for part in target.partition(":"))
    module = module.removesuffix(".py")
    if not all(word.isidentifier() for word in f"{module}.{name}".split(".")):
        raise AzulError("expected py:module:name, such as py:my_bot:Bot")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    importlib.invalidate_caches()
    return functools.reduce(getattr, name.split("."), importlib.import_module(module))


def describe(error: BaseException) -> str:
    """An exception in a line, with the last place in the user's code that it passed."""
    package = str(Path(__file__).parents[1])
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((package, "<frozen", importlib.__file__))
    ]
    if not frames and isinstance(error, AzulError):
        return str(error)
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def _is_factory(source: object) -> bool:
    if inspect.isclass(source):
        return True
    if hasattr(source, "choose") or not _accepts(source, 0):
        return False
    # A factory may have two optional parameters, so names decide where both calls would work.
    return not _accepts(source, 2) or not _parameters(source) & {"state", "args"}


def _parameters(function: Any) -> set[str]:
    try:
        return set(inspect.signature(function).parameters)
    except ValueError:
        return {"args"}


def _accepts(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:  # compiled functions may not say
        return True
    return True
