"""The agents of a match, in a form that can be sent to another process."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .._agents.base import NamedAgent
from .._agents.names import named_agent, split_spec
from .._agents.programs import Program, checked_command
from .._agents.searchers import Searcher, SearchOptions
from .._base.textfiles import as_path
from .._game.rules import Rules
from .bots import CommandBot, HostedBot
from .fingerprints import Fingerprint, digest, of_files
from .objects import name_of, pickled


@dataclass(frozen=True)
class Entrant:
    """An agent by its ``spec``, or a user's object, pickled, with ``spec`` as a mere name."""

    spec: str
    pickled: str | None = None
    built_in: bool = False
    search: SearchOptions | None = None
    """A searcher's options, with its weights file as it was at the start."""
    fingerprint: Fingerprint = field(default_factory=dict)
    """Of the object or the weights."""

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
        if not isinstance(built, Searcher):
            return Entrant(built.spec, built_in=True)
        search, files = built.options, Fingerprint()
        if search.weights:
            files[search.weights] = digest(pinned := as_path(search.weights).read_bytes())
            search = replace(search, pinned=pinned)
        return Entrant(built.spec, built_in=True, search=search, fingerprint=files)

    @property
    def threads(self) -> int:
        return self.search.threads if self.search else 1

    def build(self, timeout: float | None, machine: str) -> NamedAgent:
        if self.built_in:
            return Searcher(self.search) if self.search else named_agent(self.spec)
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
        if not self.search or ":" not in (policy := self.search.policy or ""):
            return {}
        module = policy.split(":")[1].strip().removesuffix(".py")
        return of_files([str(sys.modules[module].__file__)], machine)


def distinct_names(entrants: Sequence[Entrant]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    names = []
    for entrant in entrants:
        seen[entrant.spec] += 1
        names.append(entrant.spec + f" #{seen[entrant.spec]}" * (seen[entrant.spec] > 1))
    return tuple(names)
