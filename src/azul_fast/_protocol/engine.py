"""Turning a request into a job, and a job into its answer."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from .. import _core
from .._agents.analysis import analysis_fields, analyze
from .._agents.base import BotError, NamedAgent
from .._agents.levels import LEVELS, LevelAgent
from .._agents.names import named_agent, split_spec
from .._agents.searchers import Searcher
from .._base.checks import seed_or_random
from .._base.errors import AzulError
from .._base.imports import describe
from .._base.limit import Limit
from .._search.solve import DEFAULT_MEMORY_MB, Solution, solve
from .referee import refereed
from .requests import Fields, Request, parse_line, read_request, unknown_keys
from .seeds import Seeds

SOLVE_LIMIT = Limit(seconds=10)
USUAL_CAP = 60.0  # seconds

_MAX_ERROR = 600
_NO_LIMIT = Limit()

Send = Callable[[Fields], None]


@dataclass(eq=False)
class Job:
    head: Fields
    """What every line of its answer starts with. Without a request, it is the whole answer."""
    request: Request | None = None
    state: _core.State | None = None
    agent: NamedAgent | None = None
    """A new one for this search alone, or None for the engine's own."""
    stop: _core.Stop = field(default_factory=_core.Stop)
    in_order: bool = True

    @property
    def at_top_level(self) -> bool:
        return isinstance(self.agent, LevelAgent) and self.agent.options.level == max(LEVELS)


