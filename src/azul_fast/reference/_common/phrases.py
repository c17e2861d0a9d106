"""Moves and deals that are read word by word."""

import re
from collections.abc import Mapping
from typing import Generic, TypeVar

from ..._base.checks import shown
from ..._base.errors import NotationError
from .text import clean

MoveT = TypeVar("MoveT")


class Phrasebook(Generic[MoveT]):
    """``moves`` are by their own text. A synonym, in upper case, may stand for nothing."""

    def __init__(self, moves: Mapping[str, MoveT], synonyms: Mapping[str, str]) -> None:
        self._synonyms = synonyms
        self._moves = {self._run_together(text.upper()): move for text, move in moves.items()}

    def read(self, text: object) -> MoveT:
        key = self._run_together(clean("move", text))
        if key not in self._moves:
            raise NotationError(f"cannot read the move {shown(text)}")
        return self._moves[key]

    def _run_together(self, text: str) -> str:
        return "".join(self._synonyms.get(word, word) for word in re.findall("[^ ,>:-]+", text))


def deal_words(text: object) -> list[str]:
    """In upper case, and without the word ``deal``. There is at least one."""
    words = re.findall("[^ ,/:]+", clean("deal", text))
    if words[:1] == ["DEAL"]:
        del words[0]
    if not words:
        raise NotationError("the deal is empty")
    return words
