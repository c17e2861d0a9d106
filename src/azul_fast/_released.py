"""The private names in the pickles of version 0.1.0, and what serves each today.

Later pickles name public paths only, so this table is complete.
"""

import sys
from types import ModuleType
from typing import Any

from ._agents.analysis import analyze
from ._agents.names import make_agent
from ._agents.searchers import Searcher
from ._arena.matches import match
from ._base.errors import NotationError
from ._batch.observations import observe
from ._batch.simulation import simulate
from ._game.perft import perft
from ._review import review
from ._search.guided_search import guided_search
from ._search.rollouts import rollouts
from ._search.solve import solve, solve_moves
from ._storage.record_files import read_records, write_records


class _Attributes:
    """Holds a stored object's attributes, for its owner to take over or ignore."""


class _Searcher(Searcher):
    """Becomes the agent of the stored name, with the stored seed."""

    def __setstate__(self, stored: dict[str, Any]) -> None:
        vars(self).update(stored)
        if "spec" in stored:  # the searcher within a level has no name
            agent = make_agent(stored["spec"])
            agent.reset(stored.get("_best", self)._seed)
            self.__class__, self.__dict__ = type(agent), vars(agent)  # type: ignore[assignment]


class _Strength(tuple[object, ...]):
    def __new__(cls, *fields: object) -> "_Strength":
        return super().__new__(cls, fields)


_NAMES: dict[str, dict[str, object]] = {
    "_agents.best": {"Best": _Searcher},
    "_agents.levels": {"Level": _Searcher, "Strength": _Strength},
    "_agents.searchers": {"AlphaBetaAgent": _Searcher, "TreeAgent": _Searcher},
    "_analysis": {"analyze": analyze},
    "_arena.matches": {"match": match},
    "_guided_search": {"guided_search": guided_search},
    "_observations": {"observe": observe},
    "_perft": {"perft": perft},
    "_policies": {"checked_policy": str},
    "_record_files": {"read_records": read_records, "write_records": write_records},
    "_review.judging": {"review": review},
    "_rollouts": {"rollouts": rollouts},
    "_simulation": {"Plan": _Attributes, "simulate": simulate},
    "_solve": {"solve": solve, "solve_moves": solve_moves},
    "_textfiles": {"UnreadableTextError": NotationError},
    "env._table": {"Table": _Attributes},
}


def serve_names() -> None:
    """Put each name where pickle looks. Those of the modules that still exist are loaded above."""
    for module, names in _NAMES.items():
        path = f"{__package__}.{module}"
        vars(sys.modules.setdefault(path, ModuleType(path))).update(names)
