"""Games saved by Faïence, a browser version of two-player Azul."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .._base.checks import shown, whole_number
from .._base.errors import AzulError, InvalidStateError, NotationError
from .._base.jsonstream import plain_int
from .._core import State
from .events import apply_deal, apply_move
from .rules import Rules

FORMAT = "faience-game/1"
_RULES = Rules("classic", 2)
_COLORS = "BYRKW"
_FACTORIES = 5
# Its sources are the factories from 0 and then the center; ours are the center and then those.
_SOURCES = "12345C"
_TARGETS = "12345F"
_ACTIONS = len(_SOURCES) * len(_COLORS) * len(_TARGETS)
_TILES_OF_A_COLOR = 20
_GAME_KEYS = ("format", "moves", "deals", "final")


def record_arguments(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of the ``Record`` that holds the same game."""
    with _about("the Faïence game"):
        moves, deals = _field(fields, "moves", list), _field(fields, "deals", list)
        final = {} if fields.get("final") is None else _field(fields, "final", Mapping)
        names = _names(fields)
    state, events = _replay(moves, deals)
    finished = final.get("finished")
    if finished is not None and finished != state.is_over:
        raise InvalidStateError(
            f'"finished" is given as {shown(finished)}, but the moves lead to a game that is '
            + ("over" if state.is_over else f"still in round {state.round}")
        )
    return {
        "variant": _RULES.variant,
        "players": _RULES.players,
        "events": events,
        "names": names,
        "scores": final.get("scores"),
        "extra": {"faience": {key: fields[key] for key in fields if key not in _GAME_KEYS}},
    }


def _replay(moves: list[Any], deals: list[Any]) -> tuple[State, list[str]]:
    state, events, dealt = _RULES.initial_state(), [], 0
    for ply in range(1, len(moves) + 2):
        if state.needs_deal and dealt < len(deals):
            with _about(f"deal {dealt + 1}"):
                state, event = _dealt(state, deals[dealt])
            events.append(event)
            dealt += 1
        if ply <= len(moves):
            with _about(f"ply {ply}"):
                state, event = _moved(state, moves[ply - 1], ply)
            events.append(event)
    if dealt < len(deals):
        raise InvalidStateError(f"there are {len(deals)} deals, but the moves reach only {dealt}")
    return state, events


def _dealt(state: State, deal: object) -> tuple[State, str]:
    _check_stated(deal, "round", state.round - 1)
    factories = _field(deal, "factories", list)
    if len(factories) != _FACTORIES:
        raise NotationError(f'"factories" must be {_FACTORIES} lists, not {shown(factories)}')
    after, event = apply_deal(state, "/".join(_tiles(counts) or "-" for counts in factories))
    _check_stated(deal, "bag", list(after.bag))
    _check_stated(deal, "lid", list(after.lid))
    return after, event


def _tiles(counts: object) -> str:
    if not isinstance(counts, list) or len(counts) != len(_COLORS):
        raise NotationError(f"a factory must be {len(_COLORS)} counts, not {shown(counts)}")
    numbers = (_number("a count", count, _TILES_OF_A_COLOR) for count in counts)
    return "".join(color * number for color, number in zip(_COLORS, numbers, strict=True))


def _moved(state: State, move: object, ply: int) -> tuple[State, str]:
    action = _number('"action"', _field(move, "action", object), _ACTIONS - 1)
    _check_stated(move, "ply", ply)
    if state.to_move is not None:
        _check_stated(move, "player", state.to_move)
    source, take = divmod(action, len(_COLORS) * len(_TARGETS))
    color, target = divmod(take, len(_TARGETS))
    after, event = apply_move(state, _SOURCES[source] + _COLORS[color] + _TARGETS[target])
    marker_stays = state.marker_in_center and _SOURCES[source] != "C"
    if after.needs_deal and marker_stays and after.next_starter == state.to_move:
        raise InvalidStateError(
            f"nobody took the first-player marker in round {state.round}, and there the starter "
            "ruling differs: Faïence lets the seat after the last mover start the next round, "
            "and azul-fast the seat that started this one"
        )
    return after, event


def _names(fields: Mapping[str, Any]) -> list[str] | None:
    if fields.get("human_seat") is None:
        return None
    human = _number('"human_seat"', fields["human_seat"], _RULES.players - 1)
    return ["Human" if seat == human else "Faïence bot" for seat in range(_RULES.players)]


def _object(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise NotationError(f"expected a JSON object, not {shown(value)}")
    return value


def _field(holder: object, key: str, kind: type) -> Any:
    value = _object(holder).get(key)
    if value is None:
        raise NotationError(f'"{key}" is missing')
    if not isinstance(value, kind):
        expected = "a list" if kind is list else "a JSON object"
        raise NotationError(f'"{key}" must be {expected}, not {shown(value)}')
    return value


def _number(name: str, value: object, highest: int) -> int:
    try:
        return whole_number(name, plain_int(value), 0, highest)
    except AzulError as error:
        raise NotationError(str(error)) from None


def _check_stated(holder: object, key: str, actual: object) -> None:
    """Check a value that the replay determines, where the record states it."""
    stated = _object(holder).get(key)
    if stated is not None and stated != actual:
        raise InvalidStateError(f'"{key}" is given as {shown(stated)}, but should be {actual}')


@contextmanager
def _about(place: str) -> Iterator[None]:
    try:
        yield
    except AzulError as error:
        raise type(error)(f"{place}: {error}") from None
