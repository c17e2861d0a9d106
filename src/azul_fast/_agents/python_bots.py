"""``py:module:name``, and bots given as Python objects."""

import inspect
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from .._base.checks import shown
from .._base.errors import AzulError
from .._base.imports import import_named, loading
from .._base.limit import Limit
from .._core import State, is_compiled_policy
from .._game.hidden import known_to_mover
from .base import NamedAgent, legal_action
from .policies import PolicyAgent


class PythonBot(NamedAgent):
    """An agent, a factory of agents, a function of state and limit, or a compiled policy."""

    def __init__(self, source: Any) -> None:
        if is_compiled_policy(source):
            source = PolicyAgent(source)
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

    def unwrapped(self) -> object:
        """The user's bot as it stands, for a pickle where it has no name."""
        return SimpleNamespace(choose=self._choose_move, reset=self._reset)

    def _choose(self, state: State, limit: Limit) -> int:
        return legal_action(state, self._choose_move(known_to_mover(state), limit))


def import_bot(target: str) -> PythonBot:
    with loading(target):
        return PythonBot(import_named(target))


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
