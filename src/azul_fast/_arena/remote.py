"""Playing games on a cluster.

A Dask worker's tasks are threads of one process, so a task hands its games to a referee process
like those of a local match. The process is kept for the match's next task, with its bots loaded.
"""

import threading
import uuid
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial

from .._base.children import Child
from .._cluster.cluster import open_cluster
from .games import PlayedGame
from .referee import Setup
from .workers import dismiss, hear, start_worker, tell

_MAX_CHUNK = 256
_IDLE_SECONDS = 60.0  # after which a process ends, in case its match could not say that it is over


def play_remotely(
    setup: Setup, stretches: Iterable[Sequence[int]], scheduler: object
) -> Generator[PlayedGame, None, None]:
    """Yield games in order. Closing the generator ends the processes on the workers."""
    entrants, match = setup.entrants, uuid.uuid4().hex
    timed = setup.schedule.limit.seconds is not None or any(one.timed for one in entrants)
    cores = max(one.threads for one in entrants) if timed else 0
    with open_cluster(scheduler) as cluster:
        assert cluster is not None
        job = partial(_play, match, setup)
        try:
            for games in stretches:
                with closing(cluster.map(job, games, largest=_MAX_CHUNK, cores=cores)) as chunks:
                    for chunk in chunks:
                        yield from chunk
        finally:
            cluster.tell_workers(_end, match)


class _Referees:
    """The referee processes of one Dask worker, each with its match."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._busy: dict[Child, str] = {}
        self._idle: dict[Child, tuple[str, threading.Event]] = {}
        self._ended: deque[str] = deque(maxlen=100)  # a cancelled task may yet begin

    def play(self, match: str, setup: Setup, games: Sequence[int]) -> list[PlayedGame]:
        with self._lock:
            if match in self._ended:
                return []
            kept = next((child for child, held in self._idle.items() if held[0] == match), None)
            if kept:
                self._idle.pop(kept)[1].set()
            child = kept or start_worker()
            self._busy[child] = match
        played = []
        try:
            if not kept:
                tell(child, setup)
                hear(child)
            for game in games:
                tell(child, game)
                played.append(hear(child))
        except BaseException:
            dismiss([child])
            with self._lock:
                del self._busy[child]
                if match in self._ended:
                    return []
            raise
        self._keep(child)
        return list(filter(None, played))

    def end(self, match: str) -> None:
        """This runs on the worker's event loop, so it leaves the waiting to other threads."""
        with self._lock:
            self._ended.append(match)
            for child, owner in self._busy.items():
                if owner == match:
                    child.terminate()
            for owner, wanted in self._idle.values():
                if owner == match:
                    wanted.set()

    def _keep(self, child: Child) -> None:
        wanted = threading.Event()
        with self._lock:
            held = self._idle[child] = self._busy.pop(child), wanted
            if held[0] in self._ended:
                wanted.set()

        def expire() -> None:
            wanted.wait(_IDLE_SECONDS)
            with self._lock:
                if self._idle.get(child) is not held:  # a task has taken it
                    return
                del self._idle[child]
            dismiss([child])

        threading.Thread(target=expire, daemon=True).start()


_REFEREES = _Referees()


def _play(match: str, setup: Setup, games: Sequence[int]) -> list[PlayedGame]:
    return _REFEREES.play(match, setup, games)


def _end(match: str) -> None:
    _REFEREES.end(match)
