"""Reading the games of several files and folders, where a broken one hides no other."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import typer

from .._base.errors import AzulError
from .._base.textfiles import source_name
from .._game.records import Record
from .inputs import GameFile, protect_input
from .output import print_error, warn
from .running import BAD_INPUT, cause_of

MAX_GAMES = 10_000
_PAGES = (".html", ".htm")  # a summary may well be kept beside its games


class FiledGame(NamedTuple):
    file: str
    number: int
    record: Record


@dataclass
class GameFiles:
    sources: Sequence[str]
    output: str | None = None
    broken: int = 0

    def read(self) -> list[FiledGame]:
        """Every game that reads. There is at least one."""
        names = {os.path.realpath(name): name for name in self._names()}.values()
        for name in names:
            protect_input(name, self.output)
        games: list[FiledGame] = []
        for name in names:
            for game in self._games_of(name):
                games.append(game)
                if len(games) > MAX_GAMES:
                    raise AzulError(f"that is too many games at once: the limit is {MAX_GAMES:,}")
        if not games:
            if self.broken:
                raise typer.Exit(BAD_INPUT)
            raise AzulError(f"{' and '.join(self.sources)}: there are no files of games")
        return games

    def conclude(self) -> None:
        """End the command as one that met bad input, if anything was broken."""
        if self.broken:
            what = "file or game" if self.broken == 1 else "files or games"
            warn(f"Skipped {self.broken:,} broken {what}.")
            raise typer.Exit(BAD_INPUT)

    def _names(self) -> Iterator[str]:
        for source in self.sources:
            yield from self._inside(source) if source != "-" and Path(source).is_dir() else [source]

    def _inside(self, folder: str) -> Iterator[str]:
        for parent, folders, files in os.walk(folder, onerror=self._report):
            folders[:] = _listed(folders)
            paths = (Path(parent, name) for name in _listed(files))
            yield from (str(p) for p in paths if p.is_file() and p.suffix.lower() not in _PAGES)

    def _games_of(self, name: str) -> Iterator[FiledGame]:
        file = GameFile(name, keep_going=True)
        try:
            yield from (FiledGame(source_name(name), *game) for game in file)
        except (AzulError, OSError) as error:
            self._report(error)
        self.broken += file.broken

    def _report(self, error: Exception) -> None:
        self.broken += 1
        print_error(cause_of(error))


def _listed(names: list[str]) -> list[str]:
    """Those that are not hidden, with game-9 before game-10."""

    def natural(name: str) -> str:
        return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.lower())

    return sorted((name for name in sorted(names) if not name.startswith(".")), key=natural)
