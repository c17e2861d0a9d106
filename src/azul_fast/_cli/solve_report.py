"""The results of ``solve``, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from .. import _core
from .._render.sheet import ScoreSheet
from .._render.words import describe, seat_name
from .._reports.proofs import explanations, is_worst_case, margin, plays_on, verdict
from .._search.solve import Solution
from .output import plain_table, plural

_OUTCOME_STYLES = {"win": "green", "draw": "yellow", "loss": "red", "unknown": "dim"}
_REPLIES_SHOWN = 6


@dataclass
class Report:
    """What has been proved of one position so far."""

    state: _core.State
    goal: str
    solution: Solution
    moves: list[Solution] = field(default_factory=list)
    interrupted: bool = False

    @property
    def nodes(self) -> int:
        return self.solution.nodes + sum(move.nodes for move in self.moves)

    @property
    def seconds(self) -> float:
        return self.solution.seconds + sum(move.seconds for move in self.moves)

    @property
    def complete(self) -> bool:
        return all(part.complete for part in (self.solution, *self.moves))

    def add_moves(self, moves: list[Solution]) -> None:
        """A solve that was cut short may have named a move that its own solve now shows to lose."""
        self.moves = moves
        lost = {move.best for move in moves if move.outcome == "loss"}
        if self.solution.best in lost and moves[0].best not in lost:
            self.solution = replace(self.solution, best=moves[0].best, pv=moves[0].pv)

    def fields(self) -> dict[str, object]:
        sheet, seats = self._breakdown(), range(self.state.rules.players)
        fields = {
            "position": str(self.state),
            "to_move": self.state.to_move,
            "goal": self.goal,
            "best": self.state.format_action(self.solution.best),
            **self._proof_fields(self.solution),
            "breakdown": None if sheet is None else [sheet.fields(seat) for seat in seats],
            "nodes": self.nodes,
            "seconds": self.seconds,
            "interrupted": self.interrupted,
        }
        if self.moves:
            fields["moves"] = [
                {
                    "move": self.state.format_action(move.best),
                    **self._proof_fields(move),
                    "gives_away": self._gives_away(move),
                }
                for move in self._ranked_moves()
            ]
        return fields

    def summary(self) -> str:
        """One line, for a batch."""
        solution, words = self.solution, verdict(self.state, self.solution)
        if solution.outcome == "unknown" and _has_bounds(solution):
            words += f"; margin {margin(solution)}"
        if solution.lower is not None:
            words += f"; best {self.state.format_action(solution.best)}"
        return words if solution.complete else f"{words} (cut short)"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield describe(self.state)
        for part in self._parts():
            yield ""
            yield part

    def _parts(self) -> Iterator[RenderableType]:
        state, solution = self.state, self.solution
        lines = [Text(f"{verdict(state, solution)}.", "bold")]
        if _has_bounds(solution):
            exact = ", exact" if solution.exact and state.rules.players == 2 else ""
            worst = " in the worst case" if state.rules.players > 2 else ""
            lines.append(Text(f"Margin     {margin(solution)}{exact}{worst}"))
        if solution.lower is not None:
            lines.append(Text(f"Best move  {state.format_action(solution.best)}"))
        yield Text("\n").join(lines)
        yield from explanations(state, solution, self.goal)
        if self._line_secures() and len(solution.pv) > 1:
            yield self._line_table()
        if sheet := self._breakdown():
            table = plain_table("Score", "Now", *sheet.columns, "Final")
            for row in sheet.rows():
                table.add_row(*row)
            yield table
        if self.moves and _core.may_end(state):
            if any(move.complete or _has_bounds(move) for move in self.moves):
                yield self._moves_table()
            if cut_short := sum(not move.complete for move in self.moves):
                yield f"* Cut short: {cut_short} of {plural(len(self.moves), 'move')}."
        yield Text(f"{plural(self.nodes, 'node')} in {self.seconds:.3f} s", "dim")

    def _proof_fields(self, solution: Solution) -> dict[str, object]:
        return {
            "lower": solution.lower,
            "upper": solution.upper,
            "exact": solution.exact,
            "outcome": solution.outcome,
            "worst_case": is_worst_case(self.state, solution),
            "complete": solution.complete,
            "pv": [self.state.format_action(action) for action in solution.pv],
        }

    def _breakdown(self) -> ScoreSheet | None:
        sheet = ScoreSheet(self.state, map(self.state.format_action, self.solution.pv))
        return sheet if self._line_secures() and sheet.end.is_over else None

    def _line_secures(self) -> bool:
        return self.solution.lower is not None and not plays_on(self.state, self.solution)

    def _ranked_moves(self) -> list[Solution]:
        """Best first, and among equals the move that the headline names."""
        if self.solution.lower is None or not self.solution.complete:
            return self.moves
        return sorted(self.moves, key=lambda move: move.best != self.solution.best)

    def _least_given_away(self, move: Solution) -> int:
        if self.solution.lower is None or move.upper is None:
            return 0
        return max(self.solution.lower - move.upper, 0)

    def _gives_away(self, move: Solution) -> int | None:
        return self._least_given_away(move) if self.solution.exact and move.exact else None

    def _line_table(self) -> Table:
        """The line of play: a column a seat, read across and then down."""
        state, players = self.state, self.state.rules.players
        rows: list[list[str]] = []
        last = players
        for action in self.solution.pv:
            assert state.to_move is not None
            if state.to_move <= last:
                rows.append([""] * players)
            last = state.to_move
            rows[-1][last] = state.format_action(action)
            state = state.play(action)
        table = plain_table("Line", *map(seat_name, range(players)), left=players + 1)
        for number, row in enumerate(rows, 1):
            table.add_row(f"{number}.", *row)
        return table

    def _moves_table(self) -> Table:
        table = plain_table("Move", "Outcome", "Margin", "Gives away", "Then", left=2)
        table.columns[-1].justify = "left"
        for move in self._ranked_moves():
            worst = " (worst case)" if is_worst_case(self.state, move) else ""
            given = self._gives_away(move)
            least = self._least_given_away(move)
            replies = [self.state.format_action(action) for action in move.pv[1:]]
            table.add_row(
                self.state.format_action(move.best) + "*" * (not move.complete),
                Text(move.outcome + worst, _OUTCOME_STYLES[move.outcome]),
                margin(move),
                str(given) if given is not None else f"at least {least}" if least else "?",
                "" if move.lower is None or plays_on(self.state, move) else _shortened(replies),
            )
        return table


def _has_bounds(solution: Solution) -> bool:
    return solution.lower is not None or solution.upper is not None


def _shortened(moves: list[str]) -> str:
    return " ".join(moves[:_REPLIES_SHOWN]) + " ..." * (len(moves) > _REPLIES_SHOWN)
