"""What the Gymnasium and PettingZoo environments share: a game that deals by itself."""

import io
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from rich.console import Console

from .. import _core
from .._base.checks import one_of, shown
from .._base.errors import AzulError, IllegalActionError
from .._base.extras import require
from .._batch.observations import ObservationLayout
from .._game.game import Game
from .._game.rules import Rules
from .._render.terminal import TableView
from ._rewards import checked_reward, rewards_of

RENDER_MODES = ("ansi", "human", "rgb_array")
RENDER_FPS = 1

_ANSI_WIDTH = 80


class Table:
    """One game after another, under the same rules."""

    def __init__(self, rules: Rules, reward: str, render_mode: str | None) -> None:
        self.rules = rules
        self.reward = checked_reward(reward)
        self.render_mode = (
            None if render_mode is None else one_of("render_mode", render_mode, RENDER_MODES)
        )
        self._game: Game[_core.State] | None = None

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, ObservationLayout(self.rules).high, dtype=np.uint8)

    @property
    def game(self) -> Game[_core.State]:
        if self._game is None:
            raise AzulError("the game has not started; call reset() first")
        return self._game

    @property
    def state(self) -> _core.State:
        return self.game.state

    def start(self, seed: int) -> None:
        self._game = Game(self.rules, seed)

    def play(self, action: SupportsIndex | str) -> None:
        """After an error, the game has not moved."""
        try:
            self.game.push(action)
        except IllegalActionError as error:
            plain = int(action) if isinstance(action, np.integer) else action
            raise IllegalActionError(f"action {shown(plain)}: {error}") from None

    def observe(self, seat: int) -> NDArray[np.uint8]:
        return _core.observe(self.state, seat)

    def mask(self, seat: int) -> NDArray[np.int8]:
        """All zeros unless the seat is to move. ``Discrete.sample`` takes no other type."""
        state = self.state
        mask = state.legal_mask().view(np.int8)
        return mask if state.to_move == seat else np.zeros_like(mask)

    def rewards(self) -> list[float]:
        return rewards_of(self.state, self.reward)

    def ending(self) -> tuple[bool, bool]:
        """Whether the game is terminated, and whether it is truncated."""
        reason = self.state.end_reason
        return reason not in (None, "round-limit"), reason == "round-limit"

    def render(self, extra: str) -> str | NDArray[np.uint8] | None:
        """``extra`` brings what draws pixels. Nothing else needs those packages."""
        if self.render_mode is None:  # the environments of both libraries warn and draw nothing
            logger.warn(f"to render, make the environment with a render_mode of {RENDER_MODES}")
            return None
        if self.render_mode == "rgb_array":
            for package in ("font_roboto", "PIL", "resvg_py"):
                require(package, extra=extra)
            from .._render.pixels import state_pixels

            return state_pixels(self.state)
        if self.render_mode == "human":
            self.show()
            return None
        text = io.StringIO()
        console = Console(file=text, width=_ANSI_WIDTH, color_system=None, force_jupyter=False)
        console.print(TableView(self.state))
        return text.getvalue()

    def show(self) -> None:
        """In the human mode, both libraries draw after each reset and step without being asked."""
        if self.render_mode == "human":
            Console().print(TableView(self.state), "")
