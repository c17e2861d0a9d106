"""The board's server, on loopback."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from .._base.errors import AzulError
from .app import make_app

_HOST = "127.0.0.1"


class Server(uvicorn.Server):
    """Takes its port at once, and calls ``ready`` with its address once it answers."""

    def __init__(self, port: int, ready: Callable[[str], None]) -> None:
        # Uvicorn's own logging set-up would close every other handler in the process.
        config = uvicorn.Config(
            make_app(),
            log_config=None,
            log_level="warning",
            ws="none",
            lifespan="off",
            loop="asyncio",
        )
        super().__init__(config)
        self._ready = ready
        self._socket = _listen(port)
        self.url = f"http://{_HOST}:{self._socket.getsockname()[1]}/"

    def serve_until_stopped(self) -> None:
        with self._socket:
            self.run([self._socket])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready(self.url)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn would wait for every search. Hanging up cancels them.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _listen(port: int) -> socket.socket:
    # Only with the protocol named does asyncio turn off Nagle's algorithm, which costs 40 ms.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((_HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        cause = (
            f"it is in use, perhaps by a board that is already at http://{_HOST}:{port}/"
            if error.errno == errno.EADDRINUSE
            else str(error.strerror).lower()
        )
        raise AzulError(
            f"cannot listen on port {port}: {cause}; choose another with --port, "
            "or any free one with --port 0"
        ) from None
    return listener
