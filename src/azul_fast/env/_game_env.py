"""What the Gymnasium and PettingZoo environments share: a game that deals by itself."""

import copy
import io
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from rich.console import Console

from .._base.checks import one_of, shown
from .._base.errors import AzulError, IllegalActionError
from .._base.extras import require
from .._batch.observations import ObservationLayout
from .._core import State
from .._game.game import Game
from .._game.rules import Rules
from .._render.terminal import TableView
from ._rewards import checked_reward

_RENDER_MODES = ("ansi", "human", "rgb_array")
METADATA = {"render_modes": list(_RENDER_MODES), "render_fps": 1}

_ANSI_WIDTH = 80


class GameEnv:
    """One game after another, under the same rules."""

    _extra: ClassVar[str]
    """The extra that brings what draws pixels. Nothing else needs those packages."""

    def __init__(self, rules: Rules, reward: str, render_mode: str | None) -> None:
        self.rules = rules
        self.reward = checked_reward(reward)
        self.render_mode = (
            None if render_mode is None else one_of("render_mode", render_mode, _RENDER_MODES)
        )
        self._game: Game[State] | None = None

    @property
    def game(self) -> Game[State]:
        """A copy of the game so far."""
        return copy.copy(self._started_game())

    def render(self) -> Any:
        if self.render_mode is None:  # the environments of both libraries warn and draw nothing
            logger.warn(f"to render, make the environment with a render_mode of {_RENDER_MODES}")
        elif self.render_mode == "rgb_array":
            for package in ("font_roboto", "PIL", "resvg_py"):
                require(package, extra=self._extra)
            from .._render.pixels import state_pixels

            return state_pixels(self._position)
        elif self.render_mode == "ansi":
            text = io.StringIO()
            console = Console(file=text, width=_ANSI_WIDTH, color_system=None, force_jupyter=False)
            console.print(TableView(self._position))
            return text.getvalue()
        self._show()
        return None

    def __setstate__(self, stored: dict[str, Any]) -> None:
        vars(self).update(stored)
        if table := vars(self).pop("_table", None):  # version 0.1.0 kept the game apart
            vars(self).update(vars(table))

    def _show(self) -> None:
        """In the human mode, both libraries draw after each reset and step without being asked."""
        if self.render_mode == "human":
            Console().print(TableView(self._position), "")

    def _byte_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, ObservationLayout(self.rules).high, dtype=np.uint8)

    def _started_game(self) -> Game[State]:
        if self._game is None:
            raise AzulError("the game has not started; call reset() first")
        return self._game

    @property
    def _position(self) -> State:
        return self._started_game().state

    def _play(self, action: SupportsIndex | str) -> None:
        """After an error, the game has not moved."""
        try:
            self._started_game().push(action)
        except IllegalActionError as error:
            plain = int(action) if isinstance(action, np.integer) else action
            raise IllegalActionError(f"action {shown(plain)}: {error}") from None

    def _ending(self) -> tuple[bool, bool]:
        """Whether the game is terminated, and whether it is truncated."""
        reason = self._position.end_reason
        return reason not in (None, "round-limit"), reason == "round-limit"
