"""Which games a match has. A game depends on the settings and its number alone."""

import hashlib
import itertools
from dataclasses import dataclass
from functools import cached_property

from .._base.limit import Limit
from .._core import State
from .._game.rules import Rules


@dataclass(frozen=True)
class Schedule:
    """Games are numbered by deal, then by table, then by the turn of the table."""

    names: tuple[str, ...]
    rules: Rules
    limit: Limit
    seed: int
    starts: tuple[State, ...] = ()
    """The deals take them in turn. With none, games start at their beginning."""

    @cached_property
    def tables(self) -> list[tuple[int, ...]]:
        """The agents that meet, one a seat."""
        agents, players = range(len(self.names)), self.rules.players
        if len(agents) == 2:
            return [(0, *[1] * (players - 1))]
        if len(agents) < players:
            return [(*agents, twice) for twice in agents]
        return list(itertools.combinations(agents, players))

    @property
    def games_per_deal(self) -> int:
        return len(self.tables) * self.rules.players

    def seating(self, game: int) -> tuple[int, ...]:
        """The agent in each seat."""
        deal, place = divmod(game, self.games_per_deal)
        table, turn = divmod(place, self.rules.players)
        # Whom one follows matters, so the order around the table changes from deal to deal.
        first, *others = self.tables[table]
        orders = list(itertools.permutations(others))
        order = (first, *orders[deal % len(orders)])
        return order[-turn:] + order[:-turn]

    def start(self, game: int) -> State | None:
        deal = game // self.games_per_deal
        return self.starts[deal % len(self.starts)] if self.starts else None

    def deal_seed(self, game: int) -> int:
        return self._derived(8, "deal", game // self.games_per_deal)

    def agent_seed(self, game: int, seat: int) -> int:
        """It has 32 bits, which every language's generators accept."""
        return self._derived(4, "agent", game, seat)

    def _derived(self, size: int, *purpose: object) -> int:
        text = " ".join(map(str, (self.seed, *purpose)))
        return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=size).digest())
