"""Azul as a Gymnasium environment: one learner, with an agent in every other seat."""

from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._agents.base import Agent, NamedAgent
from .._agents.names import named_agent
from .._agents.python_bots import PythonBot
from .._base.checks import one_of, seed_or_random, whole_number
from .._base.errors import IllegalActionError
from .._base.extras import require
from .._base.limit import Limit, checked_limit
from .._batch.observations import observe
from .._core import State
from .._game.game import Game
from .._game.rules import Rules
from ._rewards import reward_range, rewards_of

require("gymnasium", extra="gymnasium")

from gymnasium import Env, register, spaces  # noqa: E402

from ._game_env import METADATA, GameEnv  # noqa: E402

__all__ = ["AzulEnv"]

_DEFAULT_LIMIT = Limit(nodes=1000)

_Observation = NDArray[np.uint8]


class AzulEnv(GameEnv, Env[_Observation, Any]):
    """A step is one move of the learner's, and the opponents' moves up to its next one.

    ``opponent`` is an agent's name or a Python bot, and ``limit`` is for each of its moves. With no
    ``seat``, each game draws one. ``on_illegal`` is ``"raise"`` or ``"forfeit"``.
    """

    metadata = METADATA
    _extra = "gymnasium"
    _opponent_seeds: Sequence[int] = ()  # of this game
    _opponents_lag = False  # in a copy, until they have caught up

    def __init__(
        self,
        opponent: str | Agent | Callable[..., Any] = "greedy",
        *,
        variant: str = "classic",
        players: int = 2,
        reward: str = "win",
        seat: int | None = None,
        limit: Limit | None = None,
        on_illegal: str = "raise",
        render_mode: str | None = None,
    ) -> None:
        rules = Rules(variant, players)
        super().__init__(rules, reward, render_mode)
        self._fixed_seat = (
            None if seat is None else whole_number("seat", seat, 0, rules.players - 1)
        )
        self._limit = _DEFAULT_LIMIT if limit is None else checked_limit(limit)
        self._forfeits = one_of("on_illegal", on_illegal, ("raise", "forfeit")) == "forfeit"
        # In turn order, from the seat after the learner's.
        self._opponents = [_agent(opponent) for _ in range(rules.players - 1)]
        for agent in self._opponents:
            agent.prepare(rules)
        self._seat = 0
        self._learners_turn = False
        self.observation_space = self._byte_space()
        self.action_space = spaces.Discrete(rules.num_actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """A seed fixes the deals, seats and opponents' seeds of this game and of later ones."""
        seed = None if seed is None else seed_or_random(seed)
        super().reset(seed=seed)
        self._learners_turn = False
        players = self.rules.players
        deals, seat, *seeds = self.np_random.integers(2**53, size=players + 1).tolist()
        self._seat = seat % players if self._fixed_seat is None else self._fixed_seat
        self._game = Game(self.rules, deals if seed is None else seed)
        self._opponent_seeds, self._opponents_lag = seeds, False
        for opponent, own_seed in zip(self._opponents, seeds, strict=True):
            opponent.reset(own_seed)
        self._play_opponents()
        return self._observation(), self._info()

    def step(
        self, action: SupportsIndex | str
    ) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        if not self._learners_turn:
            raise IllegalActionError("no game is under way; call reset()")
        if self._opponents_lag:
            self._catch_up()
        try:
            self._play(action)
        except IllegalActionError:
            if not self._forfeits:
                raise
            self._learners_turn = False
            lowest, _ = reward_range(self.reward, self.rules.players)
            return (self._observation(), lowest, True, False, self._info(forfeit=True))
        self._play_opponents()
        reward = rewards_of(self._position, self.reward)[self._seat]
        return self._observation(), reward, *self._ending(), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        return self._position.legal_mask() & self._learners_turn

    def close(self) -> None:
        """End the opponents' processes."""
        for opponent in self._opponents:
            opponent.close()

    def __getstate__(self) -> dict[str, Any]:
        """A search's tables and a program's process cannot be copied: see ``_catch_up``."""
        opponents = [
            one.unwrapped() if isinstance(one, PythonBot) and not one.spec else one
            for one in self._opponents
        ]
        return vars(self) | {"_opponents": opponents, "_opponents_lag": True}

    def __setstate__(self, stored: dict[str, Any]) -> None:
        super().__setstate__(stored)
        self._opponents = list(map(_agent, self._opponents))

    def _catch_up(self) -> None:
        """Give a copy's opponents the same seeds and questions that the originals have had.

        A Python bot was copied whole, and may share objects with its original, so it is left alone.
        """
        for opponent, seed in zip(self._opponents, self._opponent_seeds, strict=False):
            if not isinstance(opponent, PythonBot):
                opponent.reset(seed)
        for state in self.game.record().states():
            opponent_to_move = self._opponent_to_move(state)
            if opponent_to_move is not None and not isinstance(opponent_to_move, PythonBot):
                opponent_to_move.choose(state, self._limit)
        self._opponents_lag = False

    def _opponent_to_move(self, state: State) -> NamedAgent | None:
        if state.to_move is None or state.to_move == self._seat:
            return None
        return self._opponents[(state.to_move - self._seat) % self.rules.players - 1]

    def _play_opponents(self) -> None:
        """If an opponent raises, the learner's turn does not come, and the game is abandoned."""
        self._learners_turn = False
        while (opponent := self._opponent_to_move(self._position)) is not None:
            self._play(opponent.choose(self._position, self._limit))
        self._learners_turn = not self._position.is_over
        self._show()

    def _observation(self) -> _Observation:
        return observe(self._position, self._seat)

    def _info(self, *, forfeit: bool = False) -> dict[str, Any]:
        return {
            "action_mask": self.action_masks().view(np.int8),
            "seat": self._seat,
            "scores": np.array(self._position.scores),
            "forfeit": forfeit,
        }


def _agent(opponent: object) -> NamedAgent:
    if isinstance(opponent, str):
        return named_agent(opponent)
    return opponent if isinstance(opponent, NamedAgent) else PythonBot(opponent)


register("azul_fast/Azul-v0", entry_point=f"{__name__}:AzulEnv")
