"""The results of ``solve`` for a position that awaits a deal, as text and as JSON."""

import math
from dataclasses import asdict, dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from .._core import State
from .._render.words import describe, seat_name
from .._search.deals import DealOdds
from .output import plain_table, plural


@dataclass
class OddsReport:
    state: State
    seed: int
    odds: DealOdds | None = None
    """None until the first news."""
    interrupted: bool = False

    @property
    def nodes(self) -> int:
        return self.odds.nodes if self.odds else 0

    @property
    def seconds(self) -> float:
        return self.odds.seconds if self.odds else 0

    @property
    def complete(self) -> bool:
        return self.odds is not None and self.odds.exhaustive

    def fields(self) -> dict[str, object]:
        odds = self.odds
        found = asdict(odds) | {"exhaustive": odds.exhaustive, "exact": odds.exact} if odds else {}
        return {
            "position": str(self.state),
            **found,
            "seed": self.seed,
            "interrupted": self.interrupted,
        }

    def summary(self) -> str:
        """One line, for a batch or a status line."""
        if self.odds is None:
            return "no deal was solved"
        chances = ", ".join(
            f"{seat_name(seat)} {chance:.1%}" for seat, chance in enumerate(self.odds.win_chances)
        )
        error = "exact" if self.odds.exact else f"standard error {100 * max(self.odds.errors):.1f}"
        return f"{chances} ({error}) from {_tried(self.odds)}"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield describe(self.state)
        if (odds := self.odds) is None:
            return
        table = plain_table("Player", "Win chance", "Standard error", "Proven")
        for seat, chance in enumerate(odds.win_chances):
            # Rounded outward, so that what is shown is proven too.
            lower = math.floor(1000 * odds.lower[seat]) / 1000
            upper = math.ceil(1000 * odds.upper[seat]) / 1000
            bounds = "exact" if odds.exact else f"{lower:.1%} to {upper:.1%}"
            table.add_row(
                seat_name(seat), f"{chance:.1%}", f"{100 * odds.errors[seat]:.1f}", bounds
            )
        yield from ("", table, "")
        rest = ", and a search estimated the rest" * (odds.proven < odds.deals)
        if odds.deals:
            yield f"Tried {_tried(odds)}. The solver proved {odds.proven:,}{rest}."
        else:
            yield "The limit allowed no deal, so these are the network's estimates."
        yield Text(f"{plural(odds.nodes, 'node')} in {odds.seconds:.3f} s, seed {self.seed}", "dim")


def _tried(odds: DealOdds) -> str:
    if odds.distinct is None:
        return plural(odds.deals, "deal")
    whole = plural(odds.distinct, "distinct deal")
    return f"all {whole}" if odds.exhaustive else f"{odds.deals:,} of {whole}"
