"""Deals as text. Reading checks the spelling alone."""

from ..._base.checks import shown
from ..._base.errors import NotationError
from .._common.fields import check_colors, read_factories, write_heaps
from .._common.phrases import deal_words
from .components import COLORS, JOKER, SETS, TILES, as_printed
from .dealing import Deal
from .position import Position


def read_deal(text: str) -> Deal:
    first, *rest = words = deal_words(text)
    if first == "STRIPS":
        name, *faces = rest or [""]
        if name.lower() not in SETS:
            raise NotationError(f"unknown set {shown(name.lower())}; choose from {', '.join(SETS)}")
        for face in faces:
            if not set(face) <= set(COLORS + JOKER):
                raise NotationError(f"strips: unknown color in {shown(face)}")
        return Deal("strips", tuple(map(as_printed, faces)), name.lower())
    if first == "BONUS":
        check_colors(TILES, "bonus", "".join(rest))
        return Deal("bonus", ("".join(rest),))
    return Deal("deal", read_factories(TILES, words))


def write_deal(position: Position, deal: Deal) -> str:
    heading = "" if deal.phase == "deal" else deal.phase
    return " ".join(filter(None, (heading, deal.set, write_heaps(deal.words))))
