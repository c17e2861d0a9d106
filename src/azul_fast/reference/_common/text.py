"""Undoes what keyboards, web pages and word processors do to text."""

import string
import unicodedata

from ..._base.checks import shown
from ..._base.errors import NotationError

MAX_TEXT_BYTES = 4096

_QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e"
_INVISIBLE = "\ufeff\xad\u200b\u200c\u200d\u200e\u200f\u2060"
_LINE_AND_TAB = "\t\n\v\f\r\x85\u2028\u2029"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d"
_PLAIN = str.maketrans(
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys(_LINE_AND_TAB, " ")
    | dict.fromkeys(_DASHES, "-")
    | {"\N{HORIZONTAL ELLIPSIS}": "...", "\N{RIGHTWARDS ARROW}": "->"}
    | {letter: letter.upper() for letter in string.ascii_lowercase}
)


def clean(what: str, text: object) -> str:
    """Return ``text`` with ASCII letters in upper case, single spaces and no quotes around it."""
    if not isinstance(text, str):
        raise NotationError(f"a {what} must be text, not {shown(text)}")
    try:
        too_long = len(text) > MAX_TEXT_BYTES or len(text.encode()) > MAX_TEXT_BYTES
    except UnicodeEncodeError:
        raise NotationError(f"the {what} is not valid Unicode text") from None
    if too_long:
        raise NotationError(f"the {what} is longer than {MAX_TEXT_BYTES} bytes")
    plain = text.translate(_PLAIN)
    if not plain.isascii():
        plain = "".join(" " if unicodedata.category(char) == "Zs" else char for char in plain)
    words = [word for word in plain.strip(" " + _QUOTES).split(" ") if word]
    if not words:
        raise NotationError(f"the {what} is empty")
    return " ".join(words)


def read_number(field: str, text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise NotationError(f"{field}: {shown(text)} is not a whole number from 0 up")
    return int(text)
