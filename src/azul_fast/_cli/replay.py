"""``azul-fast replay``."""

from typing import Annotated

import typer

from .._game.records import Record
from .._render.terminal import TableView
from .._render.words import END_PHRASES, USUAL_ENDS, outcome
from .arguments import JsonOption, KeepGoingOption
from .game_files import GameFile
from .output import plural, print_json, stdout
from .show import state_fields


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Game records, or - for standard input.")
    ],
    show: Annotated[bool, typer.Option("--show", help="Draw each game's last position.")] = False,
    keep_going: KeepGoingOption = False,
    json: JsonOption = False,
) -> None:
    """Check recorded games move by move and print their results."""
    console = stdout()
    games = GameFile(file, keep_going=keep_going)
    for number, record in games:
        if json:
            print_json(state_fields(record.final_state) | {"names": record.names, "game": number})
            continue
        print(f"Game {number}: {_result(record)}", flush=True)
        if show:
            console.print(TableView(record.final_state, record.names))
            console.print(str(record.final_state), style="dim", soft_wrap=True, end="\n\n")
    games.conclude()
    if not json:
        console.print(
            f"{plural(games.count, 'game')} replayed; every event is legal.", style="bold"
        )


def _result(record: Record) -> str:
    state = record.final_state
    scores = "-".join(map(str, state.scores))
    if state.end_reason is None:
        return f"{record.variant}, {scores}, unfinished in round {state.round}"
    why = "" if state.end_reason in USUAL_ENDS else f" ({END_PHRASES[state.end_reason]})"
    return (
        f"{record.variant}, {scores} after round {state.round}, {outcome(state, record.names)}{why}"
    )
