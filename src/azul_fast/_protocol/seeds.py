"""Each game's series of seeds, for searches that get a new agent every time."""

from .._base.checks import seed_or_random

MAX_GAMES = 10_000
_STRIDE = 0x9E3779B97F4A7C15  # so that games with neighbouring seeds share none


class Seeds:
    """It forgets the games that have been quiet longest. ``seed`` is for games without one."""

    def __init__(self, seed: int | None) -> None:
        self._seed = seed
        self._next: dict[object, int] = {}

    def reset(self, game: object, seed: int | None) -> None:
        self._next.pop(game, None)
        self._next[game] = seed_or_random(self._seed if seed is None else seed)
        if len(self._next) > MAX_GAMES:
            del self._next[next(iter(self._next))]

    def take(self, game: object) -> int:
        if game not in self._next:
            self.reset(game, None)
        seed = self._next[game]
        self.reset(game, (seed + _STRIDE) % 2**64)
        return seed
