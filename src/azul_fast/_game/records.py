"""A game record, and its form in JSON."""

import itertools
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta, Struct

from .. import _core
from .._base.checks import shown
from .._base.errors import AzulError, InvalidStateError, NotationError, about, located
from .._base.fields import read_fields, refuse_newer
from .._base.jsonstream import (
    MAX_DIGITS,
    MAX_NESTING,
    MAX_RECORD_SIZE,
    TOO_DEEP,
    TOO_LONG,
    JsonObjects,
)
from . import faience
from .events import Playable, apply_event, is_reference
from .rules import VARIANTS, Rules, stated_rules

FORMAT = "azul-fast/1"


class _Fields(Struct, kw_only=True):
    """The record's own keys, in the order in which they are written."""

    variant: str
    players: int
    start: Any = None
    names: tuple[str, ...] | None = None
    events: list[Any]
    scores: list[Annotated[int, Meta(ge=-999, le=999)]] | None = None


_OWN_KEYS = frozenset(("format", *_Fields.__struct_fields__))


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
        start: str | _core.State | Playable | None = None,
        names: Sequence[str] | None = None,
        scores: Sequence[int] | None = None,
        extra: Mapping[str, Any] | None = None,
    ) -> None:
        given = {"variant": variant, "players": players, "events": events}
        fields = read_fields(given | {"names": names, "scores": scores}, _Fields)
        rules = stated_rules(fields.variant, fields.players)
        first = _first_state(rules, start)
        last, canonical = _replay(first, fields.events)
        if fields.names is not None and len(fields.names) != rules.players:
            raise NotationError(f"names must be {rules.players}, one a seat, not {shown(names)}")
        if fields.scores not in (None, list(last.scores)):
            raise InvalidStateError(
                f"scores are given as {shown(fields.scores)}, "
                f"but the events lead to {list(last.scores)}"
            )
        vars(self).update(
            variant=rules.variant,
            players=rules.players,
            events=canonical,
            start=None if start is None else str(first),
            names=fields.names,
            scores=None if scores is None else last.scores,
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
        for key in _Fields.__struct_fields__:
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
        if name == FORMAT:
            if missing := {"variant", "players", "events"}.difference(fields):
                raise NotationError(f'the record has no "{min(missing)}"')
            own = {key: fields[key] for key in _Fields.__struct_fields__ if key in fields}
            return Record(**own, extra={key: fields[key] for key in fields if key not in _OWN_KEYS})
        if name == faience.FORMAT:
            return Record(**faience.record_arguments(fields))
        if name is None and fields.get("variant") in VARIANTS and "events" in fields:
            raise NotationError(f'the record has no "format"; add "format": "{FORMAT}"')
        refuse_newer(name, FORMAT)
        found = f"the keys {shown(list(fields))}" if fields else "no keys"
        found = found if name is None else f"the unknown format {shown(name)}"
        raise NotationError(
            f"this JSON is not a game record: it has {found}, and azul-fast reads "
            f"{FORMAT} and {faience.FORMAT}"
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


def _first_state(rules: Rules, start: object) -> _core.State:
    if start is None:
        return rules.initial_state()
    if not (isinstance(start, str | _core.State) or is_reference(start)):
        raise NotationError(f"start must be position text, not {shown(start)}")
    with about("start"):
        state = _core.parse_position(str(start))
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
