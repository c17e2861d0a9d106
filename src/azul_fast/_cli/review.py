"""``azul-fast review``."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from .. import _review
from .._base.checks import seed_or_random, whole_number
from .._base.errors import AzulError
from .._base.limit import Limit
from .._base.outfiles import OutputFile
from .._game.records import Record
from .._reports import review_words as words
from .inputs import GameFile, protect_input
from .options import Force, Games, Json, KeepGoing, Nodes, Seconds, Seed, Threads, flag, option
from .output import plain_table, print_blocks, print_json, progress_bar, say

_MAX_GAME = 10**12
_STYLES = {"blunder": "bold red", "mistake": "yellow", None: ""}


def review(
    file: Games,
    game: Annotated[int | None, option("N", "Review only this game of the file, from 1.")] = None,
    every_move: Annotated[bool, flag("--all", "List every move too.")] = False,
    html: Annotated[str | None, option("FILE", "Also write a page with pictures.")] = None,
    force: Force = False,
    seconds: Seconds = None,
    nodes: Nodes = None,
    seed: Seed = None,
    threads: Threads = 1,
    keep_going: KeepGoing = False,
    json: Json = False,
) -> None:
    """Find a game's worst mistakes, and the luck of its deals."""
    limit, seed = Limit(seconds, nodes), seed_or_random(seed)
    if game is not None:
        whole_number("--game", game, 1, _MAX_GAME)
    if html == "-":
        raise AzulError("--html needs the name of a file, such as review.html")
    protect_input(file, html)

    def judge(number: int, record: Record) -> _review.Review:
        with progress_bar(len(record.events), f"moves and deals of game {number}") as advance:
            return _review.review(
                record, limit, seed=seed, threads=threads, progress=lambda n, _: advance(min(n, 1))
            )

    source = GameFile(file, keep_going, game)
    games = source if html is None else source.single("--html shows one, so choose with --game N")
    for index, (number, record) in enumerate(games):
        if html is None:
            found = judge(number, record)
        else:
            from .._reports.review_page import review_html  # Jinja is slow to import

            with OutputFile(html, overwrite=force) as page:
                page.stream.write(review_html(found := judge(number, record)))
        if json:
            print_json({"game": number} | _review.review_fields(found))
            continue
        title = "\n" * bool(index) + f"Game {number}: {words.result(record)}"
        print_blocks(Text(title, "bold"), *_blocks(found, every_move))
        if html:
            say(f"Wrote {html}.")
    source.conclude()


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
    return table
