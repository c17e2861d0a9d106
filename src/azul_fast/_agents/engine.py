"""The engine protocol: one JSON request a line, and one answer to each."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import IO, Annotated, Any

from msgspec import Meta, Struct

from .._base.checks import one_of, seed_or_random, shown
from .._base.errors import AzulError, NotationError
from .._base.fields import read_fields
from .._base.imports import describe
from .._base.jsonstream import DECODER, TOO_DEEP
from .._base.limit import Limit
from .._core import State, parse_position
from .._game.moves import require_mover
from .._game.rules import bag_remark
from .._search.solve import solve
from .analysis import MAX_TOP, analysis_fields, analyze
from .base import BotError, NamedAgent
from .names import named_agent
from .searchers import Searcher

MAX_LINE_BYTES = 1 << 16
SOLVE_LIMIT = Limit(seconds=10)

_OPS = ("move", "analyze", "solve", "legal")
_MAX_ERROR = 600
_NO_LIMIT = Limit()

_Fields = dict[str, Any]


class _Request(Struct):
    id: Any = None
    op: str | None = None
    position: str | None = None
    seconds: float | None = None
    nodes: int | None = None
    seed: int | None = None
    new_game: bool = False
    top: Annotated[int, Meta(ge=1, le=MAX_TOP)] = 5

    def checked_state(self) -> State | None:
        """Check what types cannot say. A request that only resets the agent has no position."""
        self.op = self.op if self.op is None else one_of("op", self.op, _OPS)
        Limit(self.seconds, self.nodes)
        seed_or_random(self.seed)
        if self.position is None:
            if self.op is None and self.resets:
                return None
            raise NotationError('the request needs a "position", as text')
        state = parse_position(self.position)
        moveless = self.op == "legal" or (self.op == "analyze" and state.needs_deal)
        return state if moveless else require_mover(state)

    @property
    def resets(self) -> bool:
        return self.seed is not None or self.new_game


_KEYS = _Request.__struct_fields__


class Engine:
    """``limit`` is for requests without one, and ``seed`` for new games without one."""

    def __init__(
        self, agent: NamedAgent, limit: Limit = _NO_LIMIT, seed: int | None = None
    ) -> None:
        self._agent = agent
        self._analyst = agent if isinstance(agent, Searcher) else named_agent("best")
        self._limit = limit
        self._seed = seed

    def reset(self, seed: int | None = None) -> None:
        seed = seed_or_random(self._seed if seed is None else seed)
        self._agent.reset(seed)
        if self._analyst is not self._agent:
            self._analyst.reset(seed)

    def serve(self, requests: IO[bytes], answers: IO[str]) -> None:
        """Answer until the requests end."""
        for line in _lines(requests):
            print(json.dumps(self.answer(line)), file=answers, flush=True)

    def answer(self, line: bytes) -> _Fields:
        answer: _Fields = {"id": None}
        try:  # everything is checked first, so that a bad request changes nothing
            fields = _parse(line)
            answer["id"] = fields.get("id")
            if unknown := [key for key in fields if key not in _KEYS]:
                answer["warning"] = f"ignored {shown(unknown)}; the keys are {', '.join(_KEYS)}"
            given = {key: fields[key] for key in _KEYS if fields.get(key) is not None}
            request = read_fields(given, _Request)
            state = request.checked_state()
            advises = request.op in (None, "move", "analyze")
            if (
                advises
                and state is not None
                and (doubt := bag_remark(request.position or "", state))
            ):
                answer["warning"] = "; ".join(filter(None, (answer.get("warning"), doubt)))
        except AzulError as error:
            return answer | {"error": str(error)[:_MAX_ERROR]}
        try:
            if request.resets:
                self.reset(request.seed)
            answer |= {} if state is None else self._run(request, state)
        except BotError as error:
            answer |= {"error": error.detail[:_MAX_ERROR], "fault": error.fault}
        except KeyboardInterrupt:
            raise
        except MemoryError:
            answer["error"] = "out of memory"
        except BaseException as error:  # a user's bot may raise anything, or call sys.exit
            answer["error"] = describe(error)[:_MAX_ERROR]
        return answer

    def _run(self, request: _Request, state: State) -> _Fields:
        op, limit = request.op or "move", Limit(request.seconds, request.nodes)
        limit = self._limit if limit == _NO_LIMIT else limit
        if op == "move":
            return {"move": state.format_action(self._agent.choose(state, limit))}
        if op == "legal":
            return {"moves": [state.format_action(action) for action in state.legal_actions()]}
        if op == "analyze":
            return analysis_fields(
                state, analyze(state, limit, agent=self._analyst, top=request.top)
            )
        limit = SOLVE_LIMIT if limit == _NO_LIMIT else limit
        solution = solve(state, limit, threads=self._agent.threads)
        plain = ("lower", "upper", "exact", "outcome", "nodes", "seconds")
        return {key: getattr(solution, key) for key in plain} | {
            "best": state.format_action(solution.best),
            "pv": [state.format_action(action) for action in solution.pv],
        }


@contextmanager
def private_streams() -> Iterator[tuple[IO[bytes], IO[str]]]:
    """Take standard input and output for requests and answers, for the rest of the process.

    A bot, its native code and its children then read nothing, and write to standard error. That
    is not undone, because what they have buffered may come out as late as the exit.
    """
    requests: IO[bytes] = sys.stdin.buffer
    answers: IO[str] = sys.stdout
    with ExitStack() as stack:
        with suppress(io.UnsupportedOperation), Path(os.devnull).open("r+b") as nothing:
            source, sink = requests.fileno(), answers.fileno()  # streams in memory have none
            requests = stack.enter_context(os.fdopen(os.dup(source), "rb"))
            answers = stack.enter_context(os.fdopen(os.dup(sink), "w"))
            os.dup2(nothing.fileno(), source)
            os.dup2((sys.stderr or nothing).fileno(), sink)
        stack.enter_context(redirect_stdout(sys.stderr))
        yield requests, answers


def _lines(requests: IO[bytes]) -> Iterator[bytes]:
    """Yield the lines that are not blank. An oversized one is cut, and its rest is skipped."""
    while line := requests.readline(MAX_LINE_BYTES + 1):
        oversized = len(line) > MAX_LINE_BYTES
        if oversized or line.strip():
            yield line
        while oversized and line and not line.endswith(b"\n"):
            line = requests.readline(MAX_LINE_BYTES)


def _parse(line: bytes) -> _Fields:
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
