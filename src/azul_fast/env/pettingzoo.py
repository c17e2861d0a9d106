"""Azul as a PettingZoo environment, in which the agents take turns (AEC)."""

import random
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._base.checks import seed_or_random, shown
from .._base.errors import AzulError, IllegalActionError
from .._base.extras import require
from .._batch.observations import observe
from .._game.game import Game
from .._game.rules import Rules
from ._rewards import rewards_of

require("pettingzoo", extra="pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # type: ignore[import, unused-ignore]  # noqa: E402

from ._game_env import METADATA, GameEnv  # noqa: E402

__all__ = ["AzulEnv", "env"]


class AzulEnv(GameEnv, AECEnv):  # type: ignore[misc]
    """Seat ``n`` is the agent ``player_n``. The same agent may move several times running."""

    agent_selection: str
    metadata = METADATA | {"name": "azul_v0", "is_parallelizable": False}
    _extra = "pettingzoo"

    def __init__(
        self,
        *,
        variant: str = "classic",
        players: int = 2,
        reward: str = "win",
        render_mode: str | None = None,
    ) -> None:
        rules = Rules(variant, players)
        super().__init__(rules, reward, render_mode)
        self._seeds = random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.state_space = self._byte_space()
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(rules.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._byte_space(),
                action_mask=spaces.Box(0, 1, (rules.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seat_everyone()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes the deals of this game, and of the unseeded games that follow it."""
        if seed is None:
            seed = self._seeds.getrandbits(53)
        else:
            self._seeds.seed(seed := seed_or_random(seed))
        self._game = Game(self.rules, seed)
        self._seat_everyone(self._position.to_move or 0)
        self._show()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(self._known(agent))
        mask = self._position.legal_mask() & (self._position.to_move == seat)
        # Discrete.sample takes a mask of no other type.
        return {"observation": observe(self._position, seat), "action_mask": mask.view(np.int8)}

    def state(self) -> NDArray[np.uint8]:
        """What ``player_0`` observes, which is everything unless the game hides something."""
        return observe(self._position, 0)

    def step(self, action: SupportsIndex | str | None) -> None:
        """An illegal action raises, and the game does not advance."""
        if self._position.is_over:
            self._retire(action)
            return
        if action is None:
            raise IllegalActionError(f"action None: {self.agent_selection} has a move to make")
        self._play(action)
        if (mover := self._position.to_move) is not None:
            self.agent_selection = self.possible_agents[mover]
        else:
            terminated, truncated = self._ending()
            self.terminations = dict.fromkeys(self.agents, terminated)
            self.truncations = dict.fromkeys(self.agents, truncated)
            rewards = rewards_of(self._position, self.reward)
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
        self._show()

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_everyone(self, first: int = 0) -> None:
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[first]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # the base class sets it while agents retire

    def _retire(self, action: object) -> None:
        if not self.agents:
            raise IllegalActionError("the game is over; call reset()")
        if action is not None:
            raise IllegalActionError(
                f"action {shown(action)}: the game is over, so each agent steps with None"
            )
        self._was_dead_step(None)

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            known = ", ".join(self.possible_agents)
            raise AzulError(f"unknown agent {shown(agent)}; choose from {known}")
        return agent


env = AzulEnv
"""PettingZoo's usual name for what makes an environment."""
