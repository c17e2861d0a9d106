"""Objects of the user's, named as ``py:module:name``."""

import contextlib
import functools
import importlib
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from .checks import shown
from .errors import AzulError


def import_named(target: str) -> object:
    """Import ``module:name``, looking in the current directory first."""
    module, _, name = (part.strip() for part in target.partition(":"))
    module = module.removesuffix(".py")
    if not all(word.isidentifier() for word in f"{module}.{name}".split(".")):
        raise AzulError("expected py:module:name, such as py:my_bot:Bot")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    importlib.invalidate_caches()
    return functools.reduce(getattr, name.split("."), importlib.import_module(module))


@contextlib.contextmanager
def loading(target: str) -> Iterator[None]:
    """Report whatever the user's code raises as a failure to load it."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise AzulError(f"cannot load {shown('py:' + target)}: {describe(error)}") from error


def describe(error: BaseException) -> str:
    """An exception in a line, with the last place in the user's code that it passed."""
    ours = str(Path(__file__).parents[1]), "<frozen", importlib.__file__, contextlib.__file__
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(ours)
    ]
    if not frames and isinstance(error, AzulError):
        return str(error)
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
