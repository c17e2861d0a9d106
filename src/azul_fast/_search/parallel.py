"""Many searches at once, on threads: the core releases the GIL while it searches."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import TypeVar

from .. import _core

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_AHEAD = 8  # items for each worker, so that a slow one keeps no other waiting


def in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], workers: int
) -> Generator[_Result, None, None]:
    """Yield each item's result. Closing the generator interrupts the searches that are running."""
    ended = threading.Event()

    def poll() -> None:
        if ended.is_set():
            raise CancelledError

    pool = ThreadPoolExecutor(workers, initializer=_core.POLL.set, initargs=(poll,))
    running: deque[Future[_Result]] = deque()
    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) == _AHEAD * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        ended.set()
        pool.shutdown(cancel_futures=True)
