"""``azul-fast match``."""

from dataclasses import asdict
from typing import Annotated

import typer

from .._agents.names import ALL_NAMES
from .._arena.games import PlayedGame
from .._arena.matches import Match
from .._arena.scoreboard import Scoreboard
from .._arena.statistics import Sprt, mean_score
from .._base.limit import Limit
from . import options
from .inputs import read_positions
from .match_report import match_fields, print_match
from .options import argument, count, flag, option
from .output import plural, print_json, progress_bar, warn
from .running import stop_signals

_MAX_FORFEITS_SHOWN = 5
_TEST = Sprt()


def match(
    context: typer.Context,
    agents: Annotated[list[str], argument("AGENT", f"A, B and any more: {ALL_NAMES}.")],
    games: Annotated[int | None, count("For each table. Default: 100; 100k with --sprt.")] = None,
    seconds: options.Seconds = None,
    nodes: options.Nodes = None,
    seed: options.Seed = None,
    players: options.Players = None,
    variant: options.Variant = None,
    start: Annotated[
        str | None, option("TEXT", "A position, or a file of them, to start from.")
    ] = None,
    sprt: Annotated[bool, flag("--sprt", "Stop once A leads by --elo0 or by --elo1.")] = False,
    elo0: Annotated[float, option("E", "The lower lead.")] = _TEST.elo0,
    elo1: Annotated[float, option("E", "The higher lead.")] = _TEST.elo1,
    alpha: Annotated[float, option("P", "Risk of a false --elo1.")] = _TEST.alpha,
    beta: Annotated[float, option("P", "Risk of a false --elo0.")] = _TEST.beta,
    out: Annotated[str | None, option("FOLDER", "Keep the games here, to resume later.")] = None,
    workers: Annotated[int | None, option("W", "Games at once. Default: one a core.")] = None,
    timeout: Annotated[float | None, option("S", "A py: or cmd: bot this slow forfeits.")] = None,
    scheduler: options.Scheduler = None,
    json: options.Json = False,
) -> None:
    """Play agents against each other, each deal from every seat, and rate them.

    Without a limit, a move takes 0.1 seconds. Of two agents, one A meets a B in every other seat.
    Three or more play a round robin.
    """
    test = options.typed_options(context, asdict(_TEST))
    starts = None if start is None else [state for _, state in read_positions([start])]
    if starts:
        options.check_rules(starts[0].rules, variant, players)
    with Match(
        agents,
        games=games,
        limit=Limit(seconds, nodes),
        rules=None if starts else options.new_rules(variant, players),
        start=starts,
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
            warn(f"Resuming after {plural(board.played, 'game')}.")
        with stop_signals() as stop:
            _play(contest)

    if not board.finished:
        advice = "the same command resumes it" if out else "with --out, a match can be resumed"
        warn(f"Stopped after {plural(board.played, 'game')}; {advice}.")
    if board.counted and json:
        print_json(match_fields(board.result()) | {"interrupted": not board.finished})
    elif board.counted:
        print_match(board.result())
    raise typer.Exit(stop.status)


def _play(contest: Match) -> None:
    board, forfeits = contest.board, 0

    def announce(game: PlayedGame) -> None:
        nonlocal forfeits
        advance(1)
        if (forfeit := game.forfeit) and (forfeits := forfeits + 1) <= _MAX_FORFEITS_SHOWN:
            warn(f"Game {forfeit.game + 1} is forfeited: {forfeit.agent} {forfeit.detail}")

    with progress_bar(board.total, "games", board.played, lambda: _note(board)) as advance:
        contest.play(announce)


def _note(board: Scoreboard) -> str:
    if not board.counted:
        return ""
    llr = "" if board.llr is None else f", LLR {board.llr:+.2f}"
    return f", score {mean_score(board.tally.scores[0]):.1%}{llr}"
