"""A game in progress: a state, its history and a dealer."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, Self, SupportsIndex, TypeVar, overload

from .. import _core
from .._base.checks import seed_or_random, shown
from .._base.errors import AzulError, IllegalActionError
from .events import StateT, apply_deal, apply_move, is_deal, is_reference
from .records import Record
from .rules import Rules

_DEFAULT_RULES = Rules()
_StateT_co = TypeVar("_StateT_co", covariant=True)


class _Rules(Protocol[_StateT_co]):
    def initial_state(self) -> _StateT_co: ...


class Game(Generic[StateT]):
    """A game that keeps its history and, unless ``auto_deal`` is off, deals by itself.

    A deal depends on the seed and the position alone, so taking a move back and
    playing it again brings the same deal. A call that raises leaves the game as it was.
    """

    @overload
    def __init__(
        self: "Game[_core.State]",
        rules_or_state: Rules | _core.State = ...,
        seed: int | None = None,
        *,
        auto_deal: bool = True,
    ) -> None: ...
    @overload
    def __init__(
        self,
        rules_or_state: _Rules[StateT] | StateT,
        seed: int | None = None,
        *,
        auto_deal: bool = True,
    ) -> None: ...
    def __init__(
        self,
        rules_or_state: Any = _DEFAULT_RULES,
        seed: int | None = None,
        *,
        auto_deal: bool = True,
    ) -> None:
        start: Any = rules_or_state
        if not (isinstance(start, Rules | _core.State) or is_reference(start)):
            raise AzulError(f"a game starts from Rules or a State, not {shown(start)}")
        if hasattr(start, "initial_state"):
            start = start.initial_state()
        self._seed = seed_or_random(seed)
        self._auto_deal = bool(auto_deal)
        self._names: tuple[str, ...] | None = None
        self._extra: dict[str, Any] = {}
        self._start: StateT = start
        # Each event, after the state that it led to. Every change is one list operation.
        self._steps: list[tuple[StateT, str]] = self._own_deal(start)

    @staticmethod
    def from_record(
        record: Record, seed: int | None = None, *, auto_deal: bool = True
    ) -> "Game[_core.State]":
        """Continue a recorded game. Its moves can be taken back, and its names and keys stay."""
        if not isinstance(record, Record):
            raise AzulError(f"expected a Record, not {shown(record)}")
        start, *states = record.states()
        game = Game(start, seed, auto_deal=auto_deal)
        game._steps = [
            *zip(states, record.events, strict=True),
            *game._own_deal(record.final_state),
        ]
        game._names, game._extra = record.names, record.extra
        return game

    @property
    def state(self) -> StateT:
        """The current position."""
        return self._steps[-1][0] if self._steps else self._start

    @property
    def events(self) -> tuple[str, ...]:
        """The deals and moves so far, as a record holds them."""
        return tuple(event for _, event in self._steps)

    @property
    def seed(self) -> int:
        """The seed of the deals: the one given, or else one drawn at the start."""
        return self._seed

    def push(self, action: SupportsIndex | str) -> None:
        """Play a move, given as text or as an action number."""
        after, event = apply_move(self.state, action)
        self._steps += [(after, event), *self._own_deal(after)]

    def pop(self) -> int:
        """Take back the last move, with any deal that followed it, and return its action number."""
        for index in reversed(range(len(self._steps))):
            event = self._steps[index][1]
            if not is_deal(event):
                del self._steps[index:]
                return self.state.parse_action(event)
        raise IllegalActionError("there is no move to take back")

    def deal(self, factories: str) -> None:
        """Enter a real table's deal, such as ``"BBYR/KKWW/BYRK/YYRW/BRKW"``, or its top-up."""
        self._require_manual_deals()
        self._steps.append(apply_deal(self.state, factories))

    def undo_deal(self) -> str:
        """Take back the deal just entered, and return its factories."""
        self._require_manual_deals()
        if not self._steps or not is_deal(self._steps[-1][1]):
            raise IllegalActionError("there is no deal to take back: the last event is not one")
        return self._steps.pop()[1].removeprefix("deal ")

    def record(self, names: Sequence[str] | None = None) -> Record:
        """The game so far, with its current scores."""
        start = _core.parse_position(str(self._start))
        rules = start.rules
        return Record(
            rules.variant,
            rules.players,
            self.events,
            start=None if start == rules.initial_state() else start,
            names=self._names if names is None else names,
            scores=self.state.scores,
            extra=self._extra,
        )

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _steps=list(self._steps))
        return twin

    def __repr__(self) -> str:
        return f"<Game after {len(self._steps)} events: {self.state}>"

    def _own_deal(self, state: StateT) -> list[tuple[StateT, str]]:
        steps = []
        while self._auto_deal and state.needs_deal:
            state, event = apply_deal(state, state.sample_deal(self._seed))
            steps.append((state, event))
        return steps

    def _require_manual_deals(self) -> None:
        if self._auto_deal:
            raise IllegalActionError("this game deals by itself; use Game(..., auto_deal=False)")
