"""What every request must pass, and what every response has in common."""

import json
import re
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .._core import MAX_REQUEST_BYTES

MAX_BODY = MAX_REQUEST_BYTES

# Any port, so that the board works through a forwarded one.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?")
_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}
_TOO_LARGE = 413, f"the request is too large: the limit is {MAX_BODY >> 20} MB"


def answer(fields: dict[str, Any], status: int = 200) -> Response:
    """ASCII, because a name in a record may hold half a surrogate pair."""
    return Response(json.dumps(fields), status, media_type="application/json")


class Guard:
    """Refuses other sites' requests and large ones, before the application sees them."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = _refusal(Headers(scope=scope))
        body, more = bytearray(), True
        while more and not refusal:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > MAX_BODY:
                refusal = _TOO_LARGE
        if refusal:
            await answer({"error": refusal[1]}, refusal[0])(scope, receive, send_with_headers)
            return

        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)


def _refusal(headers: Headers) -> tuple[int, str] | None:
    host = headers.get("host", "").lower()
    if not _LOOPBACK.fullmatch(host):
        return 403, "the board answers only at 127.0.0.1 and localhost"
    if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        return 403, "the board answers only its own page"
    length = headers.get("content-length", "")
    return _TOO_LARGE if length.isdecimal() and int(length) > MAX_BODY else None
