"""A deal drawn one tile at a time. ``drawn`` is the letters of its tiles so far."""

import re

from .._core import State
from .._render.editions import edition_of

_TILE = re.compile("[A-Z]")


def colors_of(state: State) -> str:
    """The colors' letters, in the order of ``state.bag``."""
    return "".join(edition_of(state).speech.tile_counts(state.bag))


def deal_form(state: State) -> str:
    """The awaited deal's text, with ``?`` for each tile. Every draw gives the same form."""
    return _TILE.sub("?", state.sample_deal(0))


def filled(form: str, drawn: str) -> str:
    """A form with its first tiles written in."""
    for tile in drawn:
        form = form.replace("?", tile, 1)
    return form


def tiles_left(state: State, colors: str, drawn: str) -> list[int]:
    """What the next tile is drawn from, by color: the bag, and once that is empty, the lid."""
    stock = state.bag
    if len(drawn) >= sum(stock):
        stock = tuple(map(sum, zip(stock, state.lid, strict=True)))
    return [count - drawn.count(color) for color, count in zip(colors, stock, strict=True)]
