"""Azul as an OpenSpiel game. Importing this module registers it as ``python_azul``."""

import re
from typing import Any

import numpy as np

from .._base.checks import shown
from .._base.errors import AzulError, IllegalActionError
from .._base.extras import require
from .._batch.observations import ObservationLayout, observe
from .._core import VARIANTS, State
from .._game.rules import Rules
from ._rewards import checked_reward, is_zero_sum, reward_range, rewards_of

require("pyspiel", extra="openspiel")

import pyspiel  # type: ignore[import, unused-ignore]  # noqa: E402
from open_spiel.python.observation import (  # type: ignore[import, unused-ignore]  # noqa: E402
    IIGObserverForPublicInfoGame,
)

__all__ = ["load_game"]

_DEFAULTS: dict[str, Any] = {"players": 2, "variant": "classic", "reward": "win"}
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

# The original game has at most 50 rounds, in which each of a factory's 4 tiles accounts for at
# most a draft and a wall placement. There are two factories a seat, and one more.
_MOVES_PER_FACTORY = 50 * 4 * 2


def _game_type(*, zero_sum: bool) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name="python_azul",
        long_name="Python Azul",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if zero_sum else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=4,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _DEFAULTS | (params or {})
        rules = Rules(given["variant"], given["players"])
        reward = checked_reward(given["reward"])
        start = rules.initial_state()
        zero_sum = is_zero_sum(reward, rules.players)
        lowest, highest = reward_range(reward, rules.players)
        info = pyspiel.GameInfo(
            num_distinct_actions=rules.num_actions,
            max_chance_outcomes=len(VARIANTS[rules.variant].outcomes),
            num_players=rules.players,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=_MOVES_PER_FACTORY * (2 * rules.players + 1),
        )
        params = {"players": rules.players, "variant": rules.variant, "reward": reward}
        super().__init__(_game_type(zero_sum=zero_sum), info, params)
        self._rules = rules
        self._opening = start, VARIANTS[rules.variant].outcomes, reward

    def new_initial_state(self) -> "_State":
        return _State(self, *self._opening)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if params:
            raise AzulError(f"an observer takes no parameters, not {shown(params)}")
        if iig_obs_type and (iig_obs_type.perfect_recall or not iig_obs_type.public_info):
            return IIGObserverForPublicInfoGame(iig_obs_type, params)
        return _Observer(self._rules)

    def __reduce__(self) -> tuple[Any, ...]:
        """The inherited way to pickle loses a Python game's attributes."""
        return load_game, (self.get_parameters(),)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serializes a state through its attributes, so they are plain values."""

    def __init__(self, game: _Game, start: State, outcomes: tuple[str, ...], reward: str) -> None:
        super().__init__(game)
        self._position = start
        self._drawn: tuple[int, ...] = ()  # of the deal that the position awaits, if it does
        self._outcomes = outcomes
        self._reward = reward

    @property
    def position(self) -> State:
        """The engine's state. It awaits a deal until the deal's last tile is drawn."""
        return self._position

    def current_player(self) -> int:
        if (mover := self._position.to_move) is not None:
            return mover
        return _TERMINAL if self._position.is_over else _CHANCE

    def is_terminal(self) -> bool:
        return self._position.is_over

    def returns(self) -> list[float]:
        return rewards_of(self._position, self._reward)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not self._position.needs_deal:
            raise AzulError("this is not a chance node: no deal is due")
        counts, _ = self._position._draw(self._drawn)
        total = sum(counts)
        return [(color, count / total) for color, count in enumerate(counts) if count]

    def _legal_actions(self, player: int) -> list[int]:
        return self._position.legal_actions()

    def _apply_action(self, action: int) -> None:
        if self._position.needs_deal:
            self._draw(action)
            return
        try:
            self._enter(self._position.play(action))
        except IllegalActionError as error:
            raise IllegalActionError(f"action {action}: {error}") from None

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"draw {self._letter(action)}"
        return self._position.format_action(action)

    def __str__(self) -> str:
        if not self._drawn:
            return str(self._position)
        tiles = map(self._letter, self._drawn)
        deal = re.sub("[A-Z]", lambda _: next(tiles, "?"), self._position._draw(self._drawn)[1])
        return f"{self._position}\ndeal {deal}"

    def _letter(self, outcome: int) -> str:
        if not 0 <= outcome < len(self._outcomes):
            last = len(self._outcomes) - 1
            raise IllegalActionError(f"action {outcome}: a tile's color is from 0 to {last}")
        return self._outcomes[outcome]

    def _draw(self, outcome: int) -> None:
        letter = self._letter(outcome)
        try:
            self._enter(self._position, (*self._drawn, outcome))
        except IllegalActionError:
            raise IllegalActionError(f"action {outcome}: the bag holds no {letter} tile") from None

    def _enter(self, position: State, drawn: tuple[int, ...] = ()) -> None:
        """Make each deal that has no draw left."""
        while position.needs_deal:
            weights, deal = position._draw(drawn)
            if weights:
                break
            position, drawn = position.deal(deal), ()
        self._position, self._drawn = position, drawn


class _Observer:
    """The engine's observation, with each value scaled to run from 0 to 1."""

    def __init__(self, rules: Rules) -> None:
        layout = ObservationLayout(rules)
        self._high = layout.high.astype(np.float32)
        self.tensor = np.zeros(layout.size, np.float32)
        self.dict = layout.split(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        np.divide(observe(state.position, player), self._high, out=self.tensor)

    def string_from(self, state: _State, player: int) -> str:
        return str(state)


def load_game(params: dict[str, Any] | None = None) -> Any:
    """The same as ``pyspiel.load_game("python_azul", params)``. A game's pickle names it."""
    return _Game(params)


pyspiel.register_game(_game_type(zero_sum=True), _Game)
