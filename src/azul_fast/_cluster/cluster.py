"""Mapping a job over numbered games on a cluster.

A game depends on its number alone, so chunks can be cut to any size and played anywhere, any
number of times. Each chunk's result is taken once, in order.
"""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

from .._base.errors import AzulError
from .._base.stopwatch import Stopwatch
from .calls import Reply, packed, runner, unpacked
from .connection import connected
from .demand import Demand
from .roster import Roster

FIRST_WORKER_SECONDS = 5.0
NEW_WORKER_SECONDS = 60.0  # once every worker has gone
MANAGED_WORKER_SECONDS = 600.0  # where a cluster manager starts them, perhaps through a queue

# Dask cannot stop a task that has begun, so chunks are short. They lengthen on a large cluster,
# to keep to the rate at which one client can send and collect them.
_CHUNK_SECONDS = 0.5
_CHUNKS_A_SECOND = 50
_CHUNK_GROWTH = 8
_CHUNKS_A_THREAD = 3  # sent, and not yet collected
_POLL_SECONDS = 0.2
_ROSTER_SECONDS = 1.0
_FIRST_FETCH_SECONDS = 1.0
_FAREWELL_SECONDS = 2.0

_Games = TypeVar("_Games", bound=Sequence[int])
_Result = TypeVar("_Result")


@contextmanager
def open_cluster(scheduler: object) -> Iterator["Cluster | None"]:
    """Yield the cluster at an address or behind a client, or ``None`` for ``None``."""
    if scheduler is None:
        yield None
        return
    with connected(scheduler) as client:
        yield Cluster(client)


class Cluster:
    """A cluster that has at least one worker, and none of another version."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._address = client.scheduler.address
        self._fetch_seconds = _FIRST_FETCH_SECONDS
        self.roster = Roster(client)
        with self._reporting():
            self._await_workers(FIRST_WORKER_SECONDS, "has no workers")

    def map(
        self,
        job: Callable[[_Games], _Result],
        games: _Games,
        *,
        smallest: int = 1,
        largest: int,
        cores: int = 0,
        stopped: Callable[[], bool] = bool,
    ) -> Generator[_Result, None, None]:
        """Yield ``job`` of each chunk of ``games``. Closing the generator cancels the rest.

        ``job`` must pickle. ``cores`` is how many a task must have to itself, if it is timed.
        """
        pending: deque[tuple[Any, int]] = deque()  # futures, with their numbers of games
        task, sent, size = runner(), 0, smallest
        demand, game_seconds, waited = Demand(self._client), 0.0, False
        try:
            while (pending or sent < len(games)) and not stopped():
                with self._reporting():
                    if time.monotonic() - self.roster.updated > _ROSTER_SECONDS:
                        self._await_workers(NEW_WORKER_SECONDS, "lost all its workers", stopped)
                        # If every result lay ready, we are the slow part, and need no more workers.
                        unsent = (len(games) - sent) * game_seconds if waited else 0
                        demand.show(unsent, self.roster.threads)
                        waited = False
                    self.roster.require_cores(cores)
                    threads = self.roster.threads
                    while sent < len(games) and len(pending) < _CHUNKS_A_THREAD * threads:
                        share = (len(games) - sent) // (2 * threads)  # so that all end together
                        chunk = games[sent : sent + max(min(size, share), smallest)]
                        future = self._client.submit(
                            task, packed(job, chunk), pure=False, retries=1, fifo_timeout="0 ms"
                        )
                        pending.append((future, len(chunk)))
                        sent += len(chunk)
                    if not pending:
                        continue
                    waited |= not pending[0][0].done()
                    if (reply := self._reply(pending[0][0])) is None:
                        continue
                result, seconds = unpacked(reply)
                future, count = pending.popleft()
                future.release()
                game_seconds = seconds / count
                wanted = max(_CHUNK_SECONDS, threads / _CHUNKS_A_SECOND)
                size = min(int(count * wanted / max(seconds, wanted / _CHUNK_GROWTH)), largest)
                yield result
        finally:
            demand.close()
            if pending and self._client.status == "running":
                with suppress(OSError):
                    self._client.cancel([future for future, _ in pending])

    def tell_workers(self, function: Callable[..., object], *arguments: object) -> None:
        """Make a quick call on every worker that can be reached."""
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(
                    runner(),
                    packed(function, *arguments),
                    on_error="ignore",
                    callback_timeout=_FAREWELL_SECONDS,
                )

    def _await_workers(
        self, patience: float, trouble: str, stopped: Callable[[], bool] = bool
    ) -> None:
        self.roster.update()
        if self.roster.threads:
            return
        if self._client.get_metadata("cluster-manager-info", None):
            patience = MANAGED_WORKER_SECONDS
        watch = Stopwatch()
        with closing(Demand(self._client)) as demand, watch.ticking():
            demand.ask_for_one()
            while not self.roster.threads and not stopped():
                if watch.read() > patience:
                    raise AzulError(
                        f"the Dask scheduler at {self._address} {trouble}, and none came within "
                        f"{patience:g} seconds; start some with: dask worker {self._address}"
                    )
                time.sleep(_POLL_SECONDS)
                self.roster.update()

    def _reply(self, future: Any) -> Reply | None:
        """``None`` if it is not ready, or was lost with its worker and is being played again."""
        from distributed import KilledWorker

        try:
            error = future.exception(timeout=_POLL_SECONDS)
            if error is None:
                return self._fetched(future)
        except TimeoutError:
            return None
        except (RuntimeError, KilledWorker) as failure:
            error = failure
        self.roster.update()  # names a worker that has just joined, and is unfit
        if isinstance(error, KilledWorker):
            raise AzulError(
                f"Dask workers keep dying on the same games, last {error.last_worker.address}; "
                "see their logs"
            )
        raise AzulError(f"a task failed on the Dask cluster: {error}")

    def _fetched(self, future: Any) -> Reply | None:
        """Dask waits for a result that is lost at this point, even with no worker left."""
        try:
            reply: Reply = future.result(timeout=self._fetch_seconds)
        except TimeoutError:
            if future.done():  # not lost, so the network is slow
                self._fetch_seconds *= 2
            return None
        return reply

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Turn the many ways in which a client fails without its scheduler into one error."""
        try:
            yield
        except Exception as error:
            running = self._client.status == "running"
            if running and isinstance(error, CancelledError):
                trouble = "cancelled the work, or was restarted"
            elif isinstance(error, OSError) or not running:
                trouble = "has stopped answering"
            else:
                raise
            raise AzulError(f"the Dask scheduler at {self._address} {trouble}") from None
