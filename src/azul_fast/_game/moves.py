"""The positions that a search takes, and the moves among which it chooses."""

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


def distinct_actions(state: State) -> list[int]:
    """The legal actions, with only the first of equal factories."""
    return [action for action in state.legal_actions() if state._first_twin(action) == action]
