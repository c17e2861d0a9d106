"""Telling a bot that fails now and then from one that does not work at all."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from .._base.errors import AzulError
from .games import Forfeit, PlayedGame
from .schedule import Schedule

TRIAL_GAMES = 8  # at least two turns of a table, so the bot has had the first move


class Probation:
    """Holds back a bot's forfeits until it has made a move, and ends the match if it makes none.

    A trial is the bot's first games by number, so it does not matter which games finish first.
    """

    def __init__(
        self, schedule: Schedule, bots: list[int], unplayed: list[Sequence[int]], proven: set[int]
    ) -> None:
        """The ``proven`` bots have moves in the stored games."""
        self._names = schedule.names
        self._held: list[PlayedGame] = []
        self._trials: dict[int, set[int]] = {}
        for bot in bots:
            own = (game for game in chain(*unplayed) if bot in schedule.seating(game))
            trial = set(islice(own, TRIAL_GAMES))
            if len(trial) == TRIAL_GAMES or bot not in proven:  # else too few are left to tell
                self._trials[bot] = trial

    def admit(self, game: PlayedGame) -> Iterator[PlayedGame]:
        """Yield the games that now count."""
        for bot in game.movers:
            self._trials.pop(bot, None)
        self._held.append(game)
        for bot, trial in self._trials.items():
            trial.discard(game.number)
            if not trial and (forfeits := self._forfeits_of(bot)):
                first = min(forfeits, key=lambda forfeit: forfeit.game)
                raise AzulError(f"{first.agent} never made a move: it {first.detail}")
        suspects = {self._names[bot] for bot in self._trials}
        games, self._held = self._held, []
        for game in games:
            if game.forfeit and game.forfeit.agent in suspects:
                self._held.append(game)
            else:
                yield game

    def _forfeits_of(self, bot: int) -> list[Forfeit]:
        forfeits = (game.forfeit for game in self._held)
        return [one for one in forfeits if one and one.agent == self._names[bot]]
