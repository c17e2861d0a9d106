"""The truth about a small position, by minimax without pruning, on either engine."""

import math
from typing import NamedTuple

LOSS, DRAW, WIN = range(3)
OUTCOMES = ("loss", "draw", "win")


class Value(NamedTuple):
    """For the seat to move at the root. Values compare by margin, then by the tie-break."""

    margin: float
    result: int


class Bounds(NamedTuple):
    """A position's value if every line that reaches a deal is lost, and if every such is won."""

    worst: Value
    best: Value

    @property
    def lower(self):
        return None if math.isinf(self.worst.margin) else self.worst.margin

    @property
    def upper(self):
        return None if math.isinf(self.best.margin) else self.best.margin

    @property
    def outcome(self):
        return OUTCOMES[self.worst.result] if self.worst.result == self.best.result else "unknown"


def final_value(end, seat):
    rivals = [score for other, score in enumerate(end.scores) if other != seat]
    result = LOSS if seat not in end.winners else WIN if len(end.winners) == 1 else DRAW
    return Value(end.scores[seat] - max(rivals), result)


class Minimax:
    """Every position in the rest of a round, with its bounds. Rivals act together."""

    def __init__(self, root):
        self.root = root
        self.bounds = {}
        self._seat = root.to_move
        self.at_root = self._visit(root)

    def after(self, line):
        """The position after a line of legal moves, and its bounds."""
        state = self.root
        for action in line:
            state = state.play(action)
        return state, self.bounds[state]

    def _visit(self, state):
        if (known := self.bounds.get(state)) is not None:
            return known
        if actions := state.legal_actions():
            choose = max if state.to_move == self._seat else min
            worsts, bests = zip(*(self._visit(state.play(move)) for move in actions), strict=True)
            found = Bounds(choose(worsts), choose(bests))
        elif state.is_over:
            found = Bounds(*[final_value(state, self._seat)] * 2)
        else:
            found = Bounds(Value(-math.inf, LOSS), Value(math.inf, WIN))
        self.bounds[state] = found
        return found
