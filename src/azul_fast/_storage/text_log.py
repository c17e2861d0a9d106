"""Games typed as text: a first line such as ``classic 2``, then a deal or a move a line."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from .. import _core
from .._base.checks import shown
from .._base.errors import AzulError, NotationError
from .._base.jsonstream import MAX_RECORD_SIZE, TOO_LONG
from .._game.events import apply_deal, apply_event, is_deal
from .._game.records import Record
from .._game.rules import VARIANTS, stated_rules

# Word processors also end a line with a vertical tab, a form feed or a Unicode separator.
_LINE_END = re.compile("[\n\v\f\x85\u2028\u2029]")
_PLAIN = (
    dict.fromkeys(map(ord, "\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), "")
    | dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
    | dict.fromkeys(map(ord, "'`\u2018\u2019\u201a\u201c\u201d\u201e"), '"')
)
# Around an entry: quotes, a list's bullet, a sentence's stop and a spreadsheet's empty cells.
_OPENERS = ' \t"-*\u2022,;'
_CLOSERS = ' \t".,;'
_MOVE_NUMBER = re.compile(r"\(?[0-9]+\s*[.)]+\s*")
_BARE_NUMBER = re.compile(r"[0-9]+[\s:,;]+")
_WORD_DEAL = re.compile(r"^deal\s*:", re.IGNORECASE)
_WORD_END = re.compile(r"[\s,;:]")
_PLAYERS = re.compile(r"[\s,;:-]*([0-9]{1,9})[\s-]*(?:p|players?)?", re.IGNORECASE)


class TextLog:
    """The games in a log, holding one in memory. ``line`` is the last that was read.

    After a fault and ``skip``, a new iteration goes on with the next game.
    """

    def __init__(self, chunks: Iterable[str]) -> None:
        self.line = 0
        self._lines = self._split(chunks)
        self._skipping = False
        self._size = 0  # characters since the game began

    def __iter__(self) -> Iterator[Record]:
        game: _TypedGame | None = None
        for line in self._lines:
            entry = _entry(line) if 0 < len(line) <= MAX_RECORD_SIZE else ""
            self._size += len(line) + 1
            if _first_word(entry).lower() in VARIANTS:
                if game:
                    yield game.record()
                self._size, self._skipping = len(line), False
                game = _TypedGame(entry)
            elif self._skipping:
                continue
            elif self._size > MAX_RECORD_SIZE:
                raise NotationError(TOO_LONG)
            elif not entry:
                continue
            elif game:
                game.add(entry)
            elif entry.startswith(("{", "[")):
                raise NotationError("JSON takes no comments or title; remove the text before it")
            else:
                raise NotationError(
                    f"expected a game record, not {shown(entry)}: JSON starts with {{, and a typed "
                    "log with a line such as 'classic 2', after any # comments (the variants are "
                    f"{', '.join(VARIANTS)})"
                )
        if game:
            yield game.record()

    def skip(self) -> None:
        self._skipping = True

    def _split(self, chunks: Iterable[str]) -> Iterator[str]:
        """Yield the lines, and of one that is over the limit, the rest as a comment."""
        rest, self.line = "", 1
        for chunk in chunks:
            *lines, last = _LINE_END.split(chunk)
            for line in lines:
                yield rest + line
                rest = ""
                self.line += 1
            rest += last
            if len(rest) > MAX_RECORD_SIZE:
                yield rest
                rest = "#"
        yield rest


class _TypedGame:
    """A game that is replayed as it is read, since the state says what a line means."""

    def __init__(self, heading: str) -> None:
        variant = _first_word(heading)
        self._start: _core.State | None = None
        if players := _PLAYERS.fullmatch(heading, len(variant)):
            self._state = stated_rules(variant, int(players[1])).initial_state()
        elif "/" in heading and ":" in heading:
            self._start = self._state = _core.parse_position(heading)
        else:
            raise NotationError(
                "a game's first line is its variant and number of players, such as "
                f"'{variant.lower()} 2', or a position, not {shown(heading)}"
            )
        self._events: list[str] = []

    def add(self, entry: str) -> None:
        text = _WORD_DEAL.sub("deal ", self._without_number(entry))
        unmarked_deal = self._state.needs_deal and (not self._is_event(text) or self._is_deal(text))
        self._state, event = (apply_deal if unmarked_deal else apply_event)(self._state, text)
        self._events.append(event)

    def record(self) -> Record:
        rules = self._state.rules
        return Record(rules.variant, rules.players, self._events, start=self._start)

    def _without_number(self, entry: str) -> str:
        if number := _MOVE_NUMBER.match(entry):
            return entry[number.end() :]
        # In "3 blue 2" the 3 is a factory, so a bare number counts only before a whole event.
        number = _BARE_NUMBER.match(entry)
        if number and not self._is_event(entry) and self._is_event(entry[number.end() :]):
            return entry[number.end() :]
        return entry

    def _is_deal(self, text: str) -> bool:
        """Whether text reads as a deal, possible or not. It may read as a move too."""
        try:
            self._state.deal(text)
        except AzulError as error:
            return not isinstance(error, NotationError)
        return True

    def _is_event(self, text: str) -> bool:
        """Whether text is marked as a deal or reads as a move, legal or not."""
        if is_deal(text):
            return True
        try:
            self._state.parse_action(text)
        except AzulError as error:
            return not isinstance(error, NotationError)
        return True


def _entry(line: str) -> str:
    """What a line says, in plain characters. A move number alone says nothing."""
    text = unicodedata.normalize("NFKC", line).partition("#")[0].translate(_PLAIN)
    text = text.lstrip(_OPENERS) if not text.lstrip().startswith("-/") else text.lstrip()
    return "" if _MOVE_NUMBER.fullmatch(text) else text.rstrip(_CLOSERS)


def _first_word(entry: str) -> str:
    return _WORD_END.split(entry, 1)[0]
