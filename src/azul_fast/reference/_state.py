"""The public face of the reference engine: checks arguments, then calls on the rules."""

import contextlib
import functools
import operator
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsIndex, final

import numpy as np
from numpy.typing import NDArray

from .._board import Board
from .._checks import one_of, seed_or_random, shown, whole_number
from .._errors import AzulError, IllegalActionError
from ._classic import dealing, move_text, notation, scoring, turns
from ._classic.components import VARIANTS
from ._classic.moves import Move, Place, Take, every_move
from ._classic.position import EndReason, Pause, Position, set_up
from ._classic.validation import validate

MAX_PERFT_DEPTH = 64


@dataclass(frozen=True)
class Rules:
    """A variant and 2 to 4 players."""

    variant: str = "classic"
    players: int = 2

    def __post_init__(self) -> None:
        object.__setattr__(self, "variant", one_of("variant", self.variant, VARIANTS))
        object.__setattr__(self, "players", whole_number("players", self.players, 2, 4))

    @property
    def num_actions(self) -> int:
        """One more than the highest action number: the length of ``State.legal_mask()``."""
        return max(_moves_by_action(self.variant, self.players)) + 1

    def initial_state(self) -> "State":
        """The position before the first deal."""
        return _state_of(set_up(VARIANTS[self.variant], self.players))


@final
class State:
    """A position. Immutable, hashable and picklable; it holds no random generator."""

    __slots__ = ("_position",)
    _position: Position

    def __init__(self) -> None:
        raise TypeError("get a state from Rules.initial_state() or parse_position()")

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
        turn = self._position.turn
        return None if isinstance(turn, Pause) else turn

    @property
    def next_starter(self) -> int:
        """The seat that starts the next round, as things stand."""
        return self._position.next_starter

    @property
    def needs_deal(self) -> bool:
        return self._position.turn is Pause.DEAL

    @property
    def is_over(self) -> bool:
        return self._position.turn is Pause.END

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(board.score for board in self.boards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the end."""
        return scoring.winners(self.boards) if self.is_over else ()

    @property
    def end_reason(self) -> EndReason | None:
        return self._position.reason_to_end if self.is_over else None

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
        """Tiles by color, in the order BYRKW."""
        return self._position.bag

    @property
    def lid(self) -> tuple[int, ...]:
        """Tiles by color, in the order BYRKW. Floor tiles count here."""
        return self._position.lid

    @property
    def boards(self) -> tuple[Board, ...]:
        return self._position.boards

    def legal_actions(self) -> list[int]:
        """Ascending action numbers; empty while a deal is awaited and at the end."""
        return [move.action for move in turns.legal_moves(self._position)]

    def legal_mask(self) -> NDArray[np.bool_]:
        """A new array of ``rules.num_actions`` flags."""
        mask = np.zeros(self.rules.num_actions, dtype=np.bool_)
        mask[self.legal_actions()] = True
        return mask

    def play(self, action: SupportsIndex | str) -> "State":
        """The position after a move, given as text or as an action number."""
        number = self.parse_action(action) if isinstance(action, str) else action
        return _state_of(turns.play(self._position, self._move(number)))

    def deal(self, factories: str) -> "State":
        """The position after a deal such as "BBYR/KKWW/BYRK/YYRW/BRKW"."""
        return _state_of(dealing.deal(self._position, notation.read_deal(factories)))

    def sample_deal(self, seed: SupportsIndex | None = None) -> str:
        """A random deal for `deal`. Each round draws differently from the same seed."""
        rng = random.Random(f"{seed_or_random(seed)}/{self.round}")
        return notation.write_heaps(dealing.draw(self._position, rng))

    def format_action(self, action: SupportsIndex) -> str:
        """An action number as text, whether or not it is legal here."""
        return move_text.write_move(self._move(action))

    def parse_action(self, text: str) -> int:
        """A move's action number, whether or not it is legal here."""
        move = move_text.read_move(text)
        position = self._position
        if isinstance(move, Take) and move.source > len(position.factories):
            raise IllegalActionError(
                f"there is no factory {shown(move.source)} with {position.players} players"
            )
        if isinstance(move, Place) and not position.variant.picks_spaces:
            raise IllegalActionError("the colored wall has no wall spaces to pick")
        return move.action

    def _move(self, action: SupportsIndex) -> Move:
        moves = _moves_by_action(self._position.variant.name, self._position.players)
        if not isinstance(action, bool):
            with contextlib.suppress(TypeError, KeyError):
                return moves[operator.index(action)]
        raise IllegalActionError(f"{shown(action)} is not an action number under these rules")

    def __eq__(self, other: object, /) -> bool:
        return self._position == other._position if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position)

    def __str__(self) -> str:
        return notation.write_position(self._position)

    def __repr__(self) -> str:
        return f"azul_fast.reference.parse_position({str(self)!r})"

    def __reduce__(self) -> tuple[Callable[[str], "State"], tuple[str]]:
        return parse_position, (str(self),)


def parse_position(text: str) -> State:
    """Read position text."""
    position = notation.read_position(text)
    validate(position)
    return _state_of(position)


def perft(state: State, depth: int) -> int:
    """Count action sequences of this length. One that stops early at a deal or the end counts."""
    if not isinstance(state, State):
        raise AzulError(f"state must be a state of the reference engine, not {shown(state)}")
    return _count_sequences(state._position, whole_number("depth", depth, 0, MAX_PERFT_DEPTH))


def _count_sequences(position: Position, depth: int) -> int:
    if depth == 0 or isinstance(position.turn, Pause):
        return 1
    moves = turns.legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(_count_sequences(turns.play(position, move), depth - 1) for move in moves)


def _state_of(position: Position) -> State:
    state = object.__new__(State)
    state._position = position
    return state


@functools.cache
def _moves_by_action(variant: str, players: int) -> dict[int, Move]:
    return every_move(VARIANTS[variant], players)


# Pickles name the public module, so that they outlive changes to the private ones.
Rules.__module__ = State.__module__ = "azul_fast.reference"
parse_position.__module__ = perft.__module__ = "azul_fast.reference"
