"""The kinds of option, and the arguments and options that several commands share."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from .. import _core
from .._base.checks import one_of, read_count, shown
from .._base.errors import AzulError
from .._batch.policies import QUICK
from .._game.rules import VARIANTS, Rules


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help)


def option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def flag(name: str, help: str) -> Any:
    return typer.Option(name, help=help)


def count(help: str) -> Any:
    return typer.Option(metavar="N", help=help, parser=_parse_count)


def _parse_count(text: str | int) -> int:
    if (number := read_count(str(text))) is None:
        raise typer.BadParameter(f"{shown(text)} is not a count such as 5000, 5e3, 5k or 2M")
    return number


Position = Annotated[
    list[str], argument("POSITION", "Position text, a file that holds it, or - for standard input.")
]
Games = Annotated[str, argument("FILE", "Game records, or - for standard input.")]
Json = Annotated[bool, flag("--json", "Write JSON to standard output.")]
Force = Annotated[bool, flag("--force", "Let the output overwrite a file.")]
KeepGoing = Annotated[bool, flag("--keep-going", "Report each broken game, and go on to the next.")]
Variant = Annotated[str | None, option("V", f"{', '.join(VARIANTS)}. Default: {Rules().variant}.")]
Players = Annotated[int | None, option("P", "How many play. Default: as few as will do.")]
Seconds = Annotated[float | None, option("S", "Time for one search or move.")]
Nodes = Annotated[int | None, count("Nodes for one search or move, such as 50k.")]
Seed = Annotated[int | None, option("S", "Repeats a run that is not timed. Default: a new one.")]
Threads = Annotated[int, option("T", "Threads for a search.")]
Cores = Annotated[int | None, option("T", "Default: every core.")]
Policy = Annotated[
    str,
    option(
        "X",
        f"{', '.join(QUICK)}, level:N, best:nodes=N or a compiled py:module:name; "
        "or one for each seat, with commas between.",
    ),
]
Scheduler = Annotated[str | None, option("ADDRESS", "Play on the Dask cluster at this HOST:PORT.")]


def typed_options(context: typer.Context, names: Iterable[str]) -> dict[str, Any]:
    """Those of the named options that the user gave, with their values."""
    return {
        name: context.params[name]
        for name in names
        if (source := context.get_parameter_source(name)) and source.name != "DEFAULT"
    }


def new_rules(variant: str | None, players: int | None, seats: int = 0) -> Rules:
    """Without ``players``, the table is as near to ``seats`` as the variant allows."""
    variant = Rules().variant if variant is None else one_of("variant", variant, VARIANTS)
    facts = _core.VARIANTS[variant]
    nearest = min(max(seats, facts.fewest_players), facts.most_players)
    return Rules(variant, nearest if players is None else players)


def check_rules(rules: Rules, variant: str | None, players: int | None) -> None:
    """Refuse options that contradict the position or the record that a game starts from."""
    if variant is not None and one_of("variant", variant, VARIANTS) != rules.variant:
        raise AzulError(f"--variant is {variant}, but this game is {rules.variant}")
    if players is not None and players != rules.players:
        raise AzulError(f"--players is {players}, but this game has {rules.players}")
