"""Ranking the moves of a position."""

from collections.abc import Callable, Iterable

from .._base.checks import require_function, shown, thread_count, whole_number
from .._base.errors import AzulError
from .._base.limit import Limit
from .._core import State
from .._game.moves import checked_moves, require_mover, require_state
from .base import Agent
from .names import named_agent, split_spec
from .searchers import Searcher
from .values import Analysis

MAX_TOP = 1000
USUAL_TOP = 5


def analyze(
    state: State,
    limit: Limit | None = None,
    *,
    seed: int | None = None,
    agent: str | Agent = "best",
    top: int | None = None,
    moves: Iterable[int | str] | None = None,
    threads: int = 1,
    progress: Callable[[Analysis], object] | None = None,
) -> Analysis:
    """Rank the ``top`` moves, five by default. Without a limit, the search takes a second.

    With ``moves``, it looks at those alone, and ranks them all. A position that awaits a deal has
    no moves, and gets its ``win_chances`` and ``margins`` from a search of many deals.

    ``agent`` is the name of a searcher, or one from ``make_agent``. That keeps its own threads,
    and what it learned in earlier calls unless a ``seed`` is given.

    With ``progress``, the search goes in ever longer stages, and each but the last is given to it.
    """
    require_function("progress", progress, optional=True)
    if moves is not None or not require_state(state).needs_deal:
        require_mover(state)
    only = [] if moves is None else checked_moves(state, moves)
    top = len(only) or USUAL_TOP if top is None else top
    top, threads = whole_number("top", top, 1, MAX_TOP), thread_count(threads)
    if isinstance(agent, str) and split_spec(agent)[0] not in ("py", "cmd"):
        agent = named_agent(agent, threads=threads)
    if not isinstance(agent, Searcher):
        name = shown(getattr(agent, "spec", agent))
        raise AzulError(f"{name} does not rank moves; analyze with best, alphabeta or mcts")
    if seed is not None:
        agent.reset(seed)
    agent.prepare(state.rules)
    return agent.analyze(state, limit, top, only, progress)


def analysis_fields(state: State, analysis: Analysis) -> dict[str, object]:
    """An analysis as JSON."""
    return {
        "best": None if analysis.best is None else state.format_action(analysis.best),
        "moves": [
            {
                "move": state.format_action(move.action),
                "win_chance": move.win_chance,
                "margin": move.margin,
                "pv": [state.format_action(action) for action in move.pv],
                "proven": move.proven,
                "exact": move.exact,
                "why": move.why,
            }
            for move in analysis.moves
        ],
        "win_chances": list(analysis.win_chances),
        "margins": list(analysis.margins),
        "nodes": analysis.nodes,
        "depth": analysis.depth,
        "seconds": analysis.seconds,
    }
