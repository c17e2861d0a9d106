"""Where things go in the graph of each seat's chance to win through a game."""

from collections.abc import Iterator

from .._review.results import DealReview, MoveReview, Review

_ROUND_LABEL = 84  # the room that "Round 10" needs at a phone's font size


class Graph:
    """Coordinates in a picture of ``width`` by ``height``, for a game with at least one event."""

    width, height = 720, 250
    left, right, top, bottom = 56, 710, 10, 220  # the edges of the plot

    def __init__(self, review: Review) -> None:
        self._steps: list[MoveReview | DealReview] = [*review.moves, *review.deals]
        self._steps.sort(key=lambda step: step.event)
        self.pitch = (self.right - self.left) / len(self._steps)

    def x(self, events: float) -> float:
        return round(self.left + events * self.pitch, 1)

    def y(self, chance: float) -> float:
        return round(self.bottom - chance * (self.bottom - self.top), 1)

    def line(self, seat: int) -> Iterator[tuple[float, float]]:
        yield self.x(0), self.y(self._steps[0].win_chances_before[seat])
        for events, step in enumerate(self._steps, 1):
            yield self.x(events), self.y(step.win_chances_after[seat])

    def rounds(self) -> Iterator[tuple[str, float, float]]:
        """Each round's label, start and middle."""
        rounds = [step.round for step in self._steps]
        word = "Round " if min(map(rounds.count, rounds)) * self.pitch >= _ROUND_LABEL else "R"
        for number in sorted(set(rounds)):
            first = rounds.index(number)
            yield f"{word}{number}", self.x(first), self.x(first + rounds.count(number) / 2)
