"""The agents of a match, in a form that can be sent to another process."""

import base64
import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import cloudpickle

from .._agents.base import BotError, NamedAgent
from .._agents.names import named_agent, split_spec
from .._agents.programs import Line, Program
from .._checks import shown
from .._children import python_command
from .._errors import AzulError
from .._imports import describe
from .._rules import Rules
from .._textfiles import as_path

LOADING_SECONDS = 120.0

# In a built-in agent's name that has been checked. A comma ends a value only before another key.
_WEIGHTS = re.compile(r"[:,]\s*weights\s*=\s*(.*?)\s*(?:,\s*\w+\s*=|,?$)", re.I | re.S)
_SECONDS = re.compile(r"[:,]\s*seconds\s*=", re.I)


@dataclass(frozen=True)
class Entrant:
    """An agent by its ``spec``, or a user's object, pickled, with ``spec`` as a mere name."""

    spec: str
    pickled: str | None = None
    threads: int = 1
    built_in: bool = False
    weights: bytes | None = None
    """What the file that ``spec`` names holds, for a machine that lacks it."""

    @staticmethod
    def checked(agent: object, rules: Rules, *, remote: bool = False) -> "Entrant":
        """Refuse what can be refused without running a user's code, or seeing a remote machine."""
        if isinstance(agent, NamedAgent):
            agent = agent.spec
        if not isinstance(agent, str):
            return Entrant(_name_of(agent), _pickled(agent))
        if split_spec(agent)[0] in (("py", "cmd") if remote else ("py",)):
            return Entrant(agent.strip())
        built = named_agent(agent)
        if isinstance(built, Program):
            return Entrant(built.spec)
        built.prepare(rules)
        file = _WEIGHTS.search(built.spec) if remote else None
        weights = as_path(file[1]).read_bytes() if file else None
        return Entrant(built.spec, threads=built.threads, built_in=True, weights=weights)

    @property
    def timed(self) -> bool:
        """Whether its name sets a time limit of its own."""
        return self.built_in and bool(_SECONDS.search(self.spec))

    def build(self, rules: Rules, timeout: float | None) -> NamedAgent:
        if self.weights is not None and (file := _WEIGHTS.search(self.spec)):
            with tempfile.NamedTemporaryFile() as copy:
                copy.write(self.weights)
                copy.flush()
                built = named_agent(
                    self.spec[: file.start(1)] + copy.name + self.spec[file.end(1) :]
                )
                built.prepare(rules)
            return built
        hosted = self.pickled is not None or split_spec(self.spec)[0] == "py"
        agent = _HostedBot(self) if hosted else named_agent(self.spec)
        if isinstance(agent, Program):
            agent.timeout = timeout
        return agent


def distinct_names(entrants: Sequence[Entrant]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    names = []
    for entrant in entrants:
        seen[entrant.spec] += 1
        names.append(entrant.spec + f" #{seen[entrant.spec]}" * (seen[entrant.spec] > 1))
    return tuple(names)


class _HostedBot(Program):
    """A Python bot in a process of its own, where it can crash or hang like any other program."""

    def __init__(self, entrant: Entrant) -> None:
        super().__init__(python_command("azul_fast._arena.host"))
        self._entrant = entrant
        self._startup = 0.0  # loading has a request of its own

    def _connect(self) -> Line:
        line, spec = super()._connect(), self._entrant.spec
        try:
            answer = line.ask({"spec": spec, "pickled": self._entrant.pickled}, LOADING_SECONDS)
        except BotError as error:
            raise BotError(error.fault, f"{spec} failed to load: it {error.detail}") from None
        if "error" in answer:
            line.close(0)
            raise BotError("crash", f"{spec} failed to load: {answer['error']}")
        return line


def _name_of(bot: object) -> str:
    names = (getattr(bot, "name", None), getattr(bot, "__name__", None), type(bot).__name__)
    return next(name for name in names if isinstance(name, str) and name)


def _pickled(bot: object) -> str:
    if not callable(bot) and not hasattr(bot, "choose"):
        raise AzulError(f"expected an agent or an agent's name, not {shown(bot)}")
    try:
        return base64.b64encode(cloudpickle.dumps(bot)).decode()
    except Exception as error:
        raise AzulError(
            f"{_name_of(bot)} cannot be copied to its own process ({describe(error)}); "
            "pass its class, or a function that makes it"
        ) from error
