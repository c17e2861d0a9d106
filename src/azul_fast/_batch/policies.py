"""How the seats of a simulated game choose: a built-in policy, or a user's compiled one."""

from dataclasses import dataclass, field
from typing import Any

from .. import _core
from .._base.checks import one_of, shown
from .._base.errors import AzulError
from .._base.imports import import_named, loading

_UNNAMED = "compiled"


@dataclass(frozen=True)
class Policy:
    name: str
    native: object = field(compare=False)
    """What the core takes: a built-in policy's name, or a capsule."""

    def require_name(self) -> None:
        if self.name == _UNNAMED:
            raise AzulError(
                "a compiled policy reaches another process only by name; "
                "give it as 'py:module:name'"
            )

    def __reduce__(self) -> tuple[Any, ...]:
        self.require_name()
        return checked_policy, (self.name,)


def checked_policy(policy: object) -> Policy:
    """Take ``"random"``, ``"greedy"``, a compiled policy, or ``"py:module:name"`` of one."""
    if isinstance(policy, Policy):
        return policy
    if _core.is_compiled_policy(policy):
        return Policy(_UNNAMED, policy)
    if isinstance(policy, str) and policy.strip().lower().startswith("py:"):
        with loading(target := policy.strip()[3:]):
            found = import_named(target)
        if not _core.is_compiled_policy(found):
            raise AzulError(f"{shown(policy)} is not a compiled policy; make one with as_policy")
        return Policy(policy.strip(), found)
    if callable(policy):
        raise AzulError(
            "a Python function cannot run inside the core; "
            "compile it with Cython, or play it as an agent in a match"
        )
    name = one_of("policy", policy, (*_core.POLICIES, "py:module:name"))
    return Policy(name, name)
