"""The agents of a match, in a form that can be sent to another process."""

import re
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .._agents.base import NamedAgent
from .._agents.names import named_agent, split_spec
from .._agents.programs import Program, checked_command
from .._base.textfiles import as_path
from .._game.rules import Rules
from .bots import CommandBot, HostedBot
from .fingerprints import Fingerprint, digest, of_files
from .objects import name_of, pickled

# In a built-in agent's name that has been checked. A comma ends a value only before another key.
_WEIGHTS = re.compile(r"[:,]\s*weights\s*=\s*(.*?)\s*(?:,\s*\w+\s*=|,?$)", re.I | re.S)
_POLICY_MODULE = re.compile(r"[:,]\s*policy\s*=\s*py:\s*([\w.]+?)(?:\.py)?\s*:", re.I)
_SECONDS = re.compile(r"[:,]\s*seconds\s*=", re.I)


@dataclass(frozen=True)
class Entrant:
    """An agent by its ``spec``, or a user's object, pickled, with ``spec`` as a mere name."""

    spec: str
    pickled: str | None = None
    threads: int = 1
    built_in: bool = False
    weights: bytes | None = None
    """What the file that ``spec`` names held at the start. Every process plays with these."""
    fingerprint: Fingerprint = field(default_factory=dict)
    """Of ``pickled`` and ``weights``."""

    @staticmethod
    def checked(agent: object, rules: Rules, *, remote: bool = False) -> "Entrant":
        """Refuse what can be refused without running a user's code, or seeing a remote machine."""
        if isinstance(agent, NamedAgent):
            agent = agent.spec
        if not isinstance(agent, str):
            text, essence = pickled(agent)
            return Entrant(name_of(agent), text, fingerprint={"the object": essence})
        if split_spec(agent)[0] in (("py", "cmd") if remote else ("py",)):
            return Entrant(agent.strip())
        built = named_agent(agent)
        if isinstance(built, Program):
            return Entrant(built.spec)
        built.prepare(rules)
        entrant = Entrant(built.spec, threads=built.threads, built_in=True)
        if file := _WEIGHTS.search(built.spec):
            weights = as_path(file[1]).read_bytes()
            return replace(entrant, weights=weights, fingerprint={file[1]: digest(weights)})
        return entrant

    @property
    def timed(self) -> bool:
        """Whether its name sets a time limit of its own."""
        return self.built_in and bool(_SECONDS.search(self.spec))

    def build(self, rules: Rules, timeout: float | None, machine: str) -> NamedAgent:
        if self.weights is not None and (file := _WEIGHTS.search(self.spec)):
            with tempfile.NamedTemporaryFile() as copy:
                copy.write(self.weights)
                copy.flush()
                built = named_agent(
                    self.spec[: file.start(1)] + copy.name + self.spec[file.end(1) :]
                )
                built.prepare(rules)
            return built
        if self.built_in:
            return named_agent(self.spec)
        kind, rest = split_spec(self.spec)
        bot = (
            CommandBot(checked_command(rest), machine)
            if kind == "cmd" and self.pickled is None
            else HostedBot(self.spec, self.pickled, machine)
        )
        bot.timeout = timeout
        return bot

    def policy_fingerprint(self, machine: str) -> Fingerprint:
        """Of the compiled policy of a built-in agent that this process has prepared."""
        module = _POLICY_MODULE.search(self.spec) if self.built_in else None
        return of_files([str(sys.modules[module[1]].__file__)], machine) if module else {}


def distinct_names(entrants: Sequence[Entrant]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    names = []
    for entrant in entrants:
        seen[entrant.spec] += 1
        names.append(entrant.spec + f" #{seen[entrant.spec]}" * (seen[entrant.spec] > 1))
    return tuple(names)
