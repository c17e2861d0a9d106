"""Playing many whole games in the core."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Final, Literal, cast

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._base.checks import seed_or_random, shown, thread_count, whole_number
from .._base.errors import AzulError, IllegalActionError
from .._cluster.cluster import Cluster, open_cluster
from .._game.events import is_reference
from .._game.records import Record
from .._game.rules import Rules
from .logs import packed_logs, unpacked_logs
from .policies import Policy, checked_policy

if TYPE_CHECKING:
    from distributed import Client

MAX_GAMES_IN_MEMORY = 100_000_000  # 1.6 GB of arrays with four players
MAX_GAME_INDEX = 2**63 - 1
THREADS_OR_SCHEDULER = "give either threads or a scheduler: a cluster uses all its threads"

# A batch's arrays with a row a game, and its sums over the games.
GAME_ARRAYS: Final = ("scores", "won", "rounds", "moves", "end_reasons")
TOTALS: Final = ("score_counts", "winner_counts", "end_counts", "total_rounds", "total_moves")

Detail = Literal["totals", "arrays", "events"]
"""What a caller needs of each batch. Each includes the one before."""

# A batch is sized to take about this long, within a cap that bounds its memory.
_BATCH_SECONDS = 0.1
_FIRST_BATCH = 256
_MAX_BATCH = 1 << 20
_MAX_BATCH_WITH_EVENTS = 1 << 11


@dataclass(frozen=True)
class Plan:
    """Checked arguments for a run. They fix every game in it."""

    start: _core.State
    games: int
    policy: Policy
    seed: int
    threads: int
    first_game: int

    @staticmethod
    def checked(
        start: object,
        games: object,
        policy: object,
        seed: object,
        threads: object,
        first_game: object,
    ) -> "Plan":
        if is_reference(start):
            raise AzulError(
                "simulate runs on the core, not on the reference engine; "
                "pass azul_fast.Rules(...) or azul_fast.parse_position(str(state))"
            )
        if isinstance(start, Rules):
            start = start.initial_state()
        if not isinstance(start, _core.State):
            raise AzulError(f"simulate starts from Rules or a State, not {shown(start)}")
        if start.is_over:
            raise IllegalActionError("the game is over, so there is nothing to simulate")
        count = whole_number("games", games, 1, MAX_GAME_INDEX)
        return Plan(
            start,
            count,
            checked_policy(policy, start.rules.players),
            seed_or_random(seed),
            thread_count(threads),
            whole_number("first_game", first_game, 0, MAX_GAME_INDEX - count),
        )

    @property
    def start_text(self) -> str | None:
        """The ``start`` of these games' records."""
        return None if self.start == self.start.rules.initial_state() else str(self.start)

    @property
    def least_batch(self) -> int:
        return self.threads if self.policy.searches else _FIRST_BATCH

    def play(self, offset: int, games: int, *, events: bool = False) -> "_core.Batch":
        return _core.simulate(
            self.start,
            games,
            self.policy.native(self.start.rules),
            self.seed,
            self.first_game + offset,
            self.threads,
            events,
        )

    def batches(
        self,
        detail: Detail = "arrays",
        cluster: Cluster | None = None,
        stopped: Callable[[], bool] = bool,
    ) -> Generator["_core.Batch", None, None]:
        """Play the games in order, in batches that are quick and small, until ``stopped``."""
        events = detail == "events"
        largest = _MAX_BATCH_WITH_EVENTS if events else _MAX_BATCH
        if cluster:
            self.policy.require_name()
            yield from cluster.map(
                partial(_play_chunk, replace(self, threads=1), detail),
                range(self.games),
                smallest=self.least_batch,
                largest=self.games if detail == "totals" else largest,
                stopped=stopped,
            )
            return
        done, size = 0, self.least_batch
        while done < self.games:
            size = min(size, self.games - done)
            began = time.perf_counter()
            batch = self.play(done, size, events=events)
            done += size
            if time.perf_counter() - began < _BATCH_SECONDS / 2:
                size = min(2 * size, largest)
            yield batch
            if stopped():
                return


def _play_chunk(plan: Plan, detail: Detail, games: range) -> "_core.Batch":
    """A cluster's task. Where only totals are wanted, the arrays come back without rows."""
    if detail != "totals":
        return plan.play(games.start, len(games), events=detail == "events")
    total: Any = None
    for first in games[::_MAX_BATCH]:
        batch = plan.play(first, min(_MAX_BATCH, games.stop - first))
        if total is None:
            total = batch | {name: batch[name][:0] for name in GAME_ARRAYS}
        else:
            total |= {name: total[name] + batch[name] for name in TOTALS}
    return cast("_core.Batch", total)


