"""Which workers a cluster has, and whether they are fit for the work."""

import importlib.metadata
import math
import platform
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._base.checks import allowed_cores
from .._base.errors import AzulError
from .calls import packed, runner, unpacked
from .connection import ANSWER_SECONDS, require_our_dask


@dataclass(frozen=True)
class _Machine:
    host: str
    cores: frozenset[int]  # those that the worker may run on
    container: str | None  # the control group whose quota limits it
    quota: float
    cpu: str


def _machine() -> _Machine:
    import proclimits  # slow to import

    limits = proclimits.describe()
    container = limits.cpu_limit_level if limits.cpu_limit else None
    quota = limits.cpu_limit or math.inf
    return _Machine(socket.gethostname(), allowed_cores(), container, quota, _core.cpu())


class Roster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads: dict[str, int] = {}  # by address, of the workers that are there and checked
        self._machines: dict[str, _Machine] = {}  # by address, of every worker ever checked
        self.most_threads = 0
        self.updated = 0.0

    @property
    def threads(self) -> int:
        return sum(self._threads.values())

    @property
    def cpu(self) -> str:
        """The workers' instruction sets."""
        return ", ".join(sorted({machine.cpu for machine in self._machines.values()}))

    def update(self) -> None:
        """Ask the scheduler for its workers, and check the new ones."""
        threads = self._client.nthreads(callback_timeout=ANSWER_SECONDS)
        if new := [address for address in threads if address not in self._machines]:
            self._check(new)
        self._threads = {key: count for key, count in threads.items() if key in self._machines}
        self.most_threads = max(self.most_threads, self.threads)
        self.updated = time.monotonic()

    def require_cores(self, each: int) -> None:
        """Refuse a machine that lacks ``each`` cores for every task that it may run at once."""
        groups: dict[tuple[str, str | None], list[str]] = {}  # each host, and each container in it
        for address in self._threads:
            machine = self._machines[address]
            for container in {None, machine.container}:
                groups.setdefault((machine.host, container), []).append(address)
        for (host, container), workers in groups.items():
            tasks = sum(self._threads[address] for address in workers)
            machines = [self._machines[address] for address in workers]
            cores: float = len({core for machine in machines for core in machine.cores})
            if container is not None:
                cores = min(cores, machines[0].quota)
            if tasks * each > cores:
                raise AzulError(
                    f"timed games would share cores: the Dask workers on {host} play {tasks} at "
                    f"once, which takes {tasks * each} cores, and they have {cores:g}; start them "
                    "with fewer threads (--nthreads), or limit moves by nodes alone"
                )

    def _check(self, workers: list[str]) -> None:
        # First, because the runner is bytecode, which another Python cannot run.
        pythons = self._ask(workers, platform.python_version)
        for address, python in pythons.items():
            if python.split(".")[:2] != platform.python_version().split(".")[:2]:
                raise AzulError(
                    f"the Dask worker {address} runs Python {python}, "
                    f"but this is {platform.python_version()}; use the same on both"
                )
        dasks = self._ask(list(pythons), importlib.metadata.version, "distributed")
        for address, version in dasks.items():
            require_our_dask(f"worker {address}", version)
        for address, reply in self._ask(list(dasks), runner(), packed(_machine)).items():
            self._machines[address] = unpacked(reply)[0]

    def _ask(
        self, workers: list[str], function: Callable[..., object], *arguments: object
    ) -> dict[str, Any]:
        """Answers by address. A worker that gives none may have just died, and is left out."""
        try:
            answers: dict[str, Any] = self._client.run(
                function,
                *arguments,
                workers=workers,
                on_error="return",
                callback_timeout=ANSWER_SECONDS,
            )
        except TimeoutError:
            return {}
        for address, answer in answers.items():
            if isinstance(answer, Exception) and not isinstance(answer, OSError):
                raise AzulError(f"the Dask worker {address} cannot run azul-fast: {answer}")
        return {key: answer for key, answer in answers.items() if not isinstance(answer, OSError)}
