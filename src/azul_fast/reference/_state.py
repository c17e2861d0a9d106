"""The public face of the reference engine: checks arguments, then calls on the rules."""

import contextlib
import functools
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray

from .._base.checks import one_of, seed_or_random, shown, whole_number
from .._base.errors import IllegalActionError, NotationError
from ._classic import CLASSIC
from ._common.dicts import Field
from ._common.edition import AnyPosition, Edition
from ._common.fields import position_fields
from ._common.sheet import Entry
from ._common.text import clean
from ._duel import DUEL
from ._garden import GARDEN
from ._pavilion import PAVILION, topping_up
from ._pavilion.position import Phase
from ._pavilion.position import Position as PavilionPosition
from ._sintra import SINTRA

_Edition = Edition[Any, Any, Any, Any]


@dataclass(frozen=True)
class Rules:
    """A variant, and a number of players that it takes."""

    variant: str = "classic"
    players: int = 2

    def __post_init__(self) -> None:
        object.__setattr__(self, "variant", one_of("variant", self.variant, _STATE_TYPES))
        seats = _STATE_TYPES[self.variant]._edition.players
        players = whole_number("players", self.players, seats[0], seats[-1])
        object.__setattr__(self, "players", players)

    @property
    def edition(self) -> str:
        """The game that the variant belongs to, such as "classic" or "pavilion"."""
        return _STATE_TYPES[self.variant]._edition.name

    @property
    def num_actions(self) -> int:
        """One more than the highest action number: the length of ``State.legal_mask()``."""
        return max(_moves_by_action(self.variant, self.players)) + 1

    def initial_state(self) -> "State":
        """The position before the first deal."""
        kind = _STATE_TYPES[self.variant]
        return kind._of(kind._edition.set_up(kind._edition.variants[self.variant], self.players))


