"""Score sheets: the entries along a line of play, summed by seat and column."""

from collections.abc import Iterable, Iterator, Sequence

from .._core import VARIANTS, State
from .._game.entries import ScoreEntry
from .._game.events import apply_event
from .words import seat_name, signed


class ScoreSheet:
    """A column for a score's limit appears only if the limit took effect."""

    def __init__(self, start: State, events: Iterable[str]) -> None:
        self.start = self.end = start
        entries: list[ScoreEntry] = []
        for event in events:
            entries += self.end.explain(event)
            self.end, _ = apply_event(self.end, event)
        headings = list(VARIANTS[start.rules.variant].headings)
        headings += [one.heading for one in entries if one.reason == "stop" and one.points > 0]
        headings += ["Bonuses"] * self.end.is_over + [one.heading for one in entries]
        self.columns = {heading: [0] * len(start.scores) for heading in headings}
        for entry in entries:
            self.columns[entry.heading][entry.seat] += entry.points

    def rows(self, names: Sequence[str] | None = None) -> Iterator[list[str]]:
        """Each seat's name, first score, columns and last score."""
        for seat, (first, last) in enumerate(zip(self.start.scores, self.end.scores, strict=True)):
            changes = (signed(points[seat]) for points in self.columns.values())
            yield [seat_name(seat, names), str(first), *changes, str(last)]

    def fields(self, seat: int) -> dict[str, int]:
        """A seat's row for JSON, with both limits under ``stop``."""
        fields = {"start": self.start.scores[seat], "stop": 0}
        for heading, points in self.columns.items():
            key = heading.split()[0].lower()
            fields[key] = fields.get(key, 0) + points[seat]
        return fields | {"final": self.end.scores[seat]}
