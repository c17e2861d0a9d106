"""``azul-fast play``."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from .._agents.names import ALL_NAMES
from .._base.checks import seed_or_random
from .._base.errors import AzulError
from .._game.game import Game
from . import options
from .inputs import GameFile, protect_input, read_position
from .options import argument, option
from .playing.saves import KEY, VERSION, Saves, Setup
from .playing.seats import DEFAULT_OPPONENT, Opponent, filled, is_human, seat_names
from .playing.session import Session

_SEATS = f"In turn order: human, human:NAME, {ALL_NAMES}. Default: human {DEFAULT_OPPONENT}."


def play(
    context: typer.Context,
    seats: Annotated[list[str] | None, argument("[SEAT]...", _SEATS)] = None,
    variant: options.Variant = None,
    players: options.Players = None,
    position: Annotated[str | None, option("TEXT", "Start from this text, or a file.")] = None,
    resume: Annotated[str | None, option("FILE", "Continue a saved game, or any record.")] = None,
    deal: Annotated[str, option("MODE", "auto, or manual to type a real table's.")] = "auto",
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
        saved = Setup.read(record, resume) if KEY in record.extra else None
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
    setup = saved or Setup(VERSION, [], seed_or_random(seed), deal)
    changes = options.typed_options(context, ["seed", "deal"])
    if seconds is not None or nodes is not None:
        changes |= {"seconds": seconds, "nodes": nodes}
    setup = replace(setup, seats=filled(given or setup.seats, record.players), **changes)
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
        inputs = ["-", *filter(None, (position, *(each.file for each in opponents.values())))]
        saves = Saves(inputs, Path(resume) if resume else None, record)
        names = seat_names(setup.seats, people)
        raise typer.Exit(Session(game, setup, names, opponents, saves).run())
