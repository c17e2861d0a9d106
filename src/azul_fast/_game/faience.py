"""Games saved by Faïence, a browser version of two-player Azul."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from .._base.checks import shown
from .._base.errors import InvalidStateError, about
from .._base.fields import read_fields
from .._core import State
from .events import apply_deal, apply_move
from .rules import Rules

FORMAT = "faience-game/1"
_RULES = Rules("classic", 2)
_COLORS = "BYRKW"
# By action number. Its sources are the factories and then the center.
_MOVES = [source + color + line for source in "12345C" for color in _COLORS for line in "12345F"]
_GAME_KEYS = ("format", "moves", "deals", "final")

_FIVE = Meta(min_length=5, max_length=5)
_Factory = Annotated[list[Annotated[int, Meta(ge=0, le=20)]], _FIVE]  # tiles by color


# The replay determines each field of the type Any, and checks it where it is given.
class _Move(Struct):
    action: Annotated[int, Meta(ge=0, lt=len(_MOVES))]
    ply: Any = None
    player: Any = None


class _Deal(Struct):
    factories: Annotated[list[_Factory], _FIVE]
    round: Any = None
    bag: Any = None
    lid: Any = None


class _Final(Struct):
    finished: Any = None
    scores: Any = None


class _Game(Struct):
    moves: list[_Move]
    deals: list[_Deal]
    final: _Final | None = None
    human_seat: Annotated[int, Meta(ge=0, le=1)] | None = None


def record_arguments(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of the ``Record`` that holds the same game."""
    with about("the Faïence game"):
        game = read_fields(fields, _Game)
    final = game.final or _Final()
    state, events = _replay(game.moves, game.deals)
    if final.finished not in (None, state.is_over):
        raise InvalidStateError(
            f'"finished" is given as {shown(final.finished)}, but the moves lead to a game that is '
            + ("over" if state.is_over else f"still in round {state.round}")
        )
    names = ["Human" if seat == game.human_seat else "Faïence bot" for seat in (0, 1)]
    return {
        "events": events,
        "names": None if game.human_seat is None else names,
        "scores": final.scores,
        "extra": {"faience": {key: fields[key] for key in fields if key not in _GAME_KEYS}},
    }


def _replay(moves: list[_Move], deals: list[_Deal]) -> tuple[State, list[str]]:
    state, events, dealt = _RULES.initial_state(), [], 0
    for ply in range(1, len(moves) + 2):
        if state.needs_deal and dealt < len(deals):
            with about(f"deal {dealt + 1}"):
                state, event = _dealt(state, deals[dealt])
            events.append(event)
            dealt += 1
        if ply <= len(moves):
            with about(f"ply {ply}"):
                state, event = _moved(state, moves[ply - 1], ply)
            events.append(event)
    if dealt < len(deals):
        raise InvalidStateError(f"there are {len(deals)} deals, but the moves reach only {dealt}")
    return state, events


def _dealt(state: State, deal: _Deal) -> tuple[State, str]:
    _check_stated(deal, round=state.round - 1)
    factories = ("".join(map(str.__mul__, _COLORS, counts)) or "-" for counts in deal.factories)
    after, event = apply_deal(state, "/".join(factories))
    _check_stated(deal, bag=list(after.bag), lid=list(after.lid))
    return after, event


def _moved(state: State, move: _Move, ply: int) -> tuple[State, str]:
    _check_stated(move, ply=ply, player=state.to_move)
    after, event = apply_move(state, _MOVES[move.action])
    marker_stays = state.marker_in_center and not event.startswith("C")
    if after.needs_deal and marker_stays and after.next_starter == state.to_move:
        raise InvalidStateError(
            f"nobody took the first-player marker in round {state.round}, and there the starter "
            "ruling differs: Faïence lets the seat after the last mover start the next round, "
            "and azul-fast the seat that started this one"
        )
    return after, event


def _check_stated(holder: _Move | _Deal, **replayed: object) -> None:
    for key, actual in replayed.items():
        if actual is not None and (stated := getattr(holder, key)) not in (None, actual):
            raise InvalidStateError(f'"{key}" is given as {shown(stated)}, but should be {actual}')
