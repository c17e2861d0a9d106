"""``azul-fast show``."""

from .._core import State
from .._render.terminal import MovesView, TableView
from .arguments import JsonOption, PositionArgument, read_position
from .output import print_json, stdout


def show(position: PositionArgument, json: JsonOption = False) -> None:
    """Draw a position and list its legal moves."""
    state = read_position(position)
    if json:
        moves = [state.format_action(action) for action in state.legal_actions()]
        print_json(state_fields(state) | {"moves": moves})
        return
    console = stdout()
    console.print(TableView(state))
    if state.to_move is not None:
        console.print()
        console.print(MovesView(state))
    console.print()
    console.print(str(state), style="dim", soft_wrap=True)


def state_fields(state: State) -> dict[str, object]:
    """What JSON output says of a position."""
    return {
        "position": str(state),
        "variant": state.rules.variant,
        "players": state.rules.players,
        "round": state.round,
        "to_move": state.to_move,
        "scores": state.scores,
        "winners": state.winners,
        "end_reason": state.end_reason,
    }
