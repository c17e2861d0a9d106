"""What an agent is."""

import operator
from abc import ABC, abstractmethod
from typing import Any, Literal, Protocol, runtime_checkable

from .._base.checks import shown
from .._base.errors import AzulError
from .._base.limit import Limit, checked_limit
from .._core import State
from .._game.moves import require_mover
from .._game.rules import Rules

Fault = Literal["crash", "hang", "flood", "bad-answer", "illegal-move"]


@runtime_checkable
class Agent(Protocol):
    """Anything that plays."""

    def reset(self, seed: int, /) -> None:
        """Forget earlier games, and draw all random choices from ``seed`` from now on."""

    def choose(self, state: State, limit: Limit, /) -> int:
        """Return a legal action for the seat to move."""


class BotError(AzulError):
    """A user's bot failed to give a legal move."""

    def __init__(self, fault: Fault, detail: str) -> None:
        super().__init__(fault, detail)
        self.fault: Fault = fault
        self.detail = detail

    def __str__(self) -> str:
        return f"the bot {self.detail}"


class NamedAgent(ABC):
    """An agent that ``make_agent`` builds. ``spec`` is the name that builds another like it."""

    spec = ""
    threads = 1

    @abstractmethod
    def reset(self, seed: int) -> None: ...

    def choose(self, state: State, limit: Limit | None = None) -> int:
        return self._choose(require_mover(state), checked_limit(limit))

    @abstractmethod
    def _choose(self, state: State, limit: Limit) -> int: ...

    def prepare(self, rules: Rules) -> None:  # noqa: B027
        """Refuse rules that this agent cannot play, and load what it needs, off the clock."""

    def close(self) -> None:  # noqa: B027
        """End any process that this agent started."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the name and what ``__getstate__`` gives, and names nothing private."""
        from .names import make_agent  # which builds this class's subclasses

        return make_agent, (self.spec,), self.__getstate__()

    def __repr__(self) -> str:
        return f"<Agent {self.spec!r}>"


def legal_action(state: State, move: Any) -> int:
    """The action number of a bot's move, which is text or a number."""
    try:
        state.play(move)
        return state.parse_action(move) if isinstance(move, str) else operator.index(move)
    except (AzulError, TypeError) as error:
        raise BotError("illegal-move", f"played {shown(move)}: {error}") from None
