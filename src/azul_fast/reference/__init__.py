"""The reference engine: the native engine's interface in plain Python.

It is written to be read beside the rulebook, and shares no logic or table with the native engine,
so that each checks the other.
"""

from ._perft import perft
from ._state import Rules, State, parse_position, position_from_dict

__all__ = ["Rules", "State", "parse_position", "perft", "position_from_dict"]
