"""Agents by name."""

from .._base.checks import shown, whole_number
from .._base.errors import AzulError
from .._batch.policies import QUICK
from .._game.rules import Rules, checked_rules
from .base import Agent, NamedAgent
from .levels import LEVELS, LevelAgent
from .options import read_options
from .policies import PolicyAgent
from .programs import Program, checked_command
from .python_bots import import_bot
from .searchers import Searcher, SearchOptions

MAX_SPEC = 4096

_SEARCH = ("nodes", "seconds", "threads", "memory", "weights")
_OPTIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(QUICK, ()),
    "mcts": ("policy", "rollouts", "exploration", *_SEARCH),
    "alphabeta": ("eval", *_SEARCH),
    "best": _SEARCH,
}
BUILT_IN_NAMES = f"{', '.join(_OPTIONS)}, level:{min(LEVELS)} to level:{max(LEVELS)}"
ALL_NAMES = f"{BUILT_IN_NAMES}, py:module:name, cmd:PROGRAM"


def make_agent(
    spec: str = "best", rules: Rules | None = None, *, builtin_only: bool = False
) -> Agent:
    """Build an agent from a name such as ``"best"``, ``"level:3"`` or ``"mcts:nodes=5000"``.

    With ``rules``, it is checked against them and loads its weights now, not in its first move.
    ``builtin_only`` refuses every name that runs code or reads a file.
    """
    agent = named_agent(spec, builtin_only=builtin_only)
    if rules is not None:
        agent.prepare(checked_rules(rules))
    return agent


def split_spec(spec: object) -> tuple[str, str]:
    """An agent's kind, and what follows the colon."""
    if not isinstance(spec, str):
        raise AzulError(f"an agent's name must be text, not {shown(spec)}")
    if len(spec) > MAX_SPEC:
        raise AzulError(f"an agent's name is at most {MAX_SPEC:,} characters")
    kind, _, rest = spec.partition(":")
    return kind.strip().lower(), rest.strip()


def named_agent(spec: str, *, threads: int = 1, builtin_only: bool = False) -> NamedAgent:
    """``threads`` is for a searcher whose name does not say."""
    kind, rest = split_spec(spec)
    agent: NamedAgent
    if kind in _OPTIONS:
        options = read_options(kind, rest, _OPTIONS[kind])
        if builtin_only and "weights" in options:
            raise AzulError("the option weights names a file, which is not allowed here")
        if builtin_only and ":" in options.get("policy", ""):
            raise AzulError("the option policy names code to run, which is not allowed here")
        options.setdefault("threads", threads)
        agent = Searcher(SearchOptions(kind, **options)) if _OPTIONS[kind] else PolicyAgent(kind)
    elif kind == "level":
        number = int(rest) if rest.isdecimal() and len(rest) < 10 else rest
        agent = LevelAgent(whole_number("level", number, min(LEVELS), max(LEVELS)))
    elif builtin_only:
        raise AzulError(f"{shown(spec)} is not a built-in agent; choose from {BUILT_IN_NAMES}")
    elif kind == "py":
        agent = import_bot(rest)
    elif kind == "cmd":
        agent = Program(checked_command(rest))
    else:
        raise AzulError(f"unknown agent {shown(spec)}; choose from {ALL_NAMES}")
    agent.spec = spec.strip()
    return agent