class Engine:
    """``limit`` is for requests without one, and ``seed`` for new games without one.

    ``max_seconds`` caps every search. Without it, only those that name an agent or a game, or
    stream, are capped.
    """

    def __init__(
        self,
        agent: NamedAgent,
        limit: Limit = _NO_LIMIT,
        seed: int | None = None,
        max_seconds: float | None = None,
    ) -> None:
        self._agent = agent
        self._analyst = _analyst(agent)
        self._copies = split_spec(agent.spec)[0] not in ("py", "cmd", "")
        self._limit = limit
        self._seed = seed
        self._seeds = Seeds(seed)
        self._max_seconds = max_seconds
        self._loading = threading.Lock()  # so that weights are unpacked once

    def reset(self, seed: int | None = None) -> None:
        seed = seed_or_random(self._seed if seed is None else seed)
        self._agent.reset(seed)
        if self._analyst is not self._agent:
            self._analyst.reset(seed)

    def answer(self, line: bytes) -> Fields:
        return self.run(self.admit(line), lambda _: None)

    def admit(self, line: bytes) -> Job:
        """Check all of a request, so that a bad one changes nothing. For one thread alone."""
        job = Job({"id": None})
        try:
            fields = parse_line(line)
            job.head["id"] = fields.get("id")
            if fields.get("game") is not None:
                job.head["game"], job.in_order = fields["game"], not self._copies
            if fields.get("stream") is True:
                job.head["done"] = True  # a refusal too is its last line
            if unknown := unknown_keys(fields):
                job.head["warning"] = unknown
            request = read_request(fields)
            job.state = request.checked_state()
            if doubt := request.doubt(job.state):
                job.head["warning"] = "; ".join(filter(None, (unknown, doubt)))
            if request.searches:
                self._check_seconds(request, request.seconds)
                job.agent = self._agent_for(request)
            elif request.op != "stop":
                job.head |= refereed(request, job.state)
        except AzulError as error:
            job.head["error"] = str(error)[:_MAX_ERROR]
            return job
        if request.resets:
            self._seeds.reset(request.game, request.seed)
        if job.agent is not None:
            job.agent.reset(self._seeds.take(request.game))
            job.in_order = request.game is None
        job.request = request
        return job

    def run(self, job: Job, send: Send) -> Fields:
        """Return the last line of the answer, and ``send`` any before it.

        Jobs that are ``in_order`` must run so, and any other may run beside them.
        """
        if (request := job.request) is None:
            return job.head
        answer = dict(job.head)
        token = _core.STOP.set(job.stop)
        try:
            if request.resets and job.in_order and job.agent is None:
                self.reset(request.seed)
            if request.searches and job.state is not None:
                if (cap := self._cap(request)) is not None:
                    job.stop.set(cap)
                answer |= self._search(
                    request, job.state, job.agent, lambda so_far: send(job.head | so_far)
                )
        except BotError as error:
            answer |= {"error": error.detail[:_MAX_ERROR], "fault": error.fault}
        except KeyboardInterrupt:
            raise
        except MemoryError:
            answer["error"] = "out of memory"
        except BaseException as error:  # a user's bot may raise anything, or call sys.exit
            answer["error"] = describe(error)[:_MAX_ERROR]
        finally:
            _core.STOP.reset(token)
        return answer | ({"stopped": True} if job.stop.heeded else {})

    def _cap(self, request: Request) -> float | None:
        if self._max_seconds is not None:
            return self._max_seconds
        plain = request.agent is None and request.game is None and not request.stream
        return None if plain else max(USUAL_CAP, self._limit.seconds or 0)

    def _check_seconds(self, request: Request, seconds: float | None) -> None:
        if (cap := self._cap(request)) is not None and (seconds or 0) > cap:
            raise AzulError(f"seconds is over this engine's limit of {cap:g}; see --max-seconds")

    def _agent_for(self, request: Request) -> NamedAgent | None:
        threads = self._agent.threads
        if request.agent is not None:
            agent = named_agent(request.agent, threads=threads, builtin_only=True)
            self._check_options(request, agent)
        elif self._copies and request.game is not None:
            agent = named_agent(self._agent.spec, threads=threads)
        else:
            return None
        return _analyst(agent) if request.op == "analyze" else agent

    def _check_options(self, request: Request, agent: NamedAgent) -> None:
        if agent.threads > (threads := self._agent.threads):
            raise AzulError(f"threads is over this engine's limit of {threads}; see --threads")
        if isinstance(agent, Searcher):
            self._check_seconds(request, agent.options.seconds)
            if (agent.options.memory or 0) > DEFAULT_MEMORY_MB:
                raise AzulError(f"memory is over a request's limit of {DEFAULT_MEMORY_MB} MB")

    def _search(
        self, request: Request, state: _core.State, own: NamedAgent | None, send: Send
    ) -> Fields:
        limit = Limit(request.seconds, request.nodes)
        limit = self._limit if limit == _NO_LIMIT else limit
        report = (lambda found: send(found | {"done": False})) if request.stream else None
        agent = own or (self._analyst if request.op == "analyze" else self._agent)
        if request.op == "solve":
            return _solved(state, SOLVE_LIMIT if limit == _NO_LIMIT else limit, agent, report)
        if own:
            with self._loading:
                agent.prepare(state.rules)
        if request.op != "analyze":
            return {"move": state.format_action(agent.choose(state, limit))}
        progress = None if report is None else lambda so_far: report(analysis_fields(state, so_far))
        found = analyze(state, limit, agent=agent, top=request.top, progress=progress)
        return analysis_fields(state, found)


def _analyst(agent: NamedAgent) -> NamedAgent:
    return agent if isinstance(agent, Searcher) else named_agent("best")


def _solved(state: _core.State, limit: Limit, agent: NamedAgent, report: Send | None) -> Fields:
    def fields(solution: Solution) -> Fields:
        plain = ("lower", "upper", "exact", "outcome", "nodes", "seconds")
        return {key: getattr(solution, key) for key in plain} | {
            "best": state.format_action(solution.best),
            "pv": [state.format_action(action) for action in solution.pv],
        }

    told: set[object] = set()

    def progress(so_far: Solution) -> None:
        if report and (proven := (so_far.lower, so_far.upper, so_far.outcome)) not in told:
            told.add(proven)
            report(fields(so_far))

    return fields(solve(state, limit, threads=agent.threads, progress=progress))
