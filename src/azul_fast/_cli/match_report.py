"""A match's result, for people and as JSON."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from rich.table import Table
from rich.text import Text

from .._arena.results import MatchResult
from .._arena.statistics import Interval
from .._render.words import printable
from .output import plain_table, plural, print_blocks

ELO_MODEL = "logistic"


def match_fields(result: MatchResult) -> dict[str, object]:
    sprt = result.sprt and asdict(result.sprt) | {"llr": result.llr, "verdict": result.verdict}
    first, apart = (
        asdict(result.standings[0]),
        ("name", "games", "forfeits", "move_seconds", "score_by_seat"),
    )
    fields = {
        "agents": [standing.name for standing in result.standings],
        "games": result.games,
        **{key: figure for key, figure in first.items() if key not in apart},
        "even_score": result.even_score,
        "seat_scores": result.seat_scores,
        "seat_intervals": result.seat_intervals,
        "elo_model": ELO_MODEL,
        "sprt": sprt,
        "standings": result.standings,
        "crosstable": result.crosstable,
        "forfeits": result.forfeits,
        **asdict(result.rules),
        **asdict(result.limit),
        "seed": result.seed,
    }
    # JSON has no infinity, so the open end of an interval is null.
    return dict(json.loads(json.dumps(fields, default=asdict), parse_constant=lambda _: None))


def print_match(result: MatchResult) -> None:
    rules, limit, two = result.rules, result.limit, len(result.standings) == 2
    limits = [f"{limit.seconds:g} s"] if limit.seconds is not None else []
    limits += [plural(limit.nodes, "node")] if limit.nodes is not None else []
    games = f"{plural(result.games, 'game')}: {rules.variant}, {rules.players} players"
    title = Text(f"{games}, {' or '.join(limits)} a move, seed {result.seed}", "bold")
    notes = Text("".join(f"{printable(note)}\n" for note in _notes(result)))
    base = "" if two else " above the field's mean"
    notes.append(f"Elo is {ELO_MODEL}{base}. Intervals are at 95%, deal by deal.", "dim")
    standings = _head_to_head(result) if two else _round_robin(result)
    print_blocks(title, standings, _seats(result), notes)


def _head_to_head(result: MatchResult) -> Table:
    first, second = (printable(standing.name) for standing in result.standings)
    rivals = result.rules.players - 1
    table = plain_table(f"{first} against {f'{rivals} x ' * (rivals > 1)}{second}", "", "Interval")
    table.add_row("Score", f"{result.score:.1%}", _span(result.score_interval, ".1%"))
    table.add_row("Elo", f"{result.elo:+z.0f}", _span(result.elo_interval, "+z.0f"))
    table.add_row(
        "Mean margin", _margin(result.mean_margin), _span(result.margin_interval, "+z.1f")
    )
    return table


def _round_robin(result: MatchResult) -> Table:
    table = plain_table("Agent", "Elo", "Interval", "Score", "Margin", "Games")
    for standing in sorted(result.standings, key=lambda standing: -standing.elo):
        table.add_row(
            printable(standing.name),
            f"{standing.elo:+z.0f}",
            _span(standing.elo_interval, "+z.0f"),
            f"{standing.score:.1%}",
            _margin(standing.mean_margin),
            f"{standing.games:,}",
        )
    return table


def _seats(result: MatchResult) -> Table:
    table = plain_table("Seat", "Wins", "Interval", "First agent there")
    seats = result.seat_scores, result.seat_intervals, result.standings[0].score_by_seat
    for seat, (score, interval, own) in enumerate(zip(*seats, strict=True), 1):
        table.add_row(str(seat), f"{score:.1%}", _span(interval, ".1%"), f"{own:.1%}")
    return table


def _notes(result: MatchResult) -> Iterator[str]:
    if result.rules.players > 2:
        yield f"The score is the share of wins; an even share is {result.even_score:.1%}."
    if (test := result.sprt) is not None:
        verdict = {
            "H1": f"H1 accepted: the lead is {test.elo1:g} Elo rather than {test.elo0:g}",
            "H0": f"H0 accepted: the lead is {test.elo0:g} Elo rather than {test.elo1:g}",
            None: f"undecided between {test.elo0:g} and {test.elo1:g} Elo",
        }[result.verdict]
        yield f"SPRT: {verdict}. LLR {result.llr:+.2f} ({_span(test.bounds, '+.2f')})."
    for standing in result.standings:
        reasons = Counter(one.reason for one in result.forfeits if one.agent == standing.name)
        if reasons:
            listed = ", ".join(f"{reason} {times:,}" for reason, times in reasons.most_common())
            yield f"{standing.name} forfeited {plural(standing.forfeits, 'game')}: {listed}."
    times = [
        f"{standing.name} {1000 * standing.move_seconds:,.1f} ms"
        for standing in result.standings
        if standing.move_seconds is not None
    ]
    if times:
        yield f"Mean time a move: {', '.join(times)}."


def _margin(mean: float | None) -> str:
    return "-" if mean is None else f"{mean:+z.1f}"


def _span(interval: Interval, style: str) -> str:
    if interval == (-math.inf, math.inf):
        return "too few deals"
    return " to ".join(format(end, style) for end in interval)
