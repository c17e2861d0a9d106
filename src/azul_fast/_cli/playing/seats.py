"""Who plays each seat."""

import hashlib
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack

from ..._agents.base import BotError, NamedAgent
from ..._agents.names import named_agent, split_spec
from ..._agents.searchers import NativeAgent
from ..._base.checks import shown
from ..._base.errors import AzulError
from ..._base.imports import describe
from ..._base.limit import Limit
from ..._core import State
from ..._game.rules import Rules

HUMAN = "human"
DEFAULT_OPPONENT = "level:4"


def is_human(spec: str) -> bool:
    return split_spec(spec)[0] == HUMAN


def filled(given: Sequence[str], players: int) -> list[str]:
    """Fill the table: the user sits first unless a person is named, and the last agent repeats."""
    if len(given) > players:
        raise AzulError(f"{len(given)} seats are named, but the game has {players} players")
    specs = list(given)
    if len(specs) < players and not any(map(is_human, specs)):
        specs.insert(0, HUMAN)
    opponent = next((spec for spec in reversed(specs) if not is_human(spec)), DEFAULT_OPPONENT)
    return specs + [opponent] * (players - len(specs))


def seat_names(specs: Sequence[str], known: Mapping[int, str]) -> list[str]:
    """A person has the name given, or else the one in ``known``. An agent goes by its own."""
    names = []
    for seat, spec in enumerate(specs):
        kind, rest = split_spec(spec)
        if kind == HUMAN:
            names.append(rest or known.get(seat) or f"Seat {seat + 1}")
        else:
            names.append(f"Level {rest}" if kind == "level" else spec.strip())
    return [
        f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)
    ]


def search_seed(seed: int, events: int) -> int:
    """A seed for one decision, which tells an agent nothing about the deals to come."""
    digest = hashlib.blake2b(f"{seed} search {events}".encode(), digest_size=4).digest()
    return int.from_bytes(digest)


class Opponent:
    """An agent at the table. ``file`` is the module or the weights that it has loaded.

    A built-in one starts afresh at each move, so that neither undo nor resuming changes its play.
    A user's bot is reset once, as in any game.
    """

    def __init__(self, spec: str, rules: Rules, cleanup: ExitStack) -> None:
        self._agent: NamedAgent = named_agent(spec)
        cleanup.callback(self._agent.close)
        self._agent.prepare(rules)
        kind, rest = split_spec(spec)
        self._outside, self._started = kind in ("py", "cmd"), False
        self.file = self._agent.options.weights if isinstance(self._agent, NativeAgent) else None
        if kind == "py":
            module = rest.partition(":")[0].strip().removesuffix(".py")
            self.file = getattr(sys.modules.get(module), "__file__", None)

    def choose(self, state: State, limit: Limit, seed: int) -> int:
        try:
            if not (self._outside and self._started):
                self._agent.reset(seed)
                self._started = True
            return self._agent.choose(state, limit)
        except (Exception, SystemExit) as error:
            if not self._outside:
                raise
            cause = error.detail if isinstance(error, BotError) else f"failed: {describe(error)}"
            raise AzulError(f"the bot {shown(self._agent.spec)} {cause}") from error
