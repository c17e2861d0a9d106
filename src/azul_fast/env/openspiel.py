"""Azul as an OpenSpiel game. Importing this module registers it as ``python_azul``."""

import re
from typing import Any

import numpy as np

from .._base.checks import shown
from .._base.errors import AzulError, IllegalActionError
from .._base.extras import require
from .._batch.observations import ObservationLayout, observe
from .._core import VARIANTS, State
from .._game.hidden import blanked, hides, unseen_names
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
# most a draft and a wall placement. There are two factories a seat, and one more. The other
# games have at most 6 rounds, and stay well within this.
_MOVES_PER_FACTORY = 50 * 4 * 2


def _game_type(variant: str, *, zero_sum: bool) -> Any:
    kind, facts = pyspiel.GameType, VARIANTS[variant]
    known = kind.Information
    return kind(
        short_name="python_azul",
        long_name="Python Azul",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=known.IMPERFECT_INFORMATION if facts.hides else known.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if zero_sum else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=facts.most_players,
        min_num_players=facts.fewest_players,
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
        super().__init__(_game_type(rules.variant, zero_sum=zero_sum), info, params)
        self._rules = rules
        self._opening = start, VARIANTS[rules.variant].outcomes, reward

    def new_initial_state(self) -> "_State":
        return _State(self, *self._opening)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if params:
            raise AzulError(f"an observer takes no parameters, not {shown(params)}")
        if iig_obs_type and VARIANTS[self._rules.variant].hides:
            own = iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
            if not (own and iig_obs_type.public_info):
                raise AzulError(
                    f"an observer of {self._rules.variant} shows what one seat has seen: "
                    "the public information, with a single player's"
                )
            return _Recall() if iig_obs_type.perfect_recall else _Observer(self._rules)
        if iig_obs_type and (iig_obs_type.perfect_recall or not iig_obs_type.public_info):
            return IIGObserverForPublicInfoGame(iig_obs_type, params)
        return _Observer(self._rules)

    def __reduce__(self) -> tuple[Any, ...]:
        """The inherited way to pickle loses a Python game's attributes."""
        return load_game, (self.get_parameters(),)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serializes a state through its attributes, so they are plain values."""

    _recalled: tuple[str, ...] = ()  # by seat, a line for each event, if the game hides anything

    def __init__(self, game: _Game, start: State, outcomes: tuple[str, ...], reward: str) -> None:
        super().__init__(game)
        self._position = start
        self._drawn: tuple[int, ...] = ()  # of the deal that the position awaits, if it does
        self._outcomes = outcomes
        self._reward = reward
        if hides(start):
            self._recalled = ("",) * start.rules.players

    @property
    def position(self) -> State:
        """The engine's state. It awaits a deal until the deal's last draw."""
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
        return [(outcome, count / total) for outcome, count in enumerate(counts) if count]

    def _legal_actions(self, player: int) -> list[int]:
        return self._position.legal_actions()

    def _apply_action(self, action: int) -> None:
        if self._position.needs_deal:
            self._draw(action)
            return
        try:
            after = self._position.play(action)
        except IllegalActionError as error:
            raise IllegalActionError(f"action {action}: {error}") from None
        if self._recalled:
            self._recall(self._position, self._position.format_action(action), after)
        self._enter(after)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"draw {self._name(action)}"
        return self._position.format_action(action)

    def __str__(self) -> str:
        return f"{self._position}{self._deal_so_far()}"

    def _deal_so_far(self) -> str:
        """A further line, during a deal. Only a deal of a single draw is ever hidden."""
        if not self._drawn:
            return ""
        names = map(self._name, self._drawn)
        if any(len(name) > 1 for name in self._outcomes):
            return f"\ndeal {' '.join(names)} ..."
        deal = re.sub("[A-Z]", lambda _: next(names, "?"), self._position._draw(self._drawn)[1])
        return f"\ndeal {deal}"

    def _recall(self, before: State, event: str, after: State) -> None:
        """Add the event as each seat saw it, and the seat's view where that shows it more."""
        recalled = []
        for seat, earlier in enumerate(self._recalled):
            unseen = unseen_names(after, seat)
            line = blanked(event, unseen)
            if line != event or unseen != unseen_names(before, seat):
                line += f" ({after.seen_by(seat)})"
            recalled.append(f"{earlier}\n{line}")
        self._recalled = tuple(recalled)

    def _name(self, outcome: int) -> str:
        if not 0 <= outcome < len(self._outcomes):
            last = len(self._outcomes) - 1
            raise IllegalActionError(f"action {outcome}: a draw's outcome is from 0 to {last}")
        return self._outcomes[outcome]

    def _draw(self, outcome: int) -> None:
        name = self._name(outcome)
        try:
            self._enter(self._position, (*self._drawn, outcome))
        except IllegalActionError:
            raise IllegalActionError(f"action {outcome}: this draw cannot give {name}") from None

    def _enter(self, position: State, drawn: tuple[int, ...] = ()) -> None:
        """Make each deal that has no draw left."""
        while position.needs_deal:
            weights, deal = position._draw(drawn)
            if weights:
                break
            after, deal = position._dealt(deal)
            if self._recalled:
                self._recall(position, f"deal {deal}", after)
            position, drawn = after, ()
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
        return f"{state.position.seen_by(player)}{state._deal_so_far()}"


class _Recall:
    """A seat's information state in a game that hides something, as a string only."""

    tensor = None

    def __init__(self) -> None:
        self.dict: dict[str, Any] = {}

    def set_from(self, state: _State, player: int) -> None:
        pass

    def string_from(self, state: _State, player: int) -> str:
        return f"p{player + 1}{state._recalled[player]}{state._deal_so_far()}"


def load_game(params: dict[str, Any] | None = None) -> Any:
    """The same as ``pyspiel.load_game("python_azul", params)``. A game's pickle names it."""
    return _Game(params)


pyspiel.register_game(_game_type(_DEFAULTS["variant"], zero_sum=True), _Game)
