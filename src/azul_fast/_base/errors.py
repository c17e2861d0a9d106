"""The errors that bad input raises. The core and the reference engine share them."""


class AzulError(ValueError):
    """Input that azul-fast refuses. The message names the cause."""


class NotationError(AzulError):
    """Text that does not read as a position, move, deal or record."""


class IllegalActionError(AzulError):
    """A move or deal that the rules do not allow in this position."""


class InvalidStateError(AzulError):
    """A position that reads well but cannot be played."""
