"""Answers to the page: one JSON object, or a search's objects a line at a time."""

import asyncio
import json
from typing import Any

from fastapi import Response
from starlette.types import Receive, Scope, Send

from .searches import SearchError, Searches


def answer(fields: dict[str, Any], status: int = 200) -> Response:
    """ASCII, because a name in a record may hold half a surrogate pair."""
    return Response(json.dumps(fields), status, media_type="application/json")


class SearchResponse(Response):
    """Streams a job, and cancels it as soon as the page goes."""

    def __init__(self, searches: Searches, kind: str, arguments: dict[str, Any]) -> None:
        super().__init__()
        self._searches, self._kind, self._arguments = searches, kind, arguments

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async with asyncio.TaskGroup() as group:
            tasks = group.create_task(self._stream(send)), group.create_task(_gone(receive))
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()

    async def _stream(self, send: Send) -> None:
        async def emit(line: bytes) -> None:
            await send({"type": "http.response.body", "body": line, "more_body": True})

        try:
            await self._searches.run(self._kind, self._arguments, emit)
        except SearchError as error:
            await emit(json.dumps({"error": str(error)}).encode() + b"\n")
        await send({"type": "http.response.body", "body": b""})


async def _gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