class State:
    """A position. Immutable, hashable and picklable; it holds no random generator."""

    __slots__ = ("_position",)
    _position: AnyPosition
    _edition: ClassVar[_Edition]

    def __init__(self) -> None:
        raise TypeError("get a state from Rules.initial_state() or parse_position()")

    @classmethod
    def _of(cls, position: AnyPosition) -> Self:
        state = object.__new__(cls)
        state._position = position
        return state

    @property
    def rules(self) -> Rules:
        return Rules(self._position.variant.name, self._position.players)

    @property
    def round(self) -> int:
        """From 1. While a deal is awaited, the round about to start."""
        return self._position.round

    @property
    def to_move(self) -> int | None:
        """The seat to move, or None while a deal is awaited and at the end."""
        return self._position.to_move

    @property
    def next_starter(self) -> int:
        """The seat that starts the next round, as things stand."""
        return self._position.next_starter

    @property
    def needs_deal(self) -> bool:
        return self._position.needs_deal

    @property
    def is_over(self) -> bool:
        return self.end_reason is not None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(board.score for board in self.boards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the end."""
        return self._edition.winners(self._position) if self.is_over else ()

    @property
    def end_reason(self) -> str | None:
        return self._position.end_reason

    @property
    def factories(self) -> tuple[str, ...]:
        """Each factory's tiles, such as "BBYR"; an empty one is ""."""
        return self._position.factories

    @property
    def center(self) -> str:
        """The center's tiles, without the marker."""
        return self._position.center

    @property
    def marker_in_center(self) -> bool:
        return self._position.marker_in_center

    @property
    def bag(self) -> tuple[int, ...]:
        """Tiles by color, in the edition's order."""
        return self._position.bag

    @property
    def lid(self) -> tuple[int, ...]:
        """The discards by color: the lid or tower, and the floors."""
        return self._position.lid

    @property
    def boards(self) -> tuple[Any, ...]:
        """A `Board` for each seat, or another edition's like."""
        return self._position.boards

    def legal_actions(self) -> list[int]:
        """Ascending action numbers; empty while a deal is awaited and at the end."""
        if self.to_move is None:
            return []
        return [move.action for move in self._edition.legal_moves(self._position)]

    def legal_mask(self) -> NDArray[np.bool_]:
        """A new array of ``rules.num_actions`` flags."""
        mask = np.zeros(self.rules.num_actions, dtype=np.bool_)
        mask[self.legal_actions()] = True
        return mask

    def play(self, action: SupportsIndex | str) -> Self:
        """The position after a move, given as text or as an action number."""
        return self._played(action, [])

    def explain(self, event: SupportsIndex | str) -> tuple[Entry, ...]:
        """The score entries of a move or a deal. They sum to each seat's change of score."""
        sheet: list[Entry] = []
        if isinstance(event, str) and self._is_deal(event):
            self.deal(event)
        else:
            self._played(event, sheet)
        return tuple(sheet)

    def seen_by(self, seat: SupportsIndex) -> Self:
        """The position with all that a seat has not seen still to be dealt."""
        viewer = whole_number("seat", seat, 0, self._position.players - 1)
        hide = self._edition.seen_by
        return self._of(hide(self._position, viewer)) if hide else self

    def to_dict(self) -> dict[str, Any]:
        """The position in JSON's types, for `position_from_dict`."""
        return self._edition.write_dict(self._position)

    def deal(self, factories: str) -> Self:
        """The position after a deal such as "BBYR/KKWW/BYRK/YYRW/BRKW"."""
        try:
            deal = self._edition.read_deal(factories)
        except NotationError as error:
            self._refuse_other_edition("deal", factories, Edition.reads_deal, error)
            raise
        return self._of(self._after_deal(deal))

    def sample_deal(self, seed: SupportsIndex | None = None) -> str:
        """A random deal for `deal`. Each deal of a game draws differently from the same seed."""
        seed = seed_or_random(seed)
        self._check_deal_is_due()
        return self._edition.write_deal(self._position, self._edition.draw(self._position, seed))

    @property
    def can_top_up(self) -> bool:
        """Whether `deal` takes tiles for a short supply, although no refill is awaited."""
        return False

    def sample_top_up(self, seed: SupportsIndex | None = None) -> str:
        """A random top-up for `deal`."""
        raise IllegalActionError("this game has no supply to top up")

    def format_action(self, action: SupportsIndex) -> str:
        """An action number as text, whether or not it is legal here."""
        return self._edition.write_move(self._move(action))

    def parse_action(self, text: str) -> int:
        """A move's action number, whether or not it is legal here."""
        position = self._position
        try:
            return int(self._edition.read_move(position.variant, position.players, text).action)
        except NotationError as error:
            self._refuse_other_edition("move", text, Edition.reads_move, error)
            raise

    def _played(self, action: SupportsIndex | str, sheet: list[Entry]) -> Self:
        move = self._move(self.parse_action(action) if isinstance(action, str) else action)
        if self.is_over:
            raise IllegalActionError("the game is over")
        if self.needs_deal:
            raise IllegalActionError("a deal is awaited, not a move")
        return self._of(self._edition.play(self._position, move, sheet))

    def _is_deal(self, event: str) -> bool:
        plain = clean("move or deal", event)
        if f"{plain} ".startswith(("DEAL ", "+")):
            return True
        try:
            self.parse_action(event)
        except NotationError:
            return self.needs_deal
        except IllegalActionError:
            pass
        return False

    def _dealt(self, text: str) -> tuple[Self, str]:
        """The position after a deal, and the deal's canonical text."""
        after = self.deal(text)
        return after, self._edition.write_deal(self._position, self._edition.read_deal(text))

    def _after_deal(self, deal: Any) -> AnyPosition:
        self._check_deal_is_due()
        after: AnyPosition = self._edition.deal(self._position, deal)
        return after

    def _check_deal_is_due(self) -> None:
        if self.is_over:
            raise IllegalActionError("the game is over")
        if not self.needs_deal:
            raise IllegalActionError("no deal is awaited: the round is still being played")

    def _move(self, action: SupportsIndex) -> Any:
        moves = _moves_by_action(self._position.variant.name, self._position.players)
        if not isinstance(action, bool):
            with contextlib.suppress(TypeError, KeyError):
                return moves[operator.index(action)]
        raise IllegalActionError(f"{shown(action)} is not an action number under these rules")

    def _refuse_other_edition(
        self, what: str, text: str, reads: Callable[[_Edition, str], bool], error: NotationError
    ) -> None:
        """Unreadable text may be another edition's. It may also be a slip, so the cause stays."""
        for other in (kind._edition for kind in _EDITIONS):
            if other is not self._edition and reads(other, text):
                raise NotationError(
                    f"{shown(text)} is a {what} of {other.title}, "
                    f"and this game is {self._edition.title} ({error})"
                ) from None

    def __eq__(self, other: object, /) -> bool:
        return self._position == other._position if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position)

    def __str__(self) -> str:
        return self._edition.write_position(self._position)

    def __repr__(self) -> str:
        return f"azul_fast.reference.parse_position({str(self)!r})"

    def __reduce__(self) -> tuple[Callable[[str], "State"], tuple[str]]:
        return parse_position, (str(self),)


