"""``azul-fast match``."""

from typing import Annotated

import typer

from .._agents.names import ALL_NAMES
from .._arena.games import PlayedGame
from .._arena.matches import Match
from .._arena.scoreboard import Scoreboard
from .._arena.statistics import Sprt, mean_score
from .._base.limit import Limit
from .._game.rules import VARIANTS, Rules
from .._render.words import printable
from .arguments import JsonOption, count
from .cluster_options import SchedulerOption
from .match_report import match_fields, print_match
from .output import plural, print_json, progress_bar, stderr
from .running import stop_signals
from .search_options import NodesOption, SecondsOption, SeedOption

_MAX_FORFEITS_SHOWN = 5


def match(
    agents: Annotated[
        list[str], typer.Argument(metavar="AGENT", help=f"A, B and any more: {ALL_NAMES}.")
    ],
    games: Annotated[
        int | None,
        typer.Option(
            parser=count, metavar="N", help="For each table. Default: 100, or 100,000 with --sprt."
        ),
    ] = None,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    seed: SeedOption = None,
    players: Annotated[int, typer.Option(metavar="P", help="2 to 4. One A meets P - 1 Bs.")] = 2,
    variant: Annotated[str, typer.Option(metavar="V", help=f"{', '.join(VARIANTS)}.")] = "classic",
    sprt: Annotated[
        bool, typer.Option("--sprt", help="Stop as soon as A leads by --elo0 or by --elo1.")
    ] = False,
    elo0: Annotated[float | None, typer.Option(metavar="E", help="Default: 0.")] = None,
    elo1: Annotated[float | None, typer.Option(metavar="E", help="Default: 10.")] = None,
    alpha: Annotated[
        float | None, typer.Option(metavar="P", help="Risk of a false --elo1. Default: 0.05.")
    ] = None,
    beta: Annotated[
        float | None, typer.Option(metavar="P", help="Risk of a false --elo0. Default: 0.05.")
    ] = None,
    out: Annotated[
        str | None,
        typer.Option(metavar="FOLDER", help="Keep the games here; the same command resumes."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="W", help="Games at once. Default: one a core.")
    ] = None,
    timeout: Annotated[
        float | None, typer.Option(metavar="S", help="A py: or cmd: bot this slow forfeits.")
    ] = None,
    scheduler: SchedulerOption = None,
    json: JsonOption = False,
) -> None:
    """Play agents against each other, each deal from every seat, and rate them.

    Without a limit, a move takes 0.1 seconds. Three or more agents play a round robin.
    """
    given = {"elo0": elo0, "elo1": elo1, "alpha": alpha, "beta": beta}
    test = {key: value for key, value in given.items() if value is not None}
    with Match(
        agents,
        games=games,
        limit=Limit(seconds, nodes),
        rules=Rules(variant, players),
        seed=seed,
        workers=workers,
        sprt=Sprt(**test) if sprt or test else None,
        out=out,
        timeout=timeout,
        scheduler=scheduler,
        records=False,
    ) as contest:
        board = contest.board
        if board.played and not board.finished:
            stderr().print(f"Resuming after {plural(board.played, 'game')}.")
        with stop_signals() as stop:
            _play(contest)

    if not board.finished:
        advice = "the same command resumes it" if out else "with --out, a match can be resumed"
        stderr().print(f"Stopped after {plural(board.played, 'game')}; {advice}.", style="yellow")
    if board.counted and json:
        print_json(match_fields(board.result()) | {"interrupted": not board.finished})
    elif board.counted:
        print_match(board.result())
    if stop.status:
        raise typer.Exit(stop.status)


def _play(contest: Match) -> None:
    board, forfeits = contest.board, 0
    with progress_bar(
        board.total, "games", done=board.played, note=lambda: _note(board)
    ) as advance:

        def announce(game: PlayedGame) -> None:
            nonlocal forfeits
            advance(1)
            if (forfeit := game.forfeit) and (forfeits := forfeits + 1) <= _MAX_FORFEITS_SHOWN:
                text = f"Game {forfeit.game + 1} is forfeited: {forfeit.agent} {forfeit.detail}"
                stderr().print(printable(text), style="yellow", soft_wrap=True)

        contest.play(announce)


def _note(board: Scoreboard) -> str:
    if not board.counted:
        return ""
    llr = "" if board.llr is None else f", LLR {board.llr:+.2f}"
    return f", score {mean_score(board.tally.scores[0]):.1%}{llr}"
