"""Digests of what plays a match, so that no result pools two different bots or engines."""

import functools
import hashlib
import os
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from .. import _core
from .._base.errors import AzulError

ENGINE = "azul-fast"

Fingerprint = dict[str, str | None]
"""The digest of each part by its name. A part with ``None`` is the bot's output, and may change."""

_PACKAGE = Path(__file__).parent.parent
# Nothing here can change a game.
_NOT_ENGINE = {"_bench.py", "_cli", "_render", "_reports", "_web", "version.py"}
_MACHINE_CODE = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def part_name(path: str) -> str:
    """A file's name from the current directory or the import path, so that a folder may move."""
    file = Path(path).absolute()
    names = [str(file.relative_to(root)) for root in _roots() if file.is_relative_to(root)]
    return min([str(file), *names], key=len)


def of_files(paths: Iterable[str], machine: str = "") -> Fingerprint:
    """Those that can be read. No two builds are alike, so compiled code is known by ``machine``."""
    found: Fingerprint = {}
    for path in paths:
        if os.path.isfile(path) and os.access(path, os.R_OK):  # noqa: PTH113 - it never raises
            with Path(path).open("rb") as file:
                compiled = file.peek(4).startswith(_MACHINE_CODE)
                name = part_name(path) + _on(machine if compiled else "")
                found[name] = hashlib.file_digest(file, "sha256").hexdigest()
    return found


def as_they_are_now(parts: Collection[str]) -> Fingerprint:
    """Those of the parts that are files here."""
    places = (str(root / part) for root in reversed(_roots()) for part in parts)
    found = of_files(dict.fromkeys(places))  # of two with one name, the later counts
    return {part: found[part] for part in parts if part in found}


@functools.cache
def of_engine(machine: str = "") -> Fingerprint:
    def combined(pattern: str) -> str:
        files = sorted(file.relative_to(_PACKAGE) for file in _PACKAGE.rglob(pattern))
        ours = [file for file in files if not set(file.parts) & _NOT_ENGINE]
        return digest(" ".join(digest((_PACKAGE / file).read_bytes()) for file in ours).encode())

    return {
        "the compiled core" + _on(machine): digest(Path(_core.__file__).read_bytes()),
        "the Python code": combined("*.py"),
        "the set of shipped weights": combined("*.npz"),
    }


def _roots() -> list[Path]:
    return [Path(root).absolute() for root in ("", *sys.path)]


def _on(machine: str) -> str:
    return f" on {machine}" if machine else ""


class Ledger:
    """The fingerprints of the games so far, by an agent's name or ``ENGINE``."""

    def __init__(self, known: dict[str, Fingerprint]) -> None:
        self.known = known

    def check(self, owner: str, found: Fingerprint) -> None:
        known = self.known.get(owner, {})
        changed = [part for part, now in found.items() if now and (known.get(part) or now) != now]
        if changed:
            whole = "engine" if owner == ENGINE else "agent"
            raise AzulError(
                f"{owner} is not the {whole} that played this match's earlier games: "
                f"{' and '.join(changed)} {'differ' if changed[1:] else 'differs'}; "
                f"restore that {whole}, or start a new match in another folder"
            )

    def admit(self, loaded: Iterable[tuple[str, Fingerprint]]) -> bool:
        """Refuse a game's fingerprints, or take them in and say whether any part is new."""
        news = False
        for owner, found in loaded:
            known = self.known.setdefault(owner, {})
            if found != known:
                self.check(owner, found)
                merged = {**found, **known, **{part: None for part in found if not found[part]}}
                self.known[owner], news = merged, news or merged != known
        return news
