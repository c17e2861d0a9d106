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
from . import options
from .inputs import GameFile, protect_input, read_position
from .options import argument, option
from .playing.saves import DEAL_MODES, Saves, Setup
from .playing.seats import DEFAULT_OPPONENT, Opponent, filled, is_human, own_file, seat_names
from .playing.session import Session

_SEATS = f"In turn order: human, human:NAME, {ALL_NAMES}. Default: human {DEFAULT_OPPONENT}."


def play(
    seats: Annotated[list[str] | None, argument("[SEAT]...", _SEATS)] = None,
    variant: options.Variant = None,
    players: options.Players = None,
    position: Annotated[str | None, option("TEXT", "Start from this text, or a file.")] = None,
    resume: Annotated[str | None, option("FILE", "Continue a saved game, or any record.")] = None,
    deal: Annotated[str | None, option("MODE", "auto (default), or manual to type them.")] = None,
    seconds: options.Seconds = None,
    nodes: options.Nodes = None,
    seed: options.Seed = None,
) -> None:
    """Play in the terminal, against an agent or other people.

    Name only an opponent, such as level:7, and you move first. The last agent fills the table.
    """
    if "-" in (position, resume):
        raise AzulError("standard input is for the moves; give --position or --resume a file")
    if position is not None and resume is not None:
        raise AzulError("give either --position or --resume")
    protect_input("-")
    given, saved = seats or [], None
    if resume is not None:
        [(_, record)] = GameFile(resume).single("--resume needs one")
        saved = Setup.read(record, resume)
    elif position is not None:
        record = Game(read_position([position]), auto_deal=False).record()
    else:
        record = Game(options.new_rules(variant, players, len(given)), auto_deal=False).record()
    options.check_rules(record.rules, variant, players)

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
    # A person who takes over an agent's seat does not take its name.
    known = enumerate(record.names or ())
    people = {seat: name for seat, name in known if not saved or is_human(saved.seats[seat])}
    game = Game.from_record(record, setup.seed, auto_deal=setup.deal == "auto")
    with ExitStack() as cleanup:
        opponents = {
            seat: Opponent(spec, record.rules, cleanup)
            for seat, spec in enumerate(setup.seats)
            if not is_human(spec)
        }
        inputs = ["-", *filter(None, (position, *map(own_file, setup.seats)))]
        saves = Saves(inputs, Path(resume) if resume else None, record)
        names = seat_names(setup.seats, people)
        raise typer.Exit(Session(game, setup, names, opponents, saves).run())
