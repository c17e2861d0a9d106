"""Showing an adaptive cluster the work that has not been sent yet."""

import math
from typing import Any

# Dask's defaults: what it expects of a task that it has never run, and how much waiting work
# makes it ask for a thread.
_TASK_SECONDS = 0.5
_SECONDS_A_THREAD = 5.0
_GROWTH = 2  # at a time, since more workers may not help


class Demand:
    """Empty tasks that stand for unsent work. They need a resource that no worker has.

    A cluster grows by the tasks that wait, and we keep too few real ones out for that.
    """

    def __init__(self, client: Any) -> None:
        self._client = client
        self._tasks: list[Any] = []

    def show(self, seconds: float, threads: int) -> None:
        """``seconds`` is how long one thread would take, and ``threads`` how many there are."""
        seconds = min(seconds, _GROWTH * threads * _SECONDS_A_THREAD)
        self._keep(math.ceil(seconds / _TASK_SECONDS))

    def ask_for_one(self) -> None:
        self._keep(1)

    def close(self) -> None:
        self._keep(0)

    def _keep(self, count: int) -> None:
        while len(self._tasks) > count:
            self._tasks.pop().release()
        if missing := count - len(self._tasks):
            self._tasks += self._client.map(
                int, range(missing), pure=False, resources={"azul-fast-unsent-work": 1}
            )
