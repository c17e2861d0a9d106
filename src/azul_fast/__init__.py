"""A fast, exact engine for the board game Azul."""

from ._base import startup as _startup  # noqa: F401

# isort: split
import importlib
from typing import TYPE_CHECKING

from . import _released
from ._agents.analysis import analyze
from ._agents.base import Agent
from ._agents.names import make_agent
from ._agents.values import Analysis, MoveValue
from ._arena.games import Forfeit
from ._arena.matches import match
from ._arena.results import MatchResult, Standing
from ._arena.statistics import Sprt
from ._base.errors import (
    AzulError,
    BagWarning,
    IllegalActionError,
    InvalidStateError,
    NotationError,
)
from ._base.limit import Limit
from ._base.version import __version__
from ._batch.observations import ObservationLayout, observe
from ._batch.simulation import Simulation, simulate
from ._batch.vector_env import Step, VectorEnv
from ._core import END_REASONS, State
from ._dataset.writing import Dataset, dataset
from ._game.board import Board, DuelBoard, GardenBoard, PavilionBoard, SintraBoard
from ._game.entries import ScoreEntry
from ._game.game import Game
from ._game.perft import perft
from ._game.records import Record
from ._game.rules import VARIANTS, Rules, parse_position, position_from_dict
from ._review import DealReview, MoveReview, Review, review
from ._search.deals import DealOdds, solve_deals
from ._search.estimates import Estimates, evaluate
from ._search.guided_search import GuidedSearch, guided_search
from ._search.rollouts import Rollout, rollouts
from ._search.solve import Solution, solve, solve_moves
from ._storage.record_files import read_records, write_records

if TYPE_CHECKING:
    from . import reference
else:

    def __getattr__(name: str) -> object:
        """The reference engine only checks the product, so it loads when it is asked for."""
        if name != "reference":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module(".reference", __name__)


__all__ = [
    "END_REASONS",
    "VARIANTS",
    "Agent",
    "Analysis",
    "AzulError",
    "BagWarning",
    "Board",
    "Dataset",
    "DealOdds",
    "DealReview",
    "DuelBoard",
    "Estimates",
    "Forfeit",
    "Game",
    "GardenBoard",
    "GuidedSearch",
    "IllegalActionError",
    "InvalidStateError",
    "Limit",
    "MatchResult",
    "MoveReview",
    "MoveValue",
    "NotationError",
    "ObservationLayout",
    "PavilionBoard",
    "Record",
    "Review",
    "Rollout",
    "Rules",
    "ScoreEntry",
    "Simulation",
    "SintraBoard",
    "Solution",
    "Sprt",
    "Standing",
    "State",
    "Step",
    "VectorEnv",
    "__version__",
    "analyze",
    "dataset",
    "evaluate",
    "guided_search",
    "make_agent",
    "match",
    "observe",
    "parse_position",
    "perft",
    "position_from_dict",
    "read_records",
    "reference",
    "review",
    "rollouts",
    "simulate",
    "solve",
    "solve_deals",
    "solve_moves",
    "write_records",
]

# Pickles and tracebacks then give the public path, which outlasts any move of a module.
for _public in filter(callable, map(globals().get, __all__)):
    if _public.__module__ != __name__:
        _public.__module__ = __name__
_released.serve_names()
