"""A match's result, for people and as JSON."""

import math
from collections import Counter
from dataclasses import asdict
from typing import Any

from rich.table import Table

from .._arena.results import MatchResult, Standing
from .._arena.statistics import Interval
from .._render.words import printable
from .output import plain_table, plural, stdout

ELO_MODEL = "logistic"

_OF_FIRST_AGENT = (
    "score",
    "score_interval",
    "elo",
    "elo_interval",
    "mean_margin",
    "margin_interval",
)


def match_fields(result: MatchResult) -> dict[str, object]:
    sprt = result.sprt and asdict(result.sprt) | {"llr": result.llr, "verdict": result.verdict}
    fields = {
        "agents": [standing.name for standing in result.standings],
        "games": result.games,
        **{key: getattr(result, key) for key in _OF_FIRST_AGENT},
        "even_score": result.even_score,
        "elo_model": ELO_MODEL,
        "sprt": sprt,
        "standings": [asdict(standing) for standing in result.standings],
        "crosstable": result.crosstable,
        "forfeits": [asdict(forfeit) for forfeit in result.forfeits],
        **asdict(result.rules),
        **asdict(result.limit),
        "seed": result.seed,
    }
    return {key: _finite(value) for key, value in fields.items()}


def _finite(value: Any) -> Any:
    """JSON has no infinity."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and math.isinf(value) else value


def print_match(result: MatchResult) -> None:
    console, rules, limit = stdout(), result.rules, result.limit
    limits = [f"{limit.seconds:g} s"] if limit.seconds is not None else []
    limits += [plural(limit.nodes, "node")] if limit.nodes is not None else []
    console.print(
        f"{plural(result.games, 'game')}: {rules.variant}, {rules.players} players, "
        f"{' or '.join(limits)} a move, seed {result.seed}",
        style="bold",
        end="\n\n",
    )
    duel = len(result.standings) == 2
    console.print(_duel(result) if duel else _round_robin(result))
    console.print()
    for line in _notes(result):
        console.print(printable(line))
    base = "" if duel else " above the field's mean"
    console.print(
        f"Elo is {ELO_MODEL}{base}. Intervals are at 95%, deal by deal.",
        style="dim",
    )


def _duel(result: MatchResult) -> Table:
    first, second = (printable(standing.name) for standing in result.standings)
    rivals = result.rules.players - 1
    table = plain_table(f"{first} against {f'{rivals} x ' * (rivals > 1)}{second}", "", "Interval")
    table.add_row("Score", f"{result.score:.1%}", _span(result.score_interval, ".1%"))
    table.add_row("Elo", f"{result.elo:+z.0f}", _span(result.elo_interval, "+z.0f"))
    table.add_row(
        "Mean margin", _margin(result.standings[0]), _span(result.margin_interval, "+z.1f")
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
            _margin(standing),
            f"{standing.games:,}",
        )
    return table


def _notes(result: MatchResult) -> list[str]:
    notes = []
    if result.rules.players > 2:
        notes.append(f"The score is the share of wins; an even share is {result.even_score:.1%}.")
    if (test := result.sprt) is not None:
        verdict = {
            "H1": f"H1 accepted: the lead is {test.elo1:g} Elo rather than {test.elo0:g}",
            "H0": f"H0 accepted: the lead is {test.elo0:g} Elo rather than {test.elo1:g}",
            None: f"undecided between {test.elo0:g} and {test.elo1:g} Elo",
        }[result.verdict]
        notes.append(f"SPRT: {verdict}. LLR {result.llr:+.2f} ({_span(test.bounds, '+.2f')}).")
    for standing in result.standings:
        reasons = Counter(one.reason for one in result.forfeits if one.agent == standing.name)
        if reasons:
            listed = ", ".join(f"{reason} {times:,}" for reason, times in reasons.most_common())
            notes.append(
                f"{standing.name} forfeited {plural(standing.forfeits, 'game')}: {listed}."
            )
    times = [
        f"{standing.name} {1000 * standing.move_seconds:,.1f} ms"
        for standing in result.standings
        if standing.move_seconds is not None
    ]
    return notes + [f"Mean time a move: {', '.join(times)}."] * bool(times)


def _margin(standing: Standing) -> str:
    return "-" if standing.mean_margin is None else f"{standing.mean_margin:+z.1f}"


def _span(interval: Interval, style: str) -> str:
    if interval == (-math.inf, math.inf):
        return "too few deals"
    return " to ".join(format(end, style) for end in interval)
