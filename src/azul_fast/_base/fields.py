"""Checks JSON objects against their declared layouts, which are ``msgspec`` types."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from .checks import shown
from .errors import NotationError

T = TypeVar("T")

_LONGEST_CAUSE = 200  # characters, since it may quote the input


def read_fields(value: object, layout: type[T]) -> T:
    """Return decoded JSON as ``layout``, or raise an error that names the field and the cause."""
    try:
        return msgspec.convert(_plain(value), layout)
    except UnicodeError as error:
        raise NotationError(f"a key or a name is not valid text: {error}") from None
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
    cause = re.sub("^Object missing required field `(.*)`", r'there is no "\1"', cause)
    cause = cause[0].lower() + cause[1:_LONGEST_CAUSE].replace("`", "")
    raise NotationError(f"{path.strip('.`')}: {cause}" if path else cause)


def refuse_newer(found: object, current: str) -> None:
    """Tell the user to upgrade, if ``found`` is a later version of a format such as ``name/1``."""
    family, _, version = current.partition("/")
    match = isinstance(found, str) and re.fullmatch(rf"{family}/([1-9][0-9]{{0,8}})", found)
    if match and int(match[1]) > int(version):
        raise NotationError(
            f"the format {shown(found)} is newer than this version reads ({current}); "
            "upgrade azul-fast"
        )


def _plain(value: Any, depth: int = 8) -> Any:
    """Undo what NumPy and data frames do to JSON: arrays, and 2.0 for 2. No layout lies deeper."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple) and depth:
        return [item if type(item) is str else _plain(item, depth - 1) for item in value]
    if isinstance(value, Mapping) and depth:
        return {key: _plain(item, depth - 1) for key, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value
