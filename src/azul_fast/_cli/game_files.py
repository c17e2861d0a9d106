"""Files of games, as the commands that go through one read it."""

from collections.abc import Iterator

import typer

from .._base.errors import AzulError, NotationError
from .._base.textfiles import source_name
from .._game.records import Record
from .._storage.record_files import read_records
from .arguments import protect_input
from .output import plural, print_error, warn
from .running import BAD_INPUT


class GameFile:
    """Yields games with their numbers from 1, in which broken games count too.

    With ``only``, it yields that game alone.
    """

    def __init__(
        self, file: str, *, keep_going: bool, only: int | None = None, output: str | None = None
    ) -> None:
        protect_input(file, output)
        self.name, self.count, self.broken = source_name(file), 0, 0
        self._file, self._keep_going, self._only = file, keep_going, only

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        for record in read_records(self._file, on_error=self._report if self._keep_going else None):
            self.count += 1
            if self._only in (None, self.count):
                yield self.count, record
            if self._only == self.count:
                return
        if not self.count:
            raise NotationError(f"{self.name} holds no games")
        if self._only is not None:
            raise AzulError(
                f"there is no game {self._only}: {self.name} holds {plural(self.count, 'game')}"
            )

    def _report(self, error: AzulError) -> None:
        self.count += 1
        if self._only == self.count:
            raise error
        self.broken += 1
        print_error(f"game {self.count}: {error}")

    def conclude(self) -> None:
        """End the command as one that met bad input, if any game was broken."""
        if self.broken:
            warn(f"Skipped {self.broken:,} of {plural(self.count, 'game')} as broken.")
            raise typer.Exit(BAD_INPUT)
