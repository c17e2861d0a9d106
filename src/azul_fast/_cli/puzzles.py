"""``azul-fast puzzles``."""

import itertools
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Annotated

from .. import _core
from .._base.checks import seed_or_random, thread_count, usable_cores, whole_number
from .._base.errors import AzulError
from .._game.rules import Rules
from .._render.words import seat_name, spell_move
from .._search.parallel import in_order
from .._search.puzzles import FORMAT, HARDEST, Puzzle, record_puzzles, self_play_puzzles
from . import options
from .game_files import FiledGame, GameFiles
from .options import Cores, Json, Seed, Variant, argument, new_rules, option
from .output import plural, print_json, say, status_line, warn

_USUAL_COUNT = 10
_MAX_COUNT = 10**6
_MAX_BARREN = 2000  # games of self-play in a row without a puzzle

_Lists = Generator[list[Puzzle], None, None]


def puzzles(
    files: Annotated[
        list[str] | None, argument("[FILE]...", "Records or folders. Default: self-play.")
    ] = None,
    count: Annotated[int | None, options.count("Default: 10, or all that the files have.")] = None,
    variant: Variant = None,
    difficulty: Annotated[int, option("D", f"The least to keep, from 1 to {HARDEST}.")] = 1,
    seed: Seed = None,
    threads: Cores = None,
    json: Json = False,
) -> None:
    """Find positions in which only one or two moves win."""
    whole_number("--difficulty", difficulty, 1, HARDEST)
    wanted = _USUAL_COUNT if count is None and not files else count
    if wanted is not None:
        whole_number("--count", wanted, 1, _MAX_COUNT)
    workers = usable_cores() if threads is None else thread_count(threads)
    rules, seed, sources = new_rules(variant, 2), seed_or_random(seed), GameFiles(files or [])
    if files:
        lists = _from_games(sources.read(), rules if variant else None, workers)
    else:
        lists = in_order(lambda n: self_play_puzzles(rules, seed, n), itertools.count(), workers)

    shown = []
    with closing(lists):
        for puzzle in itertools.islice(_kept(lists, difficulty, endless=not files), wanted):
            shown.append(puzzle)
            if json:
                print_json({"format": FORMAT} | puzzle)
            else:
                _pose(len(shown), puzzle)
    if not shown:
        warn("No puzzles: no position of these games is proven to have only one or two wins.")
    elif not json:
        _give_answers(shown)
        if not files:
            say(f"Seed {seed}.", "dim")
    sources.conclude()


def _from_games(games: list[FiledGame], rules: Rules | None, workers: int) -> _Lists:
    def mine(game: FiledGame) -> list[Puzzle]:
        source = {"file": game.file, "game": game.number}
        return [puzzle | source for puzzle in record_puzzles(game.record)]

    if others := sum(game.record.players != 2 for game in games):
        warn(f"Left out {plural(others, 'game')} of more than two players, which have no puzzles.")
    fitting = (g for g in games if g.record.players == 2 and rules in (None, g.record.rules))
    return in_order(mine, fitting, workers)


def _kept(lists: _Lists, difficulty: int, *, endless: bool) -> Iterator[Puzzle]:
    seen: set[str] = set()
    barren = 0
    while True:
        with status_line() as show:  # it is gone while a puzzle is printed
            fresh: list[Puzzle] = []
            while not fresh:
                if (found := next(lists, None)) is None:
                    return
                fresh = [p for p in found if p["difficulty"] >= difficulty]
                fresh = [p for p in fresh if p["position"] not in seen]
                barren = 0 if fresh else barren + 1
                if endless and barren == _MAX_BARREN:
                    raise AzulError(f"{barren:,} games had no such puzzle; lower --difficulty")
                if barren > 10:
                    show(f"{plural(barren, 'game')} searched since the last puzzle")
        seen.update(puzzle["position"] for puzzle in fresh)
        yield from fresh


def _pose(number: int, puzzle: Puzzle) -> None:
    seat = _core.parse_position(puzzle["position"]).to_move or 0
    wins = len(puzzle["solutions"])
    say(
        f"Puzzle {number}, difficulty {puzzle['difficulty']} of {HARDEST}: {seat_name(seat)} to "
        f"move. {wins} of {puzzle['moves']} moves win{'s' * (wins == 1)}.",
        "bold",
    )
    if "file" in puzzle:
        missed = puzzle["played"] not in (None, *puzzle["solutions"])
        say(f"From {puzzle['file']}, game {puzzle['game']}{', where it was missed' * missed}.")
    say(puzzle["position"])
    print()


def _give_answers(shown: list[Puzzle]) -> None:
    say("Solutions", "bold")
    for number, puzzle in enumerate(shown, 1):
        state = _core.parse_position(puzzle["position"])
        moves = (f"{spell_move(state, move)} ({move})" for move in puzzle["solutions"])
        say(f"{number}. {', or '.join(moves)}")
