"""Packages that only some features need."""

import importlib
from types import ModuleType

from .errors import AzulError


def require(module: str, *, extra: str) -> ModuleType:
    """Import a module that comes with an extra, or say how to install it."""
    package = module.partition(".")[0]
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name != package:
            raise  # the package is there but broken, and installing it again may not help
        raise AzulError(
            f"this needs {package}, which is not installed; "
            f'in a clone of azul-fast, run: pip install ".[{extra}]"'
        ) from None
