"""The moves among which a search chooses."""

from collections.abc import Hashable

from ._checks import shown
from ._core import State
from ._errors import AzulError, IllegalActionError

ACTIONS_PER_SOURCE = 30


def require_mover(state: object) -> State:
    """Return a state of the core in which a seat is to move."""
    if not isinstance(state, State):
        raise AzulError(
            f"expected a State of the core, not {shown(state)}; use azul_fast.parse_position"
        )
    if state.to_move is None:
        why = "the game is over" if state.is_over else "the position awaits a deal"
        raise IllegalActionError(f"there is no move to choose: {why}")
    return state


def move_identity(state: State, action: int) -> Hashable:
    """A value that the same move from equal factories shares."""
    source, take = divmod(action, ACTIONS_PER_SOURCE)
    factories = state.factories
    return (factories[source - 1], take) if 1 <= source <= len(factories) else action


def distinct_actions(state: State) -> list[int]:
    """The legal actions, with only the first of equal factories."""
    firsts: dict[Hashable, int] = {}
    for action in state.legal_actions():
        firsts.setdefault(move_identity(state, action), action)
    return list(firsts.values())
