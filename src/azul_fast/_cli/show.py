"""``azul-fast show``."""

from typing import Annotated

import typer

from .._base.errors import AzulError
from .._base.outfiles import OutputFile
from .._core import State
from .._render.svg import state_svg
from .._render.terminal import MovesView, TableView
from .inputs import read_position
from .options import Json, Position
from .output import print_json, stdout


def show(
    position: Position,
    svg: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write a picture instead; - for standard output."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --svg overwrite a file.")] = False,
    json: Json = False,
) -> None:
    """Draw a position and list its legal moves."""
    if svg == "-" and json:
        raise AzulError("--svg - and --json both write to standard output; give --svg a file")
    state = read_position(position, svg)
    if svg is not None:
        _write_picture(state, svg, overwrite=force)
    if json:
        moves = [state.format_action(action) for action in state.legal_actions()]
        print_json(state_fields(state) | {"moves": moves})
    elif svg is None:
        _print_table(state)


def _write_picture(state: State, file: str, *, overwrite: bool) -> None:
    if file == "-":
        print(state_svg(state), end="")
        return
    with OutputFile(file, overwrite=overwrite) as output:
        output.stream.write(state_svg(state).encode())


def _print_table(state: State) -> None:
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
