"""The positions that one call takes together."""

import itertools
from collections.abc import Iterable

from .._base.errors import AzulError
from .._core import State
from .moves import require_state


def checked_states(name: str, given: object, most: int) -> list[State]:
    """Return one state of the core, or up to ``most`` that share their rules, as a list."""
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    items = list(itertools.islice(several, most + 1))
    if not items:
        raise AzulError(f"{name} is empty")
    if len(items) > most:
        raise AzulError(f"{name} holds at most {most:,} positions")
    states = [require_state(item) for item in items]
    rules = states[0].rules
    for index, state in enumerate(states):
        if state.rules != rules:
            raise AzulError(f"{name}[{index}] is for {state.rules}, but {name}[0] is for {rules}")
    return states
