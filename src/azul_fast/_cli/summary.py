"""What ``simulate`` reports, for people."""

import math
from typing import Any

import numpy as np
from rich.bar import Bar
from rich.table import Table
from rich.text import Text

from .._render.words import END_PHRASES, USUAL_ENDS, printable
from .output import plain_table, plural, print_blocks, stdout

_MAX_BINS = 16
_BIN_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200)
_TAIL = 0.002  # the share of scores that either end bin of the histogram may gather


def print_summary(report: dict[str, Any], *, from_position: bool) -> None:
    """``report`` is what ``--json`` would print."""
    title = Text.assemble(
        (plural(report["games"], f"{report['policy']} game"), "bold"),
        f" of {report['variant']} for {report['players']} players",
        " from the given position" if from_position else "",
        (f", seed {report['seed']}", "dim"),
    )
    moves, rounds, rate = report["mean_moves"], report["mean_rounds"], report["games_per_second"]
    notes = Text(f"On average a game took {moves:.1f} moves and ended in round {rounds:.1f}.\n")
    for reason, games in report["end_reasons"].items():
        if games and reason not in USUAL_ENDS:
            notes.append(f"{plural(games, 'game')} ended because {END_PHRASES[reason]}.\n")
    notes.append(f"{_large(60 * rate)} games per minute", "bold green")
    threads = plural(report["threads"], "thread")
    notes.append(f" ({_large(rate)} a second, {threads}, {report['simulation_path']})")
    if report["file"]:
        notes.append(f"\nWrote {printable(report['file'])}")
    bins = score_bins(report["score_counts"], report.get("lowest_score", 0))
    print_blocks(title, _seats(report), _histogram(bins), notes)


def _seats(report: dict[str, Any]) -> Table:
    digits = 1 + (report["games"] >= 10**5) + (report["games"] >= 10**7)
    table = plain_table("Seat", "Win share", "95% interval", "Mean score")
    for seat, (low, high) in enumerate(report["win_intervals"]):
        share, score = report["win_shares"][seat], report["mean_scores"][seat]
        interval = Text(f"{low:.{digits}%} to {high:.{digits}%}", "dim")
        table.add_row(str(seat + 1), f"{share:.{digits}%}", interval, f"{score:.2f}")
    return table


def _histogram(bins: dict[str, int]) -> Table:
    tallest, total, terminal = max(bins.values()), sum(bins.values()), stdout().options
    width = max(1, min(48, terminal.max_width - 11 - max(7, *map(len, bins))))
    table = plain_table("Score", "Share", "", left=0, trailing=1)
    for label, scores in bins.items():
        bar = (
            Text("#" * round(width * scores / tallest), "blue")
            if terminal.ascii_only
            else Bar(tallest, 0, scores, width=width, color="blue")
        )
        table.add_row(label, f"{scores / total:.1%}", bar)
    return table


def score_bins(counts: list[int], lowest: int = 0) -> dict[str, int]:
    """Group counts of scores from ``lowest`` up into bins of one width, with rare ends gathered."""
    scores, running = lowest + np.arange(len(counts)), np.cumsum(counts)
    low = int(scores[np.searchsorted(running, running[-1] * _TAIL, side="right")])
    high = int(scores[np.searchsorted(running, running[-1] * (1 - _TAIL))])
    width = next(width for width in _BIN_WIDTHS if high // width - low // width < _MAX_BINS)
    seen, bins = scores[np.flatnonzero(counts)], {}
    for first in range(low - low % width, high + 1, width):
        begin, end = first, first + width
        label = str(first) if width == 1 else f"{first}{' to ' if low < 0 else '-'}{end - 1}"
        if seen[0] < first <= low:
            begin, label = lowest, f"<{end}"
        if high < end <= seen[-1]:
            end, label = seen[-1] + 1, f"{first}+" if begin == first else "any"
        bins[label] = sum(counts[max(begin - lowest, 0) : end - lowest])
    return bins


def _large(number: float) -> str:
    for size, word in ((1e9, "billion"), (1e6, "million")):
        if number >= size:
            return f"{number / size:.{max(0, 2 - int(math.log10(number / size)))}f} {word}"
    return f"{number:,.0f}"
