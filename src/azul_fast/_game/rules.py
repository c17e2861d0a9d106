"""Where a state comes from: a variant and a number of players, or position text."""

import warnings
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._base.checks import one_of, shown, whole_number
from .._base.errors import AzulError, BagWarning, NotationError

VARIANTS: tuple[str, ...] = tuple(_core.VARIANTS)


@dataclass(frozen=True)
class Rules:
    """A variant (one of ``VARIANTS``) and a number of players that it takes."""

    variant: str = "classic"
    players: int = 2

    def __post_init__(self) -> None:
        object.__setattr__(self, "variant", one_of("variant", self.variant, VARIANTS))
        facts = _core.VARIANTS[self.variant]
        players = whole_number("players", self.players, facts.fewest_players, facts.most_players)
        object.__setattr__(self, "players", players)

    @property
    def edition(self) -> str:
        """Which game of the family this is, such as ``"classic"`` or ``"pavilion"``."""
        return _core.VARIANTS[self.variant].edition

    @property
    def num_actions(self) -> int:
        """One more than the highest action number: the length of ``State.legal_mask()``."""
        return len(self.initial_state().legal_mask())

    def initial_state(self) -> _core.State:
        """The position before the first deal."""
        return _core.initial_state(self.variant, self.players)


# In Python, since a state's pickle names it, and a native function's would call eval to find it.
def parse_position(text: str) -> _core.State:
    """Read position text."""
    state = _core.parse_position(text)
    if remark := bag_remark(text, state):
        warnings.warn(remark, BagWarning, stacklevel=2)
    return state


def bag_remark(source: str | dict[str, Any], state: _core.State) -> str:
    """What is wrong with the bag of a state, if the text or dict that gave it left that open."""
    left_open = "?" in source if isinstance(source, str) else source.get("bag") is None
    return state._bag_remark() if left_open else ""


def position_from_dict(fields: dict[str, Any]) -> _core.State:
    """Read what ``State.to_dict`` gives. It is checked like position text."""
    state = _core.position_from_dict(fields)
    if remark := bag_remark(fields, state):
        warnings.warn(remark, BagWarning, stacklevel=2)
    return state


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise AzulError(f"rules must be a Rules, such as Rules(players=3), not {shown(rules)}")
    return rules


def stated_rules(variant: str, players: int) -> Rules:
    """The rules that a record names."""
    try:
        return Rules(variant, players)
    except AzulError as error:
        raise NotationError(str(error)) from None
