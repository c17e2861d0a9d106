"""What a game pays, as ``VectorEnv`` pays it."""

from .._base.checks import one_of
from .._batch.vector_env import REWARDS
from .._core import State

_MAX_MARGIN = 999.0  # scores run from 0 to 999, or where they are signed, from -499 to 499


def checked_reward(reward: object) -> str:
    return one_of("reward", reward, REWARDS)


def rewards_of(state: State, reward: str) -> list[float]:
    """By seat. They are zero until the game ends."""
    scores, winners = state.scores, state.winners
    players = len(scores)
    if not state.is_over:
        return [0.0] * players
    if reward == "win":
        shares = [(seat in winners) / len(winners) for seat in range(players)]
        return [(share * players - 1) / (players - 1) for share in shares]
    second, first = sorted(scores)[-2:]
    return [float(score - (second if score == first else first)) for score in scores]


def reward_range(reward: str, players: int) -> tuple[float, float]:
    """No game pays less than the first, or more than the second."""
    return (-1 / (players - 1), 1.0) if reward == "win" else (-_MAX_MARGIN, _MAX_MARGIN)


def is_zero_sum(reward: str, players: int) -> bool:
    return reward == "win" or players == 2
