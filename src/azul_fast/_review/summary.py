"""What players lose across many games. The core adds it up, and knows players by number."""

import unicodedata
from dataclasses import dataclass, field
from typing import Any

from .. import _core
from .._game.records import Record
from .results import Review

Fields = dict[str, Any]


def seat_names(record: Record) -> list[str]:
    names = record.names or [""] * record.players
    return [name.strip() or f"Seat {seat}" for seat, name in enumerate(names, 1)]


def name_key(name: str) -> str:
    """Alike for the ways in which one name gets typed."""
    return unicodedata.normalize("NFC", " ".join(name.lower().split()))


@dataclass
class Summary:
    """With ``only``, of the player with that name alone."""

    only: str | None = None
    _games: list[Fields] = field(default_factory=list)
    _sources: list[Fields] = field(default_factory=list)
    _numbers: dict[str, tuple[int, str]] = field(default_factory=dict)  # with the first spelling

    def wants(self, record: Record) -> bool:
        return any(map(self._counts, seat_names(record)))

    def add(self, review: Review, file: str, game: int) -> None:
        record = review.record
        faults = [
            {key: getattr(move, key) for key in ("event", "best", "loss", "verdict", "decided")}
            | {"chance": round(move.best_win_chance - move.win_chance, 4)}
            for move in review.moves
            if move.played != move.best
        ]
        players = [self._number(name) for name in seat_names(record)]
        start = str(next(record.states()))
        self._games.append(
            {"position": start, "events": record.events, "players": players, "faults": faults}
        )
        self._sources.append({"file": file, "game": game, "names": seat_names(record)})

    def fields(self) -> Fields:
        """With the keys of docs/leaks.md."""
        names = dict(self._numbers.values())
        players: list[Fields] = [
            {"name": names[player.pop("player")]} | player
            for player in _core.summary_of(self._games)
        ]
        players.sort(key=lambda player: -player["games"])
        return {"games": len(self._games), "players": players, "sources": self._sources}

    def _counts(self, name: str) -> bool:
        return self.only is None or name_key(name) == name_key(self.only)

    def _number(self, name: str) -> int | None:
        if not self._counts(name):
            return None
        return self._numbers.setdefault(name_key(name), (len(self._numbers), name))[0]
