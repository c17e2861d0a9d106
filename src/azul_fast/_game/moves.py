"""The positions that a search takes, and the moves among which it chooses."""

import itertools
from collections.abc import Iterable

from .._base.checks import shown
from .._base.errors import AzulError, IllegalActionError
from .._core import State


def require_state(state: object) -> State:
    if not isinstance(state, State):
        raise AzulError(
            f"expected a State of the core, not {shown(state)}; use azul_fast.parse_position"
        )
    return state


def require_mover(given: object) -> State:
    """Return a state of the core in which a seat is to move."""
    state = require_state(given)
    if state.to_move is None:
        why = "the game is over" if state.is_over else "the position awaits a deal"
        raise IllegalActionError(f"there is no move to choose: {why}")
    return state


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


def distinct_actions(state: State) -> list[int]:
    """The legal actions, with only the first of equal factories."""
    return [action for action in state.legal_actions() if state._first_twin(action) == action]
