"""``azul-fast review``."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from itertools import islice
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from .. import _review
from .._base.checks import seed_or_random, whole_number
from .._base.errors import AzulError
from .._base.limit import Limit
from .._base.outfiles import OutputFile
from .._game.records import Record
from .._reports import review_words
from .arguments import JsonOption, KeepGoingOption
from .game_files import GameFile
from .output import plain_table, print_json, progress_bar, stdout
from .search_options import NodesOption, SecondsOption, ThreadsOption

_MAX_GAME = 10**12
_STYLES = {"blunder": "bold red", "mistake": "yellow", None: ""}


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Game records, or - for standard input.")
    ],
    game: Annotated[
        int | None, typer.Option(metavar="N", help="Review only this game of the file, from 1.")
    ] = None,
    every_move: Annotated[bool, typer.Option("--all", help="List every move too.")] = False,
    html: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also write a page with graph and pictures.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --html overwrite a file.")] = False,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Repeats a review. Default: a new one.")
    ] = None,
    threads: ThreadsOption = 1,
    keep_going: KeepGoingOption = False,
    json: JsonOption = False,
) -> None:
    """Find a game's worst mistakes, and the luck of its deals."""
    limit, seed = Limit(seconds, nodes), seed_or_random(seed)
    if game is not None:
        whole_number("--game", game, 1, _MAX_GAME)
    if html == "-":
        raise AzulError("--html needs the name of a file, such as review.html")
    source = GameFile(file, keep_going=keep_going, only=game, output=html)
    games: Iterable[tuple[int, Record]] = source
    with ExitStack() as stack:
        page = None
        if html is not None:
            games = _only_game(source)
            page = stack.enter_context(OutputFile(html, overwrite=force))
        for index, (number, record) in enumerate(games):
            with progress_bar(len(record.events), f"moves and deals of game {number}") as advance:
                found = _review.review(
                    record,
                    limit,
                    seed=seed,
                    threads=threads,
                    progress=lambda done, _: advance(min(done, 1)),
                )
            if page:
                from .._reports.review_page import review_html  # Jinja is slow to import

                page.stream.write(review_html(found))
                stack.close()  # the page is safe even if the reader of the table has gone
            if json:
                print_json({"game": number} | _review.review_fields(found))
            else:
                _print_review(found, "\n" * bool(index) + f"Game {number}", every_move=every_move)
            if page and not json:
                print(f"Wrote {html}.")
    source.conclude()


def _only_game(games: GameFile) -> list[tuple[int, Record]]:
    if len(firsts := list(islice(games, 2))) > 1:
        raise AzulError(
            f"--html shows one game, but {games.name} holds several; choose with --game N"
        )
    if not firsts:
        games.conclude()
    return firsts


def _print_review(found: _review.Review, title: str, *, every_move: bool) -> None:
    console = stdout()
    console.print(f"{title}: {review_words.result(found.record)}", style="bold", end="\n\n")
    console.print(_table(review_words.SUMMARY_HEADERS, review_words.summary_rows(found)))
    console.line()
    console.print(_moves_table(found, found.mistakes) if found.mistakes else "No mistakes found.")
    if found.deals:
        console.line()
        headers = ["Luck", *review_words.player_names(found)]
        console.print(_table(headers, review_words.luck_rows(found)))
    if every_move and found.moves:
        console.print("\nEvery move", style="bold")
        console.print(_moves_table(found, found.moves))
    notes = f"{review_words.loss_note(found)} {review_words.LUCK_NOTE} Seed {found.seed}."
    console.print(f"\n{notes}", style="dim")


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = plain_table(*headers)
    for row in rows:
        table.add_row(*row)
    return table


def _moves_table(found: _review.Review, moves: Iterable[_review.MoveReview]) -> Table:
    table = plain_table("Loss", "Move", "Win chance", left=2)
    for move in moves:
        words = review_words.move_words(found, move)
        notes = "".join(f", {note}" for note in (move.verdict, words.basis) if note)
        heading = f"{words.player}, round {move.round}, move {words.number}{notes}"
        style = _STYLES[move.verdict]
        table.add_row(Text(words.loss, style), Text(heading, style))
        table.add_row("", f"  played: {words.played} ({move.played})", words.win_chance)
        if move.best != move.played:
            table.add_row("", f"  best:   {words.best} ({move.best})", words.best_win_chance)
    return table
