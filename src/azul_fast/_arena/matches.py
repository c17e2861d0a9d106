"""A match from its arguments to its result."""

import itertools
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Any

from .._agents.base import Agent
from .._base.checks import MAX_THREADS, seed_or_random, shown, usable_cores, whole_number
from .._base.errors import AzulError
from .._base.limit import MAX_SECONDS, Limit, checked_limit
from .._cluster.connection import checked_scheduler
from .._core import State
from .._game.moves import checked_states
from .._game.records import Record
from .._game.rules import Rules, checked_rules
from .entrants import Entrant, distinct_names
from .fingerprints import ENGINE, Ledger, as_they_are_now, of_engine
from .folder import MatchFolder
from .games import PlayedGame
from .probation import Probation
from .referee import Setup
from .remote import play_remotely
from .results import MatchResult
from .schedule import Schedule
from .scoreboard import Scoreboard
from .statistics import Sprt
from .workers import play_games

if TYPE_CHECKING:
    from distributed import Client

DEFAULT_LIMIT = Limit(seconds=0.1)
DEFAULT_GAMES = 100
DEFAULT_SPRT_GAMES = 100_000
MAX_GAMES = 10_000_000
MAX_AGENTS = 32
MAX_STARTS = 10_000


class Match(ExitStack):
    """Checked arguments, the games that the folder already has, and the folder's lock."""

    def __init__(
        self,
        agents: Sequence[object],
        *,
        games: int | None,
        limit: Limit | None,
        rules: Rules | None,
        seed: int | None,
        workers: int | None,
        sprt: Sprt | bool | None,
        out: str | os.PathLike[str] | None,
        timeout: float | None,
        scheduler: object = None,
        start: object = None,
        records: bool = True,
    ) -> None:
        super().__init__()
        if not 2 <= len(agents) <= MAX_AGENTS:
            raise AzulError(f"a match needs 2 to {MAX_AGENTS} agents, not {len(agents)}")
        rules, starts = _checked_starts(rules, start)
        limit = checked_limit(limit)
        limit = DEFAULT_LIMIT if limit == Limit() else limit
        test = _checked_sprt(sprt, len(agents))
        remote = scheduler is not None
        self._scheduler = checked_scheduler(scheduler) if remote else None
        if remote and workers is not None:
            raise AzulError(
                "give either workers or a scheduler: a cluster plays a game on each of its threads"
            )
        entrants = [Entrant.checked(agent, rules, remote=remote) for agent in agents]
        names, new_seed = distinct_names(entrants), seed_or_random(seed)
        if games is None:
            games = DEFAULT_SPRT_GAMES if test else DEFAULT_GAMES
        most = MAX_GAMES // len(Schedule(names, rules, limit, new_seed).tables)
        deals = -(-whole_number("games", games, 1, most) // rules.players)
        if workers is None:
            workers = max(usable_cores() // max(entrant.threads for entrant in entrants), 1)
        self._workers = whole_number("workers", workers, 1, MAX_THREADS)
        timeout = _checked_timeout(timeout)

        with ExitStack() as opening:
            self._folder = folder = None if out is None else opening.enter_context(MatchFolder(out))
            if seed is None and folder and folder.seed is not None:
                new_seed = seed_or_random(folder.seed)
            self._setup = Setup(Schedule(names, rules, limit, new_seed, starts), entrants, timeout)
            self.board = Scoreboard(self._setup.schedule, deals, test, records=records)
            self._ledger = Ledger({})
            self._movers: set[int] = set()  # in the stored games
            if folder:
                self._resume(folder, test)
            self.push(opening.pop_all())

    def _resume(self, folder: MatchFolder, test: Sprt | None) -> None:
        board, schedule = self.board, self._setup.schedule
        for game in folder.load(schedule, test):
            board.add(game)
            self._movers |= game.movers
        if (known := folder.fingerprints) is None:
            if board.finished:
                return
            games = board.counted // len(schedule.tables)
            report = f", or --games {games} for its report" if games else ""
            raise AzulError(
                f"{folder.path} does not say which engine and bots played it, so it cannot be "
                f"added to; use another folder{report}"
            )
        # Each game is checked too. This comes sooner, and keeps an old result from a new bot.
        self._ledger, local = Ledger(known), self._scheduler is None
        for name, entrant in zip(schedule.names, self._setup.entrants, strict=True):
            files = as_they_are_now(known.get(name, {})) if local else {}
            self._ledger.check(name, files | entrant.fingerprint)
        if local and not board.finished:
            self._ledger.check(ENGINE, of_engine())

    def play(self, on_game: Callable[[PlayedGame], object]) -> None:
        """Play what is left. A game is stored before it is counted or announced."""
        board, setup = self.board, self._setup
        if board.finished:
            return
        unplayed = board.unplayed()
        bots = [agent for agent, entrant in enumerate(setup.entrants) if not entrant.built_in]
        probation = Probation(setup.schedule, bots, unplayed, self._movers)
        if self._scheduler is None:
            workers = min(self._workers, board.total - board.played)
            games = play_games(setup, itertools.chain(*unplayed), workers)
        else:
            games = play_remotely(setup, unplayed, self._scheduler)
        with closing(games):
            for game in itertools.chain.from_iterable(map(probation.admit, games)):
                news = self._ledger.admit(game.loaded)
                if self._folder:
                    if news:
                        self._folder.store_fingerprints(self._ledger.known)
                    self._folder.add(game)
                board.add(game)
                on_game(game)
                if board.finished:
                    break


def match(
    *agents: str | Agent | Callable[..., Any],
    games: int | None = None,
    limit: Limit | None = None,
    rules: Rules | None = None,
    start: State | Sequence[State] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    sprt: Sprt | bool | None = None,
    out: str | os.PathLike[str] | None = None,
    timeout: float | None = None,
    on_game: Callable[[Record], object] | None = None,
    scheduler: "str | Client | None" = None,
) -> MatchResult:
    """Play agents against each other, each deal from every seat. Three or more make a round robin.

    ``games`` is for each table: 100 by default, or at most 100,000 with ``sprt``. ``limit`` is for
    each move, 0.1 seconds by default. ``out`` is a folder that keeps the games; the same call
    resumes from it. A user's bot forfeits a game when a move takes over ``timeout`` seconds.
    With ``scheduler``, a Dask scheduler's address or a client, its cluster plays the games.
    With ``start``, the deals begin from that position, or from several in turn.
    """
    with Match(
        agents,
        games=games,
        limit=limit,
        rules=rules,
        seed=seed,
        workers=workers,
        sprt=sprt,
        out=out,
        timeout=timeout,
        scheduler=scheduler,
        start=start,
    ) as contest:
        contest.play(lambda game: on_game and on_game(Record.from_json(game.line)))
        return contest.board.result()


def _checked_starts(rules: Rules | None, start: object) -> tuple[Rules, tuple[State, ...]]:
    if start is None:
        return checked_rules(Rules() if rules is None else rules), ()
    starts = checked_states("start", start, MAX_STARTS)
    own = starts[0].rules
    if rules is not None and checked_rules(rules) != own:
        raise AzulError(f"the rules are {rules}, but the start is for {own}")
    if any(state.is_over for state in starts):
        raise AzulError("a start position is a finished game, so there is nothing to play")
    return own, tuple(starts)


def _checked_sprt(sprt: object, agents: int) -> Sprt | None:
    if sprt is None or sprt is False:
        return None
    if sprt is not True and not isinstance(sprt, Sprt):
        raise AzulError(f"sprt must be True or a Sprt, such as Sprt(0, 10), not {shown(sprt)}")
    if agents != 2:
        raise AzulError(f"a sequential test compares two agents, not {agents}")
    return sprt if isinstance(sprt, Sprt) else Sprt()


def _checked_timeout(timeout: object) -> float | None:
    if timeout is None:
        return None
    if not isinstance(timeout, int | float) or not 0 < timeout <= MAX_SECONDS:
        raise AzulError(
            f"timeout must be over 0 and at most {MAX_SECONDS:,} seconds, not {shown(timeout)}"
        )
    return float(timeout)
