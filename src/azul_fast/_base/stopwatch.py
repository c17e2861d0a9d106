"""Time that leaves out pauses: SIGSTOP, a frozen container, a suspended machine."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

TICK_SECONDS = 0.1
_LONGEST_GAP = 3 * TICK_SECONDS


class Stopwatch:
    """It must be read every ``TICK_SECONDS``, and takes a much longer gap for a pause."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last = time.perf_counter()
        self._seconds = 0.0

    def read(self) -> float:
        with self._lock:
            now = time.perf_counter()
            self._seconds += min(now - self._last, _LONGEST_GAP)
            self._last = now
            return self._seconds

    @contextmanager
    def ticking(self) -> Iterator[None]:
        """Read it from a thread, for a block that is too busy to."""
        done = threading.Event()

        def tick() -> None:
            while not done.wait(TICK_SECONDS):
                self.read()

        threading.Thread(target=tick, daemon=True).start()
        try:
            yield
        finally:
            done.set()
