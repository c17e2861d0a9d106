"""``level:1`` to ``level:10``."""

from .. import _core
from .._base.limit import Limit
from .searchers import NativeAgent, SearchOptions

LEVELS = range(1, _core.LEVELS + 1)


class LevelAgent(NativeAgent):
    """It ignores the caller's limit, so that it plays alike on any machine."""

    def __init__(self, level: int) -> None:
        super().__init__(SearchOptions(level=level))

    def _choose(self, state: _core.State, limit: Limit) -> int:
        return self._player(state.rules).choose(state, None, None)
