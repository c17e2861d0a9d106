"""The positions that a search takes, and the moves among which it chooses."""

import itertools
from collections.abc import Iterable

from .._base.checks import shown
from .._base.errors import AzulError, IllegalActionError, about
from .._core import State

_MOST_MOVES = 1000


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


def checked_moves(state: State, given: object) -> list[int]:
    """Legal moves, as text or as action numbers, each once. One text may hold several."""
    if isinstance(given, str):
        given = given.split(",") if "," in given else _split_if_moves(state, given)
    if not isinstance(given, Iterable):
        raise AzulError(f"moves must be a list, such as ['CY4', 'CYF'], not {shown(given)}")
    items = list(itertools.islice(given, _MOST_MOVES + 1))
    if not 0 < len(items) <= _MOST_MOVES:
        raise AzulError(f"moves must name from 1 to {_MOST_MOVES:,} moves")
    for move in items:
        with about(f"the move {shown(move)}"):
            state.play(move)
    actions = (state.parse_action(move) if isinstance(move, str) else int(move) for move in items)
    return list(dict.fromkeys(actions))


def _split_if_moves(state: State, text: str) -> list[str]:
    """A move may itself have spaces, as in "3 blue 2"."""
    try:
        state.parse_action(text)
    except AzulError:
        return text.split()
    return [text]


def distinct_actions(state: State) -> list[int]:
    """The legal actions, with only the first of equal factories."""
    return [action for action in state.legal_actions() if state._first_twin(action) == action]
