"""Playing games on a cluster.

A Dask worker's tasks are threads of one process, so a task hands its games to a process like those
of a local match. The process is kept for its thread's next task, with its bots loaded.
"""

import math
import threading
import time
import uuid
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial

from .._base.children import Child
from .._cluster.cluster import open_cluster
from .games import PlayedGame
from .referee import Setup
from .workers import dismiss, hear, start_worker, tell

_MAX_CHUNK = 256
_IDLE_SECONDS = 60.0  # after which processes end, in case their match could not say that it is over


def play_remotely(
    setup: Setup, stretches: Iterable[Sequence[int]], scheduler: object
) -> Generator[PlayedGame, None, None]:
    """Yield games in order. Closing the generator ends the processes on the workers."""
    own_seconds = [entrant.search.seconds for entrant in setup.entrants if entrant.search]
    timed = {setup.schedule.limit.seconds, *own_seconds} != {None}
    cores = max(entrant.threads for entrant in setup.entrants) if timed else 0
    with open_cluster(scheduler) as cluster:
        assert cluster is not None
        job = partial(_play, match := uuid.uuid4().hex, setup)
        try:
            for games in stretches:
                with closing(cluster.map(job, games, largest=_MAX_CHUNK, cores=cores)) as chunks:
                    for chunk in chunks:
                        yield from chunk
        finally:
            cluster.tell_workers(_end, match)


class _Pool:
    """A match's processes on one Dask worker: one for each thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._children: dict[int, Child] = {}
        self._free_since = {0: time.monotonic()}  # by thread; infinite while it has a task
        self._over = False

    def play(self, setup: Setup, games: Sequence[int]) -> list[PlayedGame]:
        thread, played = threading.get_ident(), []
        with self._lock:
            if self._over:  # a cancelled task may yet begin
                return []
            kept = self._children.get(thread)
            child = self._children[thread] = kept or start_worker()
            self._free_since[thread] = math.inf
        try:
            for message in games if kept else [setup, *games]:
                tell(child, message)
                played.append(hear(child))
        except Exception:
            with self._lock:
                if self._over:
                    return []
                dismiss([self._children.pop(thread)])
            raise
        finally:
            self._free_since[thread] = time.monotonic()
        return list(filter(None, played))

    def end(self) -> None:
        with self._lock:
            self._over = True
            dismiss(list(self._children.values()))

    def expire(self, match: str) -> None:
        while time.monotonic() < max(self._free_since.values()) + _IDLE_SECONDS:
            time.sleep(_IDLE_SECONDS / 4)
        del _POOLS[match]
        with self._lock:  # a task that slipped in fails, and Dask tries it again
            dismiss(list(self._children.values()))


_POOLS: dict[str, _Pool] = {}


def _pool(match: str) -> _Pool:
    pool = _POOLS.setdefault(match, new := _Pool())
    if pool is new:
        threading.Thread(target=pool.expire, args=(match,), daemon=True).start()
    return pool


def _play(match: str, setup: Setup, games: Sequence[int]) -> list[PlayedGame]:
    return _pool(match).play(setup, games)


def _end(match: str) -> None:
    """This runs on the worker's event loop, so it leaves the waiting to another thread."""
    threading.Thread(target=_pool(match).end, daemon=True).start()
