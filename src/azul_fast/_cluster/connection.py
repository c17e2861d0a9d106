"""From what a user gives as ``scheduler`` to a connected Dask client."""

import importlib.metadata
import logging
import re
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from .._base.checks import shown
from .._base.errors import AzulError
from .._base.extras import require

if TYPE_CHECKING:
    from distributed import Client

CONNECT_SECONDS = 5.0
ANSWER_SECONDS = 30.0

_ADDRESS = re.compile(
    r"(?:(tcp|tls)://)?([a-z0-9_][a-z0-9_.-]{0,252}|\[[0-9a-f:.]{2,45}\]):([0-9]{1,5})/?"
)
# Through these a client logs, with tracebacks, the troubles that we report or ride out.
_CLIENT_LOGGERS = ("batched", "client", "comm.core", "comm.tcp", "core", "protocol.core", "utils")


def checked_scheduler(scheduler: object) -> "str | Client":
    """A full address, or the user's own client. Nothing is contacted yet."""
    if isinstance(scheduler, str):
        found = _ADDRESS.fullmatch(scheduler.strip().lower())
        if not found or not 0 < int(found[3]) < 2**16:
            raise AzulError(
                f"{shown(scheduler)} is not a Dask scheduler's address; "
                "expected HOST:PORT, tcp://HOST:PORT or tls://HOST:PORT"
            )
        return f"{found[1] or 'tcp'}://{found[2]}:{int(found[3])}"
    require("distributed", extra="cluster")
    from distributed import Client

    if not isinstance(scheduler, Client):
        raise AzulError(
            f"scheduler must be an address or a distributed.Client, not {shown(scheduler)}"
        )
    if scheduler.asynchronous:
        raise AzulError("the Dask client is asynchronous; pass its scheduler's address instead")
    if scheduler.status != "running":
        raise AzulError(f"the Dask client is not connected: it is {scheduler.status}")
    return scheduler


@contextmanager
def connected(scheduler: object) -> Iterator["Client"]:
    """Yield a client. A user's own is left as it is, and ours is closed."""
    address = checked_scheduler(scheduler)
    if not isinstance(address, str):
        _greet(address)
        yield address
        return
    distributed = require("distributed", extra="cluster")
    with _quiet():
        _greet(address)
        try:
            with warnings.catch_warnings():  # the versions that matter are checked, by worker
                warnings.simplefilter("ignore", distributed.versions.VersionMismatchWarning)
                client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ImportError) as error:
            raise _unreachable(address, error) from None
        try:
            yield client
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)


def require_our_dask(peer: str, version: str) -> None:
    """Dask's messages change from release to release, and a mismatch fails in many ways."""
    if version != (ours := importlib.metadata.version("distributed")):
        raise AzulError(
            f"the Dask {peer} runs Dask {version}, but this is {ours}; install the same on both"
        )


def _greet(scheduler: Any) -> None:
    """Ask who is there, since a client waits for ever on a port that accepts and stays silent."""
    import asyncio

    distributed = require("distributed", extra="cluster")
    address = scheduler if isinstance(scheduler, str) else scheduler.scheduler.address

    async def ask(peer: Any) -> tuple[str, str]:
        identity, versions = await peer.identity(), await peer.versions()
        return identity["type"], versions["packages"]["distributed"]

    async def call() -> tuple[str, str]:
        secured = distributed.Security().get_connection_args("client")
        patience = 0.8 * CONNECT_SECONDS  # so that a refusal is reported as one
        async with distributed.rpc(address, timeout=patience, connection_args=secured) as peer:
            return await ask(peer)

    # The caller's thread may have an event loop already, and a name lookup cannot be cancelled.
    thread = ThreadPoolExecutor(1)
    try:
        if isinstance(scheduler, str):
            answer = thread.submit(asyncio.run, asyncio.wait_for(call(), CONNECT_SECONDS))
            kind, version = answer.result(CONNECT_SECONDS + 1)
        else:
            kind, version = scheduler.sync(
                ask, scheduler.scheduler, callback_timeout=ANSWER_SECONDS
            )
    except Exception as error:  # another protocol's bytes fail in many ways
        raise _unreachable(address, error) from None
    finally:
        thread.shutdown(wait=False)
    if kind in ("Worker", "Nanny"):
        raise AzulError(f"{address} is a Dask worker; give its scheduler's address")
    require_our_dask(f"scheduler at {address}", version)


def _unreachable(address: str, error: BaseException) -> AzulError:
    causes: list[BaseException] = [error]
    while cause := causes[-1].__cause__:
        causes.append(cause)
    told = [cause.strerror for cause in causes if isinstance(cause, OSError) and cause.strerror]
    if any("ConnectionRefusedError" in repr(cause) for cause in causes):
        why = "the connection was refused"
    elif told:
        why = told[-1].lower()
    elif any(isinstance(cause, TimeoutError) for cause in causes):
        why = f"no answer within {CONNECT_SECONDS:g} seconds"
    elif address.startswith("tls:"):
        why = "TLS failed; check the certificates in Dask's configuration"
    else:
        why = "what answers there is not one, or wants tls://"
    return AzulError(f"cannot reach a Dask scheduler at {address}: {why}")


@contextmanager
def _quiet() -> Iterator[None]:
    def drop(_: logging.LogRecord) -> bool:  # a filter of its own, so that calls may overlap
        return False

    with ExitStack() as stack:
        for name in _CLIENT_LOGGERS:
            logger = logging.getLogger(f"distributed.{name}")
            logger.addFilter(drop)
            stack.callback(logger.removeFilter, drop)
        yield
