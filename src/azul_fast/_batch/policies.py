"""How the seats of a simulated game choose: a built-in policy, a search, or a compiled policy."""

import re
from dataclasses import dataclass, field
from typing import Any

from .. import _core
from .._base.checks import one_of, shown, typed_count
from .._base.errors import AzulError
from .._base.imports import import_named, loading
from .._base.limit import MAX_NODES
from .._game.rules import Rules
from .._storage.weights import shipped_evaluation, shipped_skilled

FIXED = ("random", "greedy")  # they play the same games in every release
QUICK = (*FIXED, "skilled", "network")  # they need no search
BEST_NODES = 10_000
_CHOICES = (*QUICK, "level:N", "best:nodes=N", "py:module:name")
_UNNAMED = "compiled"
_MOST_SEATS = 4


@dataclass(frozen=True)
class Seat:
    """One seat's policy."""

    name: str
    capsule: object = field(default=None, compare=False)
    level: int = 0
    nodes: int = 0

    @property
    def searches(self) -> bool:
        return bool(self.level or self.nodes)

    def native(self, rules: Rules) -> object:
        if self.capsule is not None:
            return self.capsule
        if self.name in FIXED:
            return self.name
        if self.name == "skilled":
            return self.name, shipped_skilled(rules), 0, 0
        kind = "search" if self.searches else self.name
        return kind, shipped_evaluation(rules, "network"), self.level, self.nodes


@dataclass(frozen=True)
class Policy:
    seats: tuple[Seat, ...]
    """One for all, or one for each."""

    @property
    def name(self) -> str:
        return ",".join(seat.name for seat in self.seats)

    @property
    def searches(self) -> bool:
        return any(seat.searches for seat in self.seats)

    @property
    def is_learned(self) -> bool:
        """Whether it plays by shipped weights, which a later release may improve."""
        return any(seat.capsule is None and seat.name not in FIXED for seat in self.seats)

    def native(self, rules: Rules) -> list[object]:
        """What the core takes."""
        return [seat.native(rules) for seat in self.seats]

    def require_name(self) -> None:
        if any(seat.name == _UNNAMED for seat in self.seats):
            raise AzulError(
                "a compiled policy reaches another process only by name; "
                "give it as 'py:module:name'"
            )

    def __reduce__(self) -> tuple[Any, ...]:
        self.require_name()
        return checked_policy, (self.name,)


def checked_policy(policy: object, players: int | None = None) -> Policy:
    """Take one policy for every seat, or one for each: as a sequence, or as text with commas."""
    if isinstance(policy, Policy):
        return policy
    given = policy if isinstance(policy, list | tuple) else [policy]
    if isinstance(policy, str):
        given = re.split(r",(?!\d)", policy, maxsplit=_MOST_SEATS)  # a number may hold commas
    if len(given) != 1 and players not in (None, len(given)):
        raise AzulError(f"give one policy, or one for each of {players} seats, not {shown(policy)}")
    seats = tuple(map(checked_seat, given))
    alike = all(seat == seats[0] and seat.capsule is seats[0].capsule for seat in seats)
    return Policy(seats[:1] if alike else seats)


def checked_seat(policy: object) -> Seat:
    if _core.is_compiled_policy(policy):
        return Seat(_UNNAMED, policy)
    if callable(policy):
        raise AzulError(
            "a Python function cannot run inside the core; "
            "compile it with Cython, or play it as an agent in a match"
        )
    text = policy.strip() if isinstance(policy, str) else ""
    kind, _, rest = (part.strip() for part in text.partition(":"))
    match kind.lower():
        case "py":
            with loading(rest):
                found = import_named(rest)
            if not _core.is_compiled_policy(found):
                raise AzulError(
                    f"{shown(policy)} is not a compiled policy; make one with as_policy"
                )
            return Seat(text, found)
        case "level":
            level = typed_count("level", rest, 1, _core.LEVELS)
            return Seat(f"level:{level}", level=level)
        case "best":
            key, _, value = (rest or f"nodes={BEST_NODES}").partition("=")
            if key.strip().lower() != "nodes":
                raise AzulError(
                    f"as a policy, best takes only nodes=N, so that games repeat; not {shown(rest)}"
                )
            nodes = typed_count("nodes", value, 1, MAX_NODES)
            return Seat(f"best:nodes={nodes}", nodes=nodes)
    return Seat(one_of("policy", policy, _CHOICES))
