"""Running a search for the page, on a thread: the core releases the GIL while it searches."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from typing import Any

from fastapi import Response
from starlette.types import Receive, Scope, Send

from .. import _core
from .._base.errors import AzulError

MAX_SEARCHES = 3
QUEUE_SECONDS = 3.0
JOB_SECONDS = 300.0

Report = Callable[[bytes], None]  # takes a JSON object


class Search(Response):
    """Streams a job's reports, a line each, and interrupts it as soon as the page goes."""

    def __init__(self, slots: asyncio.Semaphore, job: Callable[..., None], *arguments: Any) -> None:
        super().__init__()
        self._slots, self._job, self._arguments = slots, job, arguments
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()  # an empty one ends them

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async with asyncio.TaskGroup() as group:
            gone = group.create_task(_gone(receive))
            group.create_task(self._run(gone.done))
            while line := await self._lines.get():
                await send({"type": "http.response.body", "body": line, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
            gone.cancel()

    async def _run(self, is_gone: Callable[[], bool]) -> None:
        loop = asyncio.get_running_loop()

        def poll() -> None:
            if is_gone():
                raise AzulError("the page has gone")
            if time.monotonic() > deadline:
                raise AzulError(f"the search passed the limit of {JOB_SECONDS:g} seconds")

        def report(message: bytes) -> None:
            poll()
            loop.call_soon_threadsafe(self._lines.put_nowait, message + b"\n")

        _core.POLL.set(poll)  # for this task, and so for its thread
        try:
            async with asyncio.timeout(QUEUE_SECONDS) as waiting, self._slots:
                waiting.reschedule(None)
                deadline = time.monotonic() + JOB_SECONDS
                await asyncio.to_thread(self._job, report, *self._arguments)
        except Exception as error:
            self._lines.put_nowait(json.dumps({"error": _cause(error)}).encode() + b"\n")
        self._lines.put_nowait(b"")


def _cause(error: Exception) -> str:
    if isinstance(error, AzulError):
        return str(error)
    if isinstance(error, TimeoutError):
        return (
            f"the engine is busy with {MAX_SEARCHES} other searches; "
            "close another page of the board, or try again"
        )
    logging.getLogger(__name__).error("a search failed", exc_info=error)
    return "the engine stopped unexpectedly; try again"


async def _gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
