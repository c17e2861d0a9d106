"""``azul-fast review``."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from .. import _review
from .._base.checks import (
    MAX_THREADS,
    seed_or_random,
    shown,
    thread_count,
    usable_cores,
    whole_number,
)
from .._base.errors import AzulError
from .._base.limit import Limit
from .._base.outfiles import OutputFile
from .._game.records import Record
from .._render.words import printable
from .._reports import review_words as words
from .._review.cache import Reviewing, usual_folder
from .._review.summary import Summary, seat_names
from .._search.parallel import in_order
from .game_files import FiledGame, GameFiles
from .inputs import GameFile, protect_input
from .leaks import summary_blocks
from .options import Force, Json, KeepGoing, Nodes, Seconds, Seed, Threads, argument, flag, option
from .output import plain_table, plural, print_blocks, print_json, progress_bar, say, warn
from .running import cause_of

_MAX_GAME = 10**12
_STYLES = {"blunder": "bold red", "mistake": "yellow", None: ""}


def review(
    files: Annotated[
        list[str], argument("FILE...", "Game records, folders of them, or - for standard input.")
    ],
    summary: Annotated[bool, flag("--summary", "Give totals across the games.")] = False,
    player: Annotated[str | None, option("NAME", "Give a summary of this player alone.")] = None,
    game: Annotated[int | None, option("N", "Review only this game of the file, from 1.")] = None,
    every_move: Annotated[bool, flag("--all", "List every move too.")] = False,
    html: Annotated[str | None, option("FILE", "Also write a page with pictures.")] = None,
    force: Force = False,
    seconds: Seconds = None,
    nodes: Nodes = None,
    seed: Seed = None,
    threads: Threads = 1,
    workers: Annotated[int | None, option("W", "Games at once. Default: one a core.")] = None,
    no_cache: Annotated[bool, flag("--no-cache", "Use no kept review, and keep none.")] = False,
    keep_going: KeepGoing = False,
    json: Json = False,
) -> None:
    """Find a game's worst mistakes, or a player's leaks across games."""
    reviewing = Reviewing(
        Limit(seconds, nodes),
        None if seed is None else seed_or_random(seed),
        thread_count(threads),
        None if no_cache else usual_folder(),
    )
    if workers is None:
        workers = max(usable_cores() // threads, 1)
    whole_number("--workers", workers, 1, MAX_THREADS)
    if html == "-":
        raise AzulError("--html needs the name of a file, such as review.html")
    summary = summary or player is not None
    many = summary or len(files) > 1 or (files[0] != "-" and Path(files[0]).is_dir())
    if many and game is not None:
        raise AzulError("--game picks a game of one file, and does not go with a summary")
    if many and html is not None and not summary:
        raise AzulError("--html shows one game, or with --summary all of them")
    if summary and every_move:
        raise AzulError("--all lists the moves of each game, and does not go with a summary")

    source = GameFiles(files, html) if many else GameFile(files[0], keep_going, game)
    if isinstance(source, GameFile):
        _review_file(source, reviewing, _Output(json, every_move, html, force))
    elif summary:
        totals = Summary(player)
        _summarize(source.read(), totals, reviewing, workers, _Output(json, False, html, force))
    else:
        output = _Output(json, every_move)
        for filed, found in _reviews(
            source.read(), reviewing, workers, quietly=sys.stdout.isatty()
        ):
            output.game(found, filed.number, filed.file)
    if reviewing.failure:
        warn(f"Note: reviews cannot be kept for next time: {cause_of(reviewing.failure)}.")
    source.conclude()


@dataclass
class _Output:
    json: bool
    every_move: bool
    html: str | None = None
    force: bool = False
    games: int = 0

    def page(self) -> AbstractContextManager[OutputFile | None]:
        """Opened before the work, so that a bad name is refused at once."""
        return nullcontext() if self.html is None else OutputFile(self.html, overwrite=self.force)

    def game(self, found: _review.Review, number: int, file: str | None = None) -> None:
        if self.json:
            source = {"game": number} if file is None else {"file": file, "game": number}
            print_json(source | _review.review_fields(found))
            return
        name = f"Game {number}" if file is None else f"{printable(file)}, game {number}"
        title = "\n" * bool(self.games) + f"{name}: {words.result(found.record)}"
        self.games += 1
        self.blocks(Text(title, "bold"), *_blocks(found, self.every_move))

    def blocks(self, *blocks: RenderableType) -> None:
        print_blocks(*blocks)
        if self.html:
            say(f"Wrote {self.html}.")


def _review_file(source: GameFile, reviewing: Reviewing, output: _Output) -> None:
    def judge(number: int, record: Record) -> _review.Review:
        with progress_bar(len(record.events), f"moves and deals of game {number}") as advance:
            return reviewing(record, lambda done, _: advance(min(done, 1)))

    if source.only is not None:
        whole_number("--game", source.only, 1, _MAX_GAME)
    protect_input(source.file, output.html)
    advice = "--html shows one, so choose with --game N, or add --summary"
    for number, record in source if output.html is None else source.single(advice):
        with output.page() as page:
            found = judge(number, record)
            if page:
                from .._reports.review_page import review_html  # Jinja is slow to import

                page.stream.write(review_html(found))
        output.game(found, number)


def _summarize(
    games: list[FiledGame], summary: Summary, reviewing: Reviewing, workers: int, output: _Output
) -> None:
    if not (wanted := [game for game in games if summary.wants(game.record)]):
        names = sorted({name for game in games for name in seat_names(game.record)})
        raise AzulError(
            f"{shown(summary.only)} plays in none of these games; they have {shown(names)}"
        )
    with output.page() as page:
        for game, found in _reviews(wanted, reviewing, workers):
            summary.add(found, game.file, game.number)
        fields = summary.fields()
        if page:
            from .._reports.summary_page import summary_html  # Jinja is slow to import

            page.stream.write(summary_html(fields))
    if output.json:
        print_json(fields)
    else:
        output.blocks(*summary_blocks(fields))


def _reviews(
    games: list[FiledGame], reviewing: Reviewing, workers: int, *, quietly: bool = False
) -> Iterator[tuple[FiledGame, _review.Review]]:
    finished = []
    bar = nullcontext(lambda _: None) if quietly else progress_bar(len(games), "games reviewed")
    try:
        with bar as advance:

            def judge(game: FiledGame) -> tuple[FiledGame, _review.Review]:
                found = reviewing(game.record)
                finished.append(game.number)
                advance(1)
                return game, found

            with closing(in_order(judge, games, workers)) as reviews:
                yield from reviews
    except KeyboardInterrupt as stop:
        if reviewing.folder and not reviewing.failure:
            stop.add_note(
                f"{len(finished):,} of {plural(len(games), 'game')} reviewed and kept; "
                "the same command goes on from there"
            )
        raise


def _blocks(found: _review.Review, every_move: bool) -> Iterator[RenderableType]:
    yield plain_table(*words.SUMMARY_HEADERS, rows=words.summary_rows(found))
    yield _moves_table(found, found.mistakes) if found.mistakes else "No mistakes found."
    if found.deals:
        yield plain_table("Luck", *words.player_names(found), rows=words.luck_rows(found))
    if every_move and found.moves:
        yield Group(Text("Every move", "bold"), _moves_table(found, found.moves))
    yield Text(f"{words.loss_note(found)} {words.LUCK_NOTE} Seed {found.seed}.", "dim")


def _moves_table(found: _review.Review, moves: Iterable[_review.MoveReview]) -> Table:
    table = plain_table("Loss", "Move", "Win chance", left=2)
    for move in moves:
        said = words.move_words(found, move)
        heading = f"{said.player}, round {move.round}, move {said.number}, {said.notes}"
        table.add_row(said.loss, heading.removesuffix(", "), style=_STYLES[move.verdict])
        table.add_row("", f"  played: {said.played} ({move.played})", said.win_chance)
        if move.best != move.played:
            table.add_row("", f"  best:   {said.best} ({move.best})", said.best_win_chance)
            table.add_row("", f"  why:    {move.best_why}", style="dim")
    return table
