"""How a call travels to a worker and back.

A call and its result are pickled by us, so Dask carries only bytes. The scheduler then needs no
azul-fast, and a worker's version is checked before anything of ours is unpickled there.
"""

import pickle
from collections.abc import Callable
from typing import Any, TypeAlias

from .._base.errors import AzulError
from .._base.version import __version__

MAX_CALL_BYTES = 8 * 2**20  # every task carries its call

# The worker's name, why it refuses (or nothing), the pickled result, and the seconds taken.
Reply: TypeAlias = tuple[str, str, bytes, float]


def packed(function: Callable[..., object], *arguments: object) -> bytes:
    call = pickle.dumps((function, arguments))
    if len(call) > MAX_CALL_BYTES:
        raise AzulError(
            f"the agents take {len(call) / 2**20:,.1f} MB to send to a cluster, and the limit is "
            f"{MAX_CALL_BYTES // 2**20} MB; name a py: bot that loads its data on the workers"
        )
    return call


def runner() -> Callable[..., Reply]:
    """The function that makes a call on a worker.

    It is nested so that Dask sends its code, and it names nothing of ours but what it imports.
    """
    version = __version__

    def azul_fast_task(call: bytes, dask_worker: Any = None) -> Reply:
        import importlib
        import time

        worker = dask_worker or importlib.import_module("distributed").get_worker()
        name = worker.address
        if worker.name != name:
            name = f"{worker.name} ({name})"
        try:
            package = importlib.import_module("azul_fast")
        except ImportError as error:
            return name, f"cannot import azul-fast ({error}); install {version} there", b"", 0.0
        if (found := getattr(package, "__version__", "of no known version")) != version:
            return name, f"has azul-fast {found}, but this is {version}; install the same", b"", 0.0
        began = time.perf_counter()
        try:
            function, arguments = pickle.loads(call)
            result = pickle.dumps(function(*arguments))
        except package.AzulError as error:
            return name, f"refuses the work: {error}", b"", 0.0
        except Exception as error:  # raised, so that Dask tries again
            raise RuntimeError(f"{type(error).__name__} on worker {name}: {error}") from error
        return name, "", result, time.perf_counter() - began

    return azul_fast_task


def unpacked(reply: Reply) -> tuple[Any, float]:
    """The result, and the seconds that it took."""
    worker, refusal, result, seconds = reply
    if refusal:
        raise AzulError(f"the Dask worker {worker} {refusal}")
    return pickle.loads(result), seconds
