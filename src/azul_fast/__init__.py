"""A fast, exact engine for the board game Azul."""

from . import reference
from ._agents.base import Agent
from ._agents.names import make_agent
from ._agents.values import Analysis, MoveValue
from ._analysis import analyze
from ._arena.games import Forfeit
from ._arena.matches import match
from ._arena.results import MatchResult, Standing
from ._arena.statistics import Sprt
from ._board import Board, PavilionBoard
from ._core import END_REASONS, State
from ._errors import AzulError, IllegalActionError, InvalidStateError, NotationError
from ._game import Game
from ._guided_search import GuidedSearch, guided_search
from ._limit import Limit
from ._observations import ObservationLayout, observe
from ._perft import perft
from ._record_files import read_records, write_records
from ._records import Record
from ._review import DealReview, MoveReview, Review, review
from ._rollouts import Rollout, rollouts
from ._rules import VARIANTS, Rules, parse_position
from ._simulation import Simulation, simulate
from ._solve import Solution, solve, solve_moves
from ._vector_env import Step, VectorEnv
from ._version import __version__

__all__ = [
    "END_REASONS",
    "VARIANTS",
    "Agent",
    "Analysis",
    "AzulError",
    "Board",
    "DealReview",
    "Forfeit",
    "Game",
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
    "Simulation",
    "Solution",
    "Sprt",
    "Standing",
    "State",
    "Step",
    "VectorEnv",
    "__version__",
    "analyze",
    "guided_search",
    "make_agent",
    "match",
    "observe",
    "parse_position",
    "perft",
    "read_records",
    "reference",
    "review",
    "rollouts",
    "simulate",
    "solve",
    "solve_moves",
    "write_records",
]
