"""A heap of tiles is a string of color letters, in the edition's order of colors."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class TileSet:
    """An edition's tiles."""

    def __init__(self, names: dict[str, str], per_color: int, discards: str) -> None:
        self.colors = "".join(names)
        self.names = names
        self.per_color = per_color
        self.discards = discards
        """What the rulebook calls the place where discarded tiles wait."""

    def in_order(self, tiles: Iterable[str]) -> str:
        return "".join(sorted(tiles, key=self.colors.index))

    def count_by_color(self, tiles: str) -> tuple[int, ...]:
        return tuple(tiles.count(color) for color in self.colors)

    def heap_of(self, counts: Iterable[int]) -> str:
        """The opposite of `count_by_color`."""
        return "".join(color * count for color, count in zip(self.colors, counts, strict=True))

    def all_but(self, tiles: str) -> tuple[int, ...]:
        """The other tiles, by color."""
        return tuple(self.per_color - count for count in self.count_by_color(tiles))


def minus(counts: tuple[int, ...], taken: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(had - count for had, count in zip(counts, taken, strict=True))


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
