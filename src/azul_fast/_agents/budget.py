"""One limit, shared among the searches that make one decision."""

import time

from .._limit import Limit


class Budget:
    """The clock starts when it is made, so time spent in Python counts too."""

    def __init__(self, limit: Limit) -> None:
        self.limit = limit
        self.nodes_spent = 0
        self._began = time.perf_counter()

    @property
    def seconds_spent(self) -> float:
        return time.perf_counter() - self._began

    @property
    def exhausted(self) -> bool:
        return 0 in self.left()

    def left(self, share: float = 1.0) -> tuple[float | None, int | None]:
        """A share of the seconds and of the nodes that remain."""
        seconds, nodes = self.limit.seconds, self.limit.nodes
        return (
            None if seconds is None else max(seconds - self.seconds_spent, 0.0) * share,
            None if nodes is None else int(max(nodes - self.nodes_spent, 0) * share),
        )
