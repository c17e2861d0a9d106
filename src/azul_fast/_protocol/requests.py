"""Reading and checking a request."""

import json
from typing import Annotated, Any

from msgspec import Meta, Struct

from .. import _core
from .._agents.analysis import MAX_TOP, USUAL_TOP
from .._base.checks import one_of, seed_or_random, shown
from .._base.errors import NotationError
from .._base.fields import read_fields
from .._base.jsonstream import DECODER, TOO_DEEP
from .._base.limit import Limit
from .._game.moves import require_mover
from .._game.rules import bag_remark
from .streams import MAX_LINE_BYTES

SEARCHES = ("move", "analyze", "solve")
OPS = (*SEARCHES, "legal", "new", "deal", "play", "stop")
MAX_GAME_NAME = 200

Fields = dict[str, Any]


class Request(Struct):
    id: Any = None
    op: str | None = None
    position: str | dict[str, Any] | None = None
    seconds: float | None = None
    nodes: int | None = None
    seed: int | None = None
    new_game: bool = False
    top: Annotated[int, Meta(ge=1, le=MAX_TOP)] = USUAL_TOP
    agent: str | None = None
    game: int | Annotated[str, Meta(max_length=MAX_GAME_NAME)] | None = None
    stream: bool = False
    as_dict: bool | None = None
    # Each of these is for one op, which checks it.
    variant: Any = None
    players: Any = None
    deal: Any = None
    move: Any = None
    target: Any = None

    @property
    def resets(self) -> bool:
        """A deal's seed is its own."""
        return self.new_game or (self.seed is not None and self.op != "deal")

    @property
    def searches(self) -> bool:
        return self.position is not None and self.op in (None, *SEARCHES)

    def checked_state(self) -> _core.State | None:
        """Check what types cannot say. A request that only resets the agent has no position."""
        self.op = self.op if self.op is None else one_of("op", self.op, OPS)
        Limit(self.seconds, self.nodes)
        seed_or_random(self.seed)
        if self.op in ("new", "stop") or (self.position is self.op is None and self.resets):
            return None
        if self.position is None:
            raise NotationError('the request needs a "position", as text or as a dict')
        if isinstance(self.position, str):
            state = _core.parse_position(self.position)
        else:
            state = _core.position_from_dict(self.position)
        moveless = not self.searches or (self.op == "analyze" and state.needs_deal)
        return state if moveless else require_mover(state)

    def doubt(self, state: _core.State | None) -> str:
        """What would make the advice wrong."""
        if state is None or self.op not in (None, "move", "analyze"):
            return ""
        return bag_remark(self.position or "", state)


_KEYS = Request.__struct_fields__


def read_request(fields: Fields) -> Request:
    return read_fields({key: fields[key] for key in _KEYS if fields.get(key) is not None}, Request)


def unknown_keys(fields: Fields) -> str:
    unknown = [key for key in fields if key not in _KEYS]
    return f"ignored {shown(unknown)}; the keys are {', '.join(_KEYS)}" if unknown else ""


def parse_line(line: bytes) -> Fields:
    if len(line) > MAX_LINE_BYTES:
        raise NotationError(f"the line is over the limit of {MAX_LINE_BYTES:,} bytes")
    try:
        fields = DECODER.decode(line.decode("utf-8-sig"))
        json.dumps(fields)  # the id has to be echoed
    except UnicodeError:
        raise NotationError("the line is not UTF-8 text") from None
    except RecursionError:
        raise NotationError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise NotationError(
            f"the line is not valid JSON: {error.msg} (column {error.colno})"
        ) from None
    if not isinstance(fields, dict):
        raise NotationError(f"a request must be a JSON object, not {shown(fields)}")
    return fields
