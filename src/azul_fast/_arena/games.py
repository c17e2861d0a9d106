"""A match's game: its record, and the part of it that results are made from."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from .._base.errors import NotationError
from .._base.fields import read_fields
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


class _Notes(Struct):
    """What a record has under ``KEY``."""

    game: Annotated[int, Meta(ge=0)]
    seed: str
    move_seconds: list[float | None] | None = None
    forfeit: dict[str, int | str] | None = None


@dataclass(frozen=True)
class PlayedGame:
    number: int
    line: str  # the record as JSON, a tenth of the size of a Record
    seats: tuple[tuple[int, float], ...]  # each seat's agent and points
    margins: dict[int, int]  # by agent; none after a forfeit
    move_seconds: dict[int, float]  # by agent, the mean; none unless the match is timed
    forfeit: Forfeit | None
    movers: set[int]  # the agents that made a move
    loaded: Sequence[tuple[str, Fingerprint]] = ()  # by the engine and each seat, for a new game

    @property
    def points(self) -> dict[int, float]:
        """By agent. They add up to 1."""
        return {
            agent: math.fsum(won for seated, won in self.seats if seated == agent)
            for agent, _ in self.seats
        }

    @staticmethod
    def of(record: Record, schedule: Schedule) -> "PlayedGame":
        """Read a record, refusing one that is no finished game of this schedule."""
        if KEY not in record.extra:
            raise NotationError(f'the record has no "{KEY}" object, so it is not from a match')
        notes = read_fields(record.extra[KEY], _Notes)
        number, seating = notes.game, schedule.seating(notes.game)
        names = tuple(schedule.names[agent] for agent in seating)
        start = schedule.start(number)
        expected = schedule.rules, names, str(schedule.seed), start and str(start)
        if (record.rules, record.names, notes.seed, record.start) != expected:
            raise NotationError(f"game {number} is from another match")

        state, forfeit, margins = record.final_state, None, {}
        movers = set(seating)
        if state.is_over:
            won = state.winners
            best = dict(sorted(zip(seating, state.scores, strict=True)))  # each agent's top seat
            for agent, score in best.items():
                margins[agent] = score - max(best[other] for other in best if other != agent)
        elif (fault := notes.forfeit) and state.to_move is not None:
            reason, detail = str(fault.get("reason")), str(fault.get("detail"))
            forfeit = Forfeit(number, names[state.to_move], reason, detail)
            won = tuple(n for n, agent in enumerate(seating) if agent != seating[state.to_move])
            seats = [before.to_move for before in record.states()][:-1]
            movers = {seating[seat] for seat in seats if seat is not None}
        else:
            raise NotationError(f"game {number} is neither finished nor forfeited")
        shares = tuple((agent, (seat in won) / len(won)) for seat, agent in enumerate(seating))
        seconds = _move_seconds(notes.move_seconds, seating)
        line = record.to_json()
        return PlayedGame(number, line, shares, margins, seconds, forfeit, movers)


def _move_seconds(by_seat: list[float | None] | None, seating: tuple[int, ...]) -> dict[int, float]:
    if by_seat and len(by_seat) != len(seating):
        raise NotationError(f"move_seconds must be one time a seat, not {len(by_seat)} times")
    timed = {seat: time for seat, time in enumerate(by_seat or ()) if time is not None}
    return {
        agent: statistics.fmean(time for seat, time in timed.items() if seating[seat] == agent)
        for agent in {seating[seat] for seat in timed}
    }
