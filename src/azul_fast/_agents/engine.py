"""The engine protocol: one JSON request a line, and one answer to each."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from .._base.checks import one_of, seed_or_random, shown, whole_number
from .._base.errors import AzulError, NotationError
from .._base.imports import describe
from .._base.jsonstream import DECODER, TOO_DEEP, plain_int
from .._base.limit import Limit
from .._core import State, parse_position
from .._game.moves import require_mover
from .._search.solve import solve
from .analysis import MAX_TOP, analysis_fields, analyze
from .base import BotError, NamedAgent
from .names import named_agent
from .searchers import Searcher

MAX_LINE_BYTES = 1 << 16
SOLVE_LIMIT = Limit(seconds=10)

_KEYS = ("id", "op", "position", "seconds", "nodes", "seed", "new_game", "top")
_MAX_ERROR = 600
_NO_LIMIT = Limit()

_Fields = dict[str, Any]


@dataclass(frozen=True)
class _Request:
    state: State
    limit: Limit
    top: int


class Engine:
    """``limit`` is for requests without one, and ``seed`` for new games without one."""

    def __init__(
        self, agent: NamedAgent, limit: Limit = _NO_LIMIT, seed: int | None = None
    ) -> None:
        self._agent = agent
        self._analyst = agent if isinstance(agent, Searcher) else named_agent("best")
        self._limit = limit
        self._seed = seed
        self._ops: dict[str, Callable[[_Request], _Fields]] = {
            "move": self._move,
            "analyze": self._analyze,
            "solve": self._solve,
            "legal": self._legal,
        }

    def reset(self, seed: int | None = None) -> None:
        seed = seed_or_random(self._seed if seed is None else seed)
        self._agent.reset(seed)
        if self._analyst is not self._agent:
            self._analyst.reset(seed)

    def serve(self, requests: IO[bytes], answers: IO[str]) -> None:
        """Answer until the requests end."""
        for line in _lines(requests):
            print(self._answer(line), file=answers, flush=True)

    def _answer(self, line: bytes) -> str:
        answer: _Fields = {"id": None}
        action = None
        try:
            fields = _parse(line)
            answer["id"] = fields.get("id")
            if unknown := [key for key in fields if key not in _KEYS]:
                answer["warning"] = f"ignored {shown(unknown)}; the keys are {', '.join(_KEYS)}"
            action = self._checked({key: fields.get(key) for key in _KEYS})
            answer |= action()
        except BotError as error:
            answer |= {"error": error.detail[:_MAX_ERROR], "fault": error.fault}
        except KeyboardInterrupt:
            raise
        except MemoryError:
            answer["error"] = "out of memory"
        except BaseException as error:  # a user's bot may raise anything, or call sys.exit
            answer["error"] = (describe(error) if action else str(error))[:_MAX_ERROR]
        return json.dumps(answer)

    def _checked(self, fields: _Fields) -> Callable[[], _Fields]:
        """Check everything first, so that a bad request changes nothing."""
        op = "move" if fields["op"] is None else one_of("op", fields["op"], self._ops)
        limit = Limit(fields["seconds"], plain_int(fields["nodes"]))
        top = (
            5
            if fields["top"] is None
            else whole_number("top", plain_int(fields["top"]), 1, MAX_TOP)
        )
        seed = None if fields["seed"] is None else seed_or_random(plain_int(fields["seed"]))
        if not isinstance(fields["new_game"], bool | None):
            raise AzulError(f"new_game must be true or false, not {shown(fields['new_game'])}")
        resets = seed is not None or fields["new_game"]
        if fields["position"] is None and fields["op"] is None and resets:
            return lambda: self._restart(seed)
        if not isinstance(fields["position"], str):
            raise NotationError('the request needs a "position", as text')
        state = parse_position(fields["position"])
        if op != "legal":
            require_mover(state)

        request = _Request(state, self._limit if limit == _NO_LIMIT else limit, top)
        return lambda: (self._restart(seed) if resets else {}) | self._ops[op](request)

    def _restart(self, seed: int | None) -> _Fields:
        self.reset(seed)
        return {}

    def _move(self, request: _Request) -> _Fields:
        action = self._agent.choose(request.state, request.limit)
        return {"move": request.state.format_action(action)}

    def _analyze(self, request: _Request) -> _Fields:
        analysis = analyze(request.state, request.limit, agent=self._analyst, top=request.top)
        return analysis_fields(request.state, analysis)

    def _solve(self, request: _Request) -> _Fields:
        state, limit = request.state, SOLVE_LIMIT if request.limit == _NO_LIMIT else request.limit
        solution = solve(state, limit, threads=self._agent.threads)
        plain = ("lower", "upper", "exact", "outcome", "nodes", "seconds")
        return {key: getattr(solution, key) for key in plain} | {
            "best": state.format_action(solution.best),
            "pv": [state.format_action(action) for action in solution.pv],
        }

    def _legal(self, request: _Request) -> _Fields:
        state = request.state
        return {"moves": [state.format_action(action) for action in state.legal_actions()]}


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