@final
class ClassicState(State):
    """A position of the original game."""

    __slots__ = ()
    _edition = CLASSIC


@final
class PavilionState(State):
    """A position of Summer Pavilion."""

    __slots__ = ()
    _position: PavilionPosition
    _edition = PAVILION

    @property
    def supply(self) -> str:
        """The face-up tiles that bonuses are taken from."""
        return self._position.supply

    @property
    def wild(self) -> str:
        """The letter of this round's wild color."""
        return self._position.wild

    @property
    def phase(self) -> Phase:
        return self._position.turn.phase

    @property
    def pending(self) -> int | None:
        """At a pay step, the action number of the placement being paid for."""
        placement = self._position.turn.placement
        return None if placement is None else placement.action

    @property
    def owed(self) -> int:
        """At a bonus step, the tiles still to take."""
        return self._position.turn.owed

    @property
    def can_top_up(self) -> bool:
        return topping_up.refusal(self._position) is None

    def sample_top_up(self, seed: SupportsIndex | None = None) -> str:
        drawn = topping_up.draw_top_up(self._position, seed_or_random(seed))
        return self._edition.write_deal(self._position, drawn)

    def _after_deal(self, deal: Any) -> AnyPosition:
        if topping_up.is_top_up(self._position, deal):
            return topping_up.top_up(self._position, deal)
        return super()._after_deal(deal)


class _SteppedState(State):
    __slots__ = ()
    _position: Any

    @property
    def phase(self) -> str:
        """What is due, as a word."""
        return str(self._position.phase)


@final
class SintraState(_SteppedState):
    """A position of Stained Glass of Sintra."""

    __slots__ = ()
    _edition = SINTRA


@final
class DuelState(_SteppedState):
    """A position of Azul Duel."""

    __slots__ = ()
    _edition = DUEL


@final
class GardenState(_SteppedState):
    """A position of Queen's Garden."""

    __slots__ = ()
    _edition = GARDEN

    @property
    def supply(self) -> int:
        """The number of expansions that can be bought."""
        return int(self._position.supply)


_EDITIONS: tuple[type[State], ...] = (
    ClassicState,
    PavilionState,
    SintraState,
    DuelState,
    GardenState,
)
_STATE_TYPES = {variant: kind for kind in _EDITIONS for variant in kind._edition.variants}


def parse_position(text: str) -> State:
    """Read position text."""
    fields = position_fields(text)
    for variant, kind in _STATE_TYPES.items():
        if fields[0] == variant.upper():
            position = kind._edition.read_position(kind._edition.variants[variant], fields)
            kind._edition.validate(position)
            return kind._of(position)
    raise NotationError(
        f"unknown variant {shown(fields[0].lower())}; choose from {', '.join(_STATE_TYPES)}"
    )


def position_from_dict(fields: object) -> State:
    """Read what `State.to_dict` gives."""
    variant = Field(fields).member("variant")
    name = variant.letters().lower()
    if name not in _STATE_TYPES:
        variant.expected(f"one of {', '.join(_STATE_TYPES)}")
    kind = _STATE_TYPES[name]
    position = kind._edition.read_dict(kind._edition.variants[name], Field(fields))
    kind._edition.validate(position)
    return kind._of(position)


@functools.cache
def _moves_by_action(variant: str, players: int) -> dict[int, Any]:
    edition = _STATE_TYPES[variant]._edition
    return edition.every_move(edition.variants[variant], players)


# Pickles name the public module, so that they outlive changes to the private ones.
Rules.__module__ = State.__module__ = parse_position.__module__ = "azul_fast.reference"
