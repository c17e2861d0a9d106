"""``azul-fast replay``."""

from typing import Annotated

from .._render.terminal import TableView
from .._reports.review_words import result
from .inputs import GameFile
from .options import Games, Json, KeepGoing, flag
from .output import plural, print_json, say, stdout
from .show import state_fields


def replay(
    file: Games,
    show: Annotated[bool, flag("--show", "Draw each game's last position.")] = False,
    keep_going: KeepGoing = False,
    json: Json = False,
) -> None:
    """Check recorded games move by move and print their results."""
    games = GameFile(file, keep_going)
    for number, record in games:
        if json:
            print_json(state_fields(record.final_state) | {"names": record.names, "game": number})
            continue
        print(f"Game {number}: {result(record)}", flush=True)
        if show:
            stdout().print(TableView(record.final_state, record.names))
            say(str(record.final_state), "dim")
            print()
    games.conclude()
    if not json:
        say(f"{plural(games.count, 'game')} replayed; every event is legal.", "bold")
