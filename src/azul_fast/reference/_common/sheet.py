"""The score sheet, on which a move writes each point that it brings about."""

from typing import NamedTuple


class Entry(NamedTuple):
    """One change of one seat's score."""

    seat: int
    points: int
    reason: str

    @property
    def text(self) -> str:
        return f"Seat {self.seat + 1} scores {self.points:+} ({self.reason})."


class Column(NamedTuple):
    """One seat's part of a sheet."""

    sheet: list[Entry]
    seat: int

    def write(self, reason: str, points: int) -> None:
        self.sheet.append(Entry(self.seat, points, reason))

    def add(self, score: int, items: list[tuple[str, int]], limits: tuple[int, int]) -> int:
        """The score after these reasons' points. Their sum is what stops at a limit."""
        for reason, points in items:
            if points:
                self.write(reason, points)
                score += points
        lowest, highest = limits
        stopped = min(max(score, lowest), highest)
        if stopped != score:
            self.write("stop", stopped - score)
        return stopped
