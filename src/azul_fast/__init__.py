"""A fast, exact engine for the board game Azul."""

from . import reference
from ._board import Board
from ._core import END_REASONS, State, parse_position
from ._errors import AzulError, IllegalActionError, InvalidStateError, NotationError
from ._game import Game
from ._perft import perft
from ._record_files import read_records, write_records
from ._records import Record
from ._rules import VARIANTS, Rules
from ._simulation import Simulation, simulate

__version__ = "0.1.0"

__all__ = [
    "END_REASONS",
    "VARIANTS",
    "AzulError",
    "Board",
    "Game",
    "IllegalActionError",
    "InvalidStateError",
    "NotationError",
    "Record",
    "Rules",
    "Simulation",
    "State",
    "__version__",
    "parse_position",
    "perft",
    "read_records",
    "reference",
    "simulate",
    "write_records",
]
