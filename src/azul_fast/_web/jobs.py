"""The searches that the page asks for. Each reports through ``send`` as it goes."""

from typing import Any

from .._agents.analysis import analysis_fields, analyze
from .._agents.names import make_agent
from .._agents.values import Analysis
from .._base.limit import Limit
from .._core import ClassicState
from .._game.records import Record
from .._review import review, review_fields
from .frames import line_fields, read_position
from .searches import Report

_FIRST_REPORT = 0.1  # seconds; earlier ones would only flicker
# Shared among a game's events. A normal review has the default limit, as on the command line.
_REVIEW_SECONDS = {"quick": 2.0, "deep": 60.0}
_USUAL_EVENTS = 60


def choose_move(send: Report, state: ClassicState, level: int, seed: int) -> None:
    agent = make_agent(f"level:{level}", state.rules, builtin_only=True)
    agent.reset(seed)
    send({"move": state.format_action(agent.choose(state, Limit())), "done": True})


def deepen(send: Report, state: ClassicState, seconds: float, top: int) -> None:
    def report(analysis: Analysis, done: bool = False) -> None:
        if not done and analysis.seconds < _FIRST_REPORT:
            return
        fields: dict[str, Any] = analysis_fields(state, analysis)
        for shown, move in zip(fields["moves"], analysis.moves, strict=True):
            shown["line"] = line_fields(state, move.pv)
        early = done and analysis.seconds < 0.75 * seconds
        send(fields | {"settled": early or all(m.exact for m in analysis.moves), "done": done})

    report(analyze(state, Limit(seconds=seconds), top=top, progress=report), done=True)


def review_game(send: Report, game: Record, effort: str) -> None:
    seconds = _REVIEW_SECONDS.get(effort)
    limit = Limit(seconds=seconds / max(len(game.events), _USUAL_EVENTS)) if seconds else None
    found = review(game, limit, seed=0, progress=lambda done, of: send({"share": done / (of or 1)}))
    fields: dict[str, Any] = review_fields(found)
    for move in fields["moves"]:
        state = read_position(move["position"])
        (move["best_move"],) = line_fields(state, [state.parse_action(move["best"])])
    send({"review": fields, "done": True})
