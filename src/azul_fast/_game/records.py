"""A game record, and its form in JSON."""

import itertools
import json
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .. import _core
from .._base.checks import shown, whole_number
from .._base.errors import AzulError, InvalidStateError, NotationError
from .._base.jsonstream import (
    MAX_DIGITS,
    MAX_NESTING,
    MAX_RECORD_SIZE,
    TOO_DEEP,
    TOO_LONG,
    JsonObjects,
    plain_int,
)
from . import faience
from .events import Playable, apply_event, is_reference
from .rules import VARIANTS, Rules

FORMAT = "azul-fast/1"
_REQUIRED = ("variant", "players", "events")
_OPTIONAL = ("start", "names", "scores")
_OWN_KEYS = frozenset(("format", *_REQUIRED, *_OPTIONAL))


@dataclass(frozen=True, init=False)
class Record:
    """A game, finished or not, as its deals and moves.

    Making a record replays it, so every record is a legal game. ``events`` and ``start``
    are kept in canonical text.
    """

    variant: str
    players: int
    events: tuple[str, ...]
    start: str | None
    """The position before the first event, or None for a game from its beginning."""
    names: tuple[str, ...] | None
    scores: tuple[int, ...] | None
    """The scores after the last event, where the record states them."""
    extra: dict[str, Any] = field(hash=False)
    """Every other key of the JSON object."""
    final_state: _core.State = field(init=False, repr=False, compare=False)

    def __init__(
        self,
        variant: str = "classic",
        players: int = 2,
        events: Sequence[str] = (),
        *,
        start: str | Playable | None = None,
        names: Sequence[str] | None = None,
        scores: Sequence[int] | None = None,
        extra: Mapping[str, Any] | None = None,
    ) -> None:
        try:
            rules = Rules(variant, plain_int(players))
        except AzulError as error:
            raise NotationError(str(error)) from None
        first = _first_state(rules, start)
        last, canonical = _replay(first, _list("events", events))
        vars(self).update(
            variant=rules.variant,
            players=rules.players,
            events=canonical,
            start=None if start is None else str(first),
            names=None if names is None else _checked_names(names, rules.players),
            scores=None if scores is None else _checked_scores(scores, last),
            extra={} if extra is None else _checked_extra(extra),
            final_state=last,
        )

    @property
    def rules(self) -> Rules:
        return Rules(self.variant, self.players)

    def states(self) -> Iterator[_core.State]:
        """Yield the first position, then the position after each event."""
        state = _first_state(self.rules, self.start)
        yield state
        for event in self.events:
            state, _ = apply_event(state, event)
            yield state

    def to_dict(self) -> dict[str, Any]:
        """The record as a new JSON object."""
        fields: dict[str, Any] = {"format": FORMAT}
        for key in ("variant", "players", "start", "names", "events", "scores"):
            if (value := getattr(self, key)) is not None:
                fields[key] = list(value) if isinstance(value, tuple) else value
        return fields | _checked_extra(self.extra)

    def to_json(self) -> str:
        """The record as one line of ASCII JSON."""
        text = json.dumps(self.to_dict())
        if len(text) > MAX_RECORD_SIZE:
            raise NotationError(TOO_LONG)
        return text

    @staticmethod
    def from_dict(fields: Mapping[str, Any]) -> "Record":
        """Read a JSON object in any known format."""
        if not isinstance(fields, Mapping):
            raise NotationError(f"a record must be a JSON object, not {shown(fields)}")
        name = fields.get("format")
        if isinstance(name, str) and name in _READERS:
            return _READERS[name](fields)
        if name is None and fields.get("variant") in VARIANTS and "events" in fields:
            raise NotationError(f'the record has no "format"; add "format": "{FORMAT}"')
        if isinstance(name, str) and re.fullmatch(r"azul-fast/[1-9][0-9]*", name):
            raise NotationError(
                f"the format {shown(name)} is newer than this version reads ({FORMAT}); "
                "upgrade azul-fast"
            )
        found = f"the keys {shown(list(fields))}" if fields else "no keys"
        found = found if name is None else f"the unknown format {shown(name)}"
        raise NotationError(
            f"this JSON is not a game record: it has {found}, and azul-fast reads "
            + " and ".join(_READERS)
        )

    @staticmethod
    def from_json(text: str) -> "Record":
        """Read the JSON text of exactly one game."""
        if not isinstance(text, str):
            raise NotationError(f"a record's JSON must be text, not {shown(text)}")
        objects = list(itertools.islice(JsonObjects([text]), 2))
        if len(objects) != 1:
            raise NotationError(f"expected one record, found {'several' if objects else 'none'}")
        return Record.from_dict(objects[0])


