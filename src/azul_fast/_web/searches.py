"""A few worker processes, and the limits on what they run."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from .._base.children import python_command
from . import worker

MAX_SEARCHES = 3
QUEUE_SECONDS = 3.0
JOB_SECONDS = 300.0

_END = b"\n"
_CANCEL_SECONDS = 2.0  # then the worker is killed
_MAX_LINE = 1 << 24

Process = asyncio.subprocess.Process


class SearchError(Exception):
    """A search could not be run to its end. The message is for the page."""


class Searches:
    """Runs at most ``MAX_SEARCHES`` jobs at once. Cancelling ``run`` stops its search."""

    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(MAX_SEARCHES)
        self._idle: list[Process] = []
        self._all: set[Process] = set()
        self._chores: set[asyncio.Task[None]] = set()
        self.running = 0

    async def warm_up(self) -> None:
        self._idle.append(await self._start())

    async def run(
        self, kind: str, arguments: dict[str, Any], emit: Callable[[bytes], Awaitable[None]]
    ) -> None:
        """Pass each line of a job to ``emit``."""
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._slots.acquire()
        except TimeoutError:
            raise SearchError(
                f"the engine is busy with {MAX_SEARCHES} other searches; "
                "close another page of the board, or try again"
            ) from None
        self.running += 1
        # Shielded, so that a worker that is still starting is kept for the next job.
        sent = asyncio.create_task(self._submit(kind, arguments))
        finished = False
        try:
            async with asyncio.timeout(JOB_SECONDS):
                process = await asyncio.shield(sent)
                while (line := await _read(process)) != _END:
                    await emit(line)
            finished = True
        except TimeoutError:
            raise SearchError(f"the search passed the limit of {JOB_SECONDS:g} seconds") from None
        finally:
            chore = asyncio.create_task(self._take_back(sent, finished))
            self._chores.add(chore)
            chore.add_done_callback(self._chores.discard)

    async def close(self) -> None:
        await asyncio.gather(*self._chores)
        for process in list(self._all):
            await self._kill(process)

    async def _start(self) -> Process:
        process = await asyncio.create_subprocess_exec(
            *python_command(worker.__name__),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            start_new_session=True,
            limit=_MAX_LINE,
        )
        self._all.add(process)
        await _read(process)  # from here on it answers CANCEL
        return process

    async def _submit(self, kind: str, arguments: dict[str, Any]) -> Process:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await self._start()
        assert process.stdin is not None
        process.stdin.write(json.dumps([kind, arguments]).encode() + b"\n")
        return process

    async def _take_back(self, sent: asyncio.Task[Process], finished: bool) -> None:
        try:
            with suppress(SearchError, OSError):
                process = await sent
                if finished or await _cancel(process):
                    self._idle.append(process)
                else:
                    await self._kill(process)
        finally:
            self.running -= 1
            self._slots.release()

    async def _kill(self, process: Process) -> None:
        self._all.discard(process)
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate(b"")


async def _read(process: Process) -> bytes:
    assert process.stdout is not None
    line = await process.stdout.readline()
    if not line.endswith(_END):
        raise SearchError("the engine stopped unexpectedly; try again")
    return line


async def _cancel(process: Process) -> bool:
    """Stop a worker's job, and say whether the worker is fit for another."""
    with suppress(TimeoutError, SearchError, ProcessLookupError):
        async with asyncio.timeout(_CANCEL_SECONDS):
            while True:
                process.send_signal(worker.CANCEL)
                with suppress(TimeoutError):
                    async with asyncio.timeout(0.02):
                        if await _read(process) == _END:
                            return True
    return False
