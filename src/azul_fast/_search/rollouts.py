"""Comparing moves by playing each one out over the same deals."""

import math
import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._base.checks import seed_or_random, shown, thread_count, whole_number
from .._base.errors import AzulError
from .._batch.policies import checked_policy
from .._game.moves import distinct_actions, require_mover

MAX_ROLLOUTS = 100_000_000  # over all moves, at 3 bytes each

_WHOLE_WIN = 12  # divides among any number of winners
_BATCH = 1 << 16


@dataclass(frozen=True)
class Rollout:
    """A move's results for the seat that makes it. Each ``_error`` is one standard error."""

    action: int
    win_share: float
    win_share_error: float
    margin: float
    """The mean final score, less the best rival's."""
    margin_error: float
    win_share_loss: float
    """How far it is behind the leading move, compared game by game."""
    win_share_loss_error: float
    margin_loss: float
    margin_loss_error: float


def rollouts(
    state: _core.State,
    moves: Iterable[SupportsIndex | str] | None = None,
    games: int = 1000,
    policy: object = "greedy",
    seed: int | None = None,
    threads: int = 1,
) -> list[Rollout]:
    """Play ``games`` games after each move, with the seats following ``policy``; best first.

    The default is every legal move, with only the first of equal factories.
    """
    require_mover(state)
    actions = distinct_actions(state) if moves is None else _checked_moves(state, moves)
    games = whole_number("games", games, 2, MAX_ROLLOUTS // len(actions))
    native = checked_policy(policy, state.rules.players).native(state.rules)
    settings = native, seed_or_random(seed), thread_count(threads)

    played = {action: _play_out(state, action, games, *settings) for action in actions}
    actions.sort(key=lambda action: [-int(array.sum()) for array in played[action]])
    leader_shares, leader_margins = played[actions[0]]
    return [
        Rollout(
            action,
            *_mean_and_error(played[action][0] / _WHOLE_WIN),
            *_mean_and_error(played[action][1]),
            *_mean_and_error((leader_shares - played[action][0]) / _WHOLE_WIN),
            *_mean_and_error(leader_margins - played[action][1]),
        )
        for action in actions
    ]


def _checked_moves(state: _core.State, moves: object) -> list[int]:
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise AzulError(f"moves must be a list of moves, not {shown(moves)}")
    actions: dict[int, None] = {}
    for move in moves:
        state.play(move)
        actions[state.parse_action(move) if isinstance(move, str) else operator.index(move)] = None
    if not actions:
        raise AzulError("moves is empty; pass None to compare every legal move")
    return list(actions)


def _play_out(
    state: _core.State, action: int, games: int, policy: object, seed: int, threads: int
) -> tuple[NDArray[np.int8], NDArray[np.int16]]:
    """The mover's share of the win and its margin, game by game."""
    seat = state.to_move
    assert seat is not None
    after = state.seen_by(seat).play(action)
    shares, margins = np.empty(games, np.int8), np.empty(games, np.int16)
    for first in range(0, games, _BATCH):
        if after.is_over:
            scores = np.array([after.scores])
            won = np.isin([range(len(after.scores))], after.winners)
        else:
            batch = _core.simulate(after, min(_BATCH, games - first), policy, seed, first, threads)
            scores, won = batch["scores"], batch["won"]
        part = slice(first, first + _BATCH)
        shares[part] = won[:, seat] * _WHOLE_WIN // won.sum(axis=1)
        margins[part] = scores[:, seat] - np.delete(scores, seat, axis=1).max(axis=1)
    return shares, margins


def _mean_and_error(values: NDArray[Any]) -> tuple[float, float]:
    return float(values.mean()), float(values.std(ddof=1)) / math.sqrt(len(values))