def _gathered(plan: Plan, cluster: Cluster | None) -> dict[str, Any]:
    """A simulation's arrays, and for a search its logs."""
    searches = plan.policy.searches
    if not cluster and not searches:
        whole = plan.play(0, plan.games)
        return {name: whole[name] for name in GAME_ARRAYS}
    arrays: dict[str, NDArray[Any]] = {}
    done, logs = 0, []
    with closing(plan.batches("events" if searches else "arrays", cluster)) as batches:
        for batch in batches:
            logs += batch["events"]
            for name in GAME_ARRAYS:
                rows = batch[name]
                if not done:
                    arrays[name] = np.empty((plan.games, *rows.shape[1:]), rows.dtype)
                arrays[name][done : done + len(rows)] = rows
            done += len(batch["rounds"])
    return arrays | {"_logs": packed_logs(logs) if searches else None}


@dataclass(frozen=True, eq=False, repr=False)
class Simulation:
    """The results of ``simulate``. Row ``i`` of each array is game ``first_game + i``."""

    scores: NDArray[np.int16]
    """Final scores, games x players."""
    won: NDArray[np.bool_]
    """Games x players. A shared win is true for each winner."""
    rounds: NDArray[np.uint8]
    """The round in which each game ended."""
    moves: NDArray[np.int16]
    """Moves played from the start position, wall placements included."""
    end_reasons: NDArray[np.uint8]
    """Indexes into ``END_REASONS``."""
    cpu: str
    """The instruction set in use, or those of a cluster's workers."""
    _plan: Plan = field(kw_only=True)
    _logs: bytes | None = field(default=None, kw_only=True)
    """The games' events, compressed, where playing them again would be slow or might differ."""

    @property
    def start(self) -> _core.State:
        return self._plan.start

    @property
    def games(self) -> int:
        return self._plan.games

    @property
    def policy(self) -> str:
        """Its name, or the seats' with commas between."""
        return self._plan.policy.name

    @property
    def seed(self) -> int:
        """The seed given, or else the one that was drawn."""
        return self._plan.seed

    @property
    def first_game(self) -> int:
        return self._plan.first_game

    def records(self) -> Iterator[Record]:
        """Yield each game move by move. Quick games are played again, a batch at a time."""
        rules, start = self.start.rules, self._plan.start_text
        for events, scores in zip(self._events(), self.scores, strict=True):
            yield Record(
                rules.variant,
                rules.players,
                events.splitlines(),
                start=start,
                scores=scores.tolist(),
            )

    def _events(self) -> Iterator[str]:
        if self._logs is not None:
            return unpacked_logs(self._logs)
        return (log for batch in self._plan.batches("events") for log in batch["events"])

    def __getstate__(self) -> dict[str, Any]:
        """The plan as plain values, so that a pickle names nothing private."""
        self._plan.policy.require_name()
        plan, logs = SimpleNamespace(**vars(self._plan) | {"policy": self.policy}), self._logs
        if logs is None and self._plan.policy.is_learned:
            logs = packed_logs(self._events())
        return vars(self) | {"_plan": plan, "_logs": logs}

    def __setstate__(self, stored: dict[str, Any]) -> None:
        vars(self).update(stored, _plan=Plan.checked(**vars(stored["_plan"])))

    def __len__(self) -> int:
        return self.games

    def __repr__(self) -> str:
        rules = self.start.rules
        return (
            f"<Simulation of {self.games:,} {self.policy} games: "
            f"{rules.variant}, {rules.players} players, seed {self.seed}>"
        )


def simulate(
    rules_or_state: Rules | _core.State,
    games: int,
    policy: object = "random",
    seed: int | None = None,
    threads: int = 1,
    first_game: int = 0,
    *,
    scheduler: "str | Client | None" = None,
) -> Simulation:
    """Play whole games from the beginning or from a position, by one ``policy`` or one a seat.

    A game depends on the seed and its index alone, not on threads, batches or the processor.
    With ``scheduler``, a Dask scheduler's address or a client, its cluster plays the games.
    """
    plan = Plan.checked(rules_or_state, games, policy, seed, threads, first_game)
    advice = "play them in batches, with one seed and first_game="
    if plan.games > MAX_GAMES_IN_MEMORY:
        raise AzulError(
            f"one call holds the results of at most {MAX_GAMES_IN_MEMORY:,} games, "
            f"not {plan.games:,}; {advice}"
        )
    if scheduler is not None and plan.threads != 1:
        raise AzulError(THREADS_OR_SCHEDULER)
    with open_cluster(scheduler) as cluster:
        try:
            arrays = _gathered(plan, cluster)
        except MemoryError:
            raise AzulError(f"not enough memory for {plan.games:,} games; {advice}") from None
        cpu = cluster.roster.cpu if cluster else _core.cpu()
    return Simulation(**arrays, cpu=cpu, _plan=plan)
