"""The core's estimates, laid out as a model's predictions are."""

import numpy as np
from support import playout


def estimated_positions(evaluation, rules):
    """Two games' positions, and the win chances and the margins of each in turn order."""
    # The core answers a decided last round with its result, so the last moves are left out.
    games = [[state for _, state in playout(rules.initial_state(), seed)] for seed in range(2)]
    states = [state for game in games for state in game if state.round < game[-1].round]
    in_turn_order = [
        np.roll(evaluation.estimate(s), -(s.next_starter if s.needs_deal else s.to_move), axis=1)
        for s in states
    ]
    return states, *np.swapaxes(in_turn_order, 0, 1)
