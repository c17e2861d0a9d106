"""``azul-fast play``."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from .._agents.names import ALL_NAMES
from .._base.checks import one_of, seed_or_random
from .._base.errors import AzulError
from .._base.limit import Limit
from .._game.game import Game
from .._game.records import Record
from .._game.rules import VARIANTS, Rules
from .arguments import protect_input, read_position
from .playing.saves import DEAL_MODES, SaveFiles, Setup, read_game
from .playing.seats import DEFAULT_OPPONENT, Opponent, filled, is_human, own_file, seat_names
from .playing.session import Session
from .search_options import NodesOption, SecondsOption, SeedOption


def play(
    seats: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SEAT]...",
            help=f"In turn order: human, human:NAME, {ALL_NAMES}. "
            f"Default: human {DEFAULT_OPPONENT}.",
        ),
    ] = None,
    variant: Annotated[
        str | None, typer.Option(metavar="V", help=f"{', '.join(VARIANTS)}. Default: classic.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="P", help="2 to 4. The last agent fills the table.")
    ] = None,
    position: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Start from position text, or a file of it.")
    ] = None,
    resume: Annotated[
        str | None, typer.Option(metavar="FILE", help="Continue a saved game, or any record.")
    ] = None,
    deal: Annotated[
        str | None,
        typer.Option(metavar="MODE", help="auto (default), or manual to type a real table's."),
    ] = None,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    seed: SeedOption = None,
) -> None:
    """Play in the terminal, against an agent or other people.

    Name only an opponent, such as level:7, and you move first.
    """
    if "-" in (position, resume):
        raise AzulError("standard input is for the moves; give --position or --resume a file")
    files, given = SaveFiles(), seats or []
    for source in filter(None, ("-", resume)):
        protect_input(source)
    if resume is None:
        record, saved = _new_game(position, variant, players, len(given)), None
    elif position is not None:
        raise AzulError("give either --position or --resume")
    else:
        record, saved = read_game(resume)
        files.remember(Path(resume), record)
    _check_rules(record.rules, variant, players)

    if saved and not given and (refusal := saved.refusal()):
        raise AzulError(
            f"{resume}, {refusal}. To play it, name every seat yourself: "
            "azul-fast play --resume FILE SEAT SEAT ..."
        )
    earlier = saved or Setup([], seed_or_random(seed), "auto", Limit())
    setup = Setup(
        filled(given or earlier.seats, record.players),
        earlier.seed if seed is None else seed_or_random(seed),
        earlier.deal if deal is None else one_of("deal", deal, DEAL_MODES),
        earlier.limit if seconds is None and nodes is None else Limit(seconds, nodes),
    )
    names = seat_names(setup.seats, _peoples_names(record, saved))
    game = Game.from_record(record, setup.seed, auto_deal=setup.deal == "auto")
    with ExitStack() as cleanup:
        opponents = {
            seat: Opponent(spec, record.rules, cleanup)
            for seat, spec in enumerate(setup.seats)
            if not is_human(spec)
        }
        inputs = ["-", *filter(None, (position, *map(own_file, setup.seats)))]
        raise typer.Exit(Session(game, setup, names, opponents, files, inputs).run())


def _new_game(position: str | None, variant: str | None, players: int | None, named: int) -> Record:
    if position is not None:
        return Game(read_position([position]), auto_deal=False).record()
    seats = min(max(named, 2), 4) if players is None else players
    return Game(Rules("classic" if variant is None else variant, seats), auto_deal=False).record()


def _check_rules(rules: Rules, variant: str | None, players: int | None) -> None:
    if variant is not None and one_of("variant", variant, VARIANTS) != rules.variant:
        raise AzulError(f"--variant is {variant}, but this game is {rules.variant}")
    if players is not None and players != rules.players:
        raise AzulError(f"--players is {players}, but this game has {rules.players}")


def _peoples_names(record: Record, saved: Setup | None) -> list[str] | None:
    """A person who takes over an agent's seat does not take its name."""
    if record.names is None:
        return None
    return [
        name if saved is None or is_human(saved.seats[seat]) else ""
        for seat, name in enumerate(record.names)
    ]
