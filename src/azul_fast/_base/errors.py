"""The errors that bad input raises. The core and the reference engine share them."""

from collections.abc import Iterator
from contextlib import contextmanager


class AzulError(ValueError):
    """Input that azul-fast refuses. The message names the cause."""


class NotationError(AzulError):
    """Text that does not read as a position, move, deal or record."""


class IllegalActionError(AzulError):
    """A move or deal that the rules do not allow in this position."""


class InvalidStateError(AzulError):
    """A position that reads well but cannot be played."""


class BagWarning(UserWarning):
    """A bag left uncounted in a position, which cannot be right for its round."""


def located(error: AzulError, place: str) -> AzulError:
    """The same kind of error, with a place such as ``line 3`` ahead of its message."""
    message = str(error)
    return type(error)(f"{place}{',' if message.startswith('event ') else ':'} {message}")


@contextmanager
def about(place: str) -> Iterator[None]:
    """Say where any refusal in the block applies."""
    try:
        yield
    except AzulError as error:
        raise located(error, place) from None
