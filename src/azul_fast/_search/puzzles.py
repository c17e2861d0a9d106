"""Mining puzzles, from self-play or from recorded games."""

from typing import Any

from .. import _core
from .._game.records import Record
from .._game.rules import Rules
from .._storage.weights import shipped_evaluation

FORMAT = "azul-fast-puzzle/1"
HARDEST = 5

Puzzle = dict[str, Any]
"""With the keys of docs/puzzles.md."""


def self_play_puzzles(rules: Rules, seed: int, game: int) -> list[Puzzle]:
    """The hardest of one game, if it has any. Those of one game would be much alike."""
    evaluation = shipped_evaluation(rules, "network")
    return _core.puzzles_of_self_play(rules.initial_state(), evaluation, seed, game)


def record_puzzles(record: Record) -> list[Puzzle]:
    game = {"position": str(next(record.states())), "events": record.events}
    return _core.puzzles_of_game(game, shipped_evaluation(record.rules, "network"))
