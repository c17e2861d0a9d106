"""What ``simulate`` reports, for people and as JSON."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rich.bar import Bar
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from .._batch.simulation import Plan
from .._render.words import END_PHRASES, USUAL_ENDS, printable
from .output import plain_table, plural
from .tally import Tally

_MAX_BINS = 16
_BIN_WIDTHS = (1, 2, 5, 10, 20, 50, 100)
_TAIL = 0.002  # the share of scores that either end bin of the histogram may gather


@dataclass(frozen=True)
class Summary:
    plan: Plan
    tally: Tally
    seconds: float
    threads: int
    cpu: str
    path: str
    file: Path | None

    def fields(self) -> dict[str, object]:
        plan, tally = self.plan, self.tally
        return {
            "games": tally.games,
            "interrupted": tally.games < plan.games,
            "file": self.file and str(self.file),
            "variant": plan.start.rules.variant,
            "players": tally.players,
            "position": str(plan.start),
            "policy": plan.policy.name,
            "seed": plan.seed,
            "first_game": plan.first_game,
            "threads": self.threads,
            "cpu": self.cpu,
            "simulation_path": self.path,
            "seconds": self.seconds,
            "games_per_second": tally.games / self.seconds,
            "mean_score": sum(tally.mean_scores()) / tally.players,
            "mean_rounds": tally.rounds / tally.games,
            "mean_moves": tally.moves / tally.games,
            "mean_scores": tally.mean_scores(),
            "win_shares": tally.win_shares(),
            "win_intervals": tally.win_intervals(),
            "end_reasons": tally.end_counts,
            "score_counts": np.trim_zeros(tally.score_counts.sum(axis=0), "b").tolist(),
        }

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        plan, tally = self.plan, self.tally
        yield Text.assemble(
            (plural(tally.games, f"{plan.policy.name} game"), "bold"),
            f" of {plan.start.rules.variant} for {tally.players} players",
            " from the given position" if plan.start_text else "",
            (f", seed {plan.seed}", "dim"),
        )
        yield Text()
        yield self._seats()
        yield Text()
        yield self._histogram(options)
        yield Text()
        yield Text(
            f"On average a game took {tally.moves / tally.games:.1f} moves "
            f"and ended in round {tally.rounds / tally.games:.1f}."
        )
        for reason, games in tally.end_counts.items():
            if games and reason not in USUAL_ENDS:
                yield Text(f"{plural(games, 'game')} ended because {END_PHRASES[reason]}.")
        rate = tally.games / self.seconds
        yield Text.assemble(
            (f"{_large(60 * rate)} games per minute", "bold green"),
            f" ({_large(rate)} a second, {plural(self.threads, 'thread')}, {self.path})",
        )
        if self.file:
            yield Text(f"Wrote {printable(str(self.file))}")

    def _seats(self) -> Table:
        tally = self.tally
        digits = 1 + (tally.games >= 10**5) + (tally.games >= 10**7)
        table = plain_table("Seat", "Win share", "95% interval", "Mean score")
        columns = zip(tally.win_shares(), tally.win_intervals(), tally.mean_scores(), strict=True)
        for seat, (share, (low, high), score) in enumerate(columns, 1):
            interval = Text(f"{low:.{digits}%} to {high:.{digits}%}", "dim")
            table.add_row(str(seat), f"{share:.{digits}%}", interval, f"{score:.2f}")
        return table

    def _histogram(self, options: ConsoleOptions) -> Table:
        bins = score_bins(self.tally.score_counts.sum(axis=0).tolist())
        tallest, total = max(bins.values()), sum(bins.values())
        width = max(1, min(48, options.max_width - 18))
        table = plain_table("Score", "Share", "", left=0)
        table.columns[-1].justify = "left"
        for label, scores in bins.items():
            bar = (
                Text("#" * round(width * scores / tallest), "blue")
                if options.ascii_only
                else Bar(tallest, 0, scores, width=width, color="blue")
            )
            table.add_row(label, f"{scores / total:.1%}", bar)
        return table


def score_bins(counts: list[int]) -> dict[str, int]:
    """Group counts by score into labelled bins of one width, with rare extremes in the end bins."""
    running = np.cumsum(counts)
    low = int(np.searchsorted(running, running[-1] * _TAIL, side="right"))
    high = int(np.searchsorted(running, running[-1] * (1 - _TAIL)))
    width = next(width for width in _BIN_WIDTHS if high // width - low // width < _MAX_BINS)
    bins = {}
    for first in range(low - low % width, high + 1, width):
        begin, end = first, first + width
        label = str(first) if width == 1 else f"{first}-{end - 1}"
        if first <= low and any(counts[:first]):
            begin, label = 0, f"<{end}"
        if end > high and any(counts[end:]):
            end, label = len(counts), f"{first}+" if begin == first else "any"
        bins[label] = sum(counts[begin:end])
    return bins


def _large(number: float) -> str:
    for size, word in ((1e9, "billion"), (1e6, "million")):
        if number >= size:
            return f"{number / size:.{max(0, 2 - int(math.log10(number / size)))}f} {word}"
    return f"{number:,.0f}"