def _read_version_1(fields: Mapping[str, Any]) -> Record:
    for key in _REQUIRED:
        if key not in fields:
            raise NotationError(f'the record has no "{key}"')
    return Record(
        **{key: fields[key] for key in _REQUIRED + _OPTIONAL if key in fields},
        extra={key: value for key, value in fields.items() if key not in _OWN_KEYS},
    )


# Every JSON format that reads as a record, by the value of its "format" key.
_READERS: dict[str, Callable[[Mapping[str, Any]], Record]] = {
    FORMAT: _read_version_1,
    faience.FORMAT: lambda fields: Record(**faience.record_arguments(fields)),
}


def located(error: AzulError, place: str) -> AzulError:
    """The same kind of error, with a place such as ``line 3`` ahead of its message."""
    message = str(error)
    return type(error)(f"{place}{',' if message.startswith('event ') else ':'} {message}")


def _first_state(rules: Rules, start: object) -> _core.State:
    if start is None:
        return rules.initial_state()
    if not (isinstance(start, str | _core.State) or is_reference(start)):
        raise NotationError(f"start must be position text, not {shown(start)}")
    try:
        state = _core.parse_position(str(start))
    except AzulError as error:
        raise located(error, "start") from None
    if state.rules != rules:
        raise InvalidStateError(
            f"start is a {state.rules.variant} position for {state.rules.players} players, "
            f"but the record says {rules.variant} for {rules.players}"
        )
    return state


def _replay(state: _core.State, events: Sequence[Any]) -> tuple[_core.State, tuple[str, ...]]:
    canonical = []
    for number, event in enumerate(events, 1):
        try:
            if not isinstance(event, str):
                raise NotationError("an event must be text: a move or a deal")
            state, text = apply_event(state, event)
        except AzulError as error:
            raise located(error, f"event {number} ({shown(event)})") from None
        canonical.append(text)
    return state, tuple(canonical)


def _list(key: str, value: Any) -> Sequence[Any]:
    if hasattr(value, "tolist"):  # a NumPy array, such as a row of Simulation.scores
        value = value.tolist()
    if not isinstance(value, list | tuple):
        raise NotationError(f"{key} must be a list, not {shown(value)}")
    return value


def _checked_names(value: object, players: int) -> tuple[str, ...]:
    names = _list("names", value)
    if len(names) != players or not all(isinstance(name, str) for name in names):
        raise NotationError(f"names must be {players} texts, one a seat, not {shown(value)}")
    return tuple(names)


def _checked_scores(value: object, last: _core.State) -> tuple[int, ...]:
    listed = _list("scores", value)
    try:
        scores = [whole_number("a score", plain_int(score), 0, 999) for score in listed]
    except AzulError as error:
        raise NotationError(f"scores: {error}") from None
    if tuple(scores) != last.scores:
        raise InvalidStateError(
            f"scores are given as {shown(scores)}, but the events lead to {list(last.scores)}"
        )
    return last.scores


def _checked_extra(extra: object) -> dict[str, Any]:
    if not isinstance(extra, Mapping):
        raise NotationError(f"extra must be a dict, not {shown(extra)}")
    if clashes := _OWN_KEYS.intersection(extra):
        raise NotationError(f"extra cannot hold the record's own key {min(clashes)!r}")
    copy: dict[str, Any] = _json_copy(extra, 1)
    return copy


def _json_copy(value: object, depth: int) -> Any:
    """Copy a value, refusing anything that would not read back from JSON."""
    if isinstance(value, Mapping | list | tuple):
        if depth > MAX_NESTING:
            raise NotationError(TOO_DEEP)
        if not isinstance(value, Mapping):
            return [_json_copy(item, depth + 1) for item in value]
        if all(isinstance(key, str) for key in value):
            return {key: _json_copy(item, depth + 1) for key, item in value.items()}
    elif (
        value is None
        or isinstance(value, str)
        or (isinstance(value, int) and abs(value) < 10**MAX_DIGITS)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    raise NotationError(f"a record cannot hold {shown(value)}: it is not plain JSON")
