"""A match's game: its record, and the part of it that results are made from."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .._base.checks import shown, whole_number
from .._base.errors import NotationError
from .._base.jsonstream import plain_int
from .._game.records import Record
from .fingerprints import Fingerprint
from .schedule import Schedule

KEY = "match"  # the record's extra key


@dataclass(frozen=True)
class Forfeit:
    """A game that a bot lost by failing to give a legal move."""

    game: int
    agent: str
    reason: str
    """``"crash"``, ``"hang"``, ``"flood"``, ``"bad-answer"`` or ``"illegal-move"``."""
    detail: str


Forfeit.__module__ = "azul_fast"


@dataclass(frozen=True)
class PlayedGame:
    number: int
    line: str  # the record as JSON, a tenth of the size of a Record
    points: dict[int, float]  # by agent; they add up to 1
    margins: dict[int, int]  # by agent; none after a forfeit
    move_seconds: dict[int, float]  # by agent, the mean; none unless the match is timed
    forfeit: Forfeit | None
    movers: set[int]  # the agents that made a move
    loaded: Sequence[tuple[str, Fingerprint]] = ()  # by the engine and each seat, for a new game

    @staticmethod
    def of(record: Record, schedule: Schedule) -> "PlayedGame":
        """Read a record, refusing one that is no finished game of this schedule."""
        notes = record.extra.get(KEY)
        if not isinstance(notes, dict):
            raise NotationError(f'the record has no "{KEY}" object, so it is not from a match')
        number = whole_number("game", plain_int(notes.get("game")), 0, 2**63)
        seating = schedule.seating(number)
        names = tuple(schedule.names[agent] for agent in seating)
        found = record.rules, record.names, notes.get("seed")
        if found != (schedule.rules, names, str(schedule.seed)):
            raise NotationError(f"game {number} is from another match")

        state, forfeit, margins = record.final_state, None, {}
        movers = set(seating)
        if state.is_over:
            winners = [seating[seat] for seat in state.winners]
            best = dict(sorted(zip(seating, state.scores, strict=True)))  # each agent's top seat
            for agent, score in best.items():
                margins[agent] = score - max(best[other] for other in best if other != agent)
        elif isinstance(fault := notes.get("forfeit"), dict) and state.to_move is not None:
            reason, detail = str(fault.get("reason")), str(fault.get("detail"))
            forfeit = Forfeit(number, names[state.to_move], reason, detail)
            winners = [agent for agent in seating if agent != seating[state.to_move]]
            seats = [before.to_move for before in record.states()][:-1]
            movers = {seating[seat] for seat in seats if seat is not None}
        else:
            raise NotationError(f"game {number} is neither finished nor forfeited")
        points = {agent: winners.count(agent) / len(winners) for agent in seating}
        seconds = _move_seconds(notes.get("move_seconds"), seating)
        return PlayedGame(number, record.to_json(), points, margins, seconds, forfeit, movers)


def _move_seconds(stored: Any, seating: tuple[int, ...]) -> dict[int, float]:
    if stored is None:
        return {}
    try:
        pairs = [pair for pair in zip(seating, stored, strict=True) if pair[1] is not None]
        by_agent = {agent: [time for who, time in pairs if who == agent] for agent, _ in pairs}
        return {agent: math.fsum(times) / len(times) for agent, times in by_agent.items()}
    except (TypeError, ValueError):
        raise NotationError(f"move_seconds must be one time a seat, not {shown(stored)}") from None
