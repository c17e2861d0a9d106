"""Rules for a test that goes through every variant."""

import azul_fast as az
from azul_fast import _core


def nearest_rules(variant, players, engine=az):
    """With as near to this many players as the variant takes."""
    return engine.Rules(variant, min(players, _core.VARIANTS[variant].most_players))
