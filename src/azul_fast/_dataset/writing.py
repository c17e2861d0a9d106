"""Streaming a dataset to its file."""

import errno
import json
import math
import os
import shutil
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import _core
from .._base.checks import require_function, whole_number
from .._base.errors import AzulError
from .._base.limit import MAX_NODES
from .._base.outfiles import OutputFile
from .._base.version import __version__
from .._batch.simulation import THREADS_OR_SCHEDULER, Plan
from .._cluster.cluster import Cluster, open_cluster
from .._game.rules import Rules
from .rows import Rows, arrow

if TYPE_CHECKING:
    from distributed import Client

FORMAT = "azul-fast-dataset/1"
MAX_POSITIONS = 10**12

_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 512  # games; with a row group, it bounds the memory
_GROUP_BYTES = 16 << 20  # of rows in memory, which then go to the file together
_FOOTER_BYTES = 8 << 20  # kept free, since a file that cannot be closed cannot be read
_LONG_GAME = 500  # moves; it sizes the first batch, before any game is known
_DEFAULT_RULES = Rules()


@dataclass(frozen=True)
class Dataset:
    """What ``dataset`` wrote."""

    path: Path
    positions: int
    games: int
    seed: int
    """The seed given, or else the one that was drawn."""


def dataset(
    out: str | os.PathLike[str],
    positions: int,
    policy: object = "skilled",
    seed: int | None = None,
    *,
    rules: Rules | _core.State = _DEFAULT_RULES,
    observations: bool = False,
    masks: bool = False,
    solve_nodes: int | None = None,
    threads: int = 1,
    first_game: int = 0,
    overwrite: bool = False,
    progress: Callable[[int], object] | None = None,
    scheduler: "str | Client | None" = None,
) -> Dataset:
    """Write a Parquet file with a row a move, of as many whole games as give ``positions`` rows.

    The games are those of ``simulate``, from ``rules`` or from a position given in their place.
    ``progress`` is told how many rows each batch adds.
    """
    require_function("progress", progress, optional=True)
    plan = Plan.checked(rules, 1, policy, seed, threads, first_game)
    rows = checked_rows(plan, observations, masks, solve_nodes)
    return write_dataset(out, rows, positions, scheduler, overwrite=overwrite, progress=progress)


def checked_rows(plan: Plan, observations: bool, masks: bool, solve_nodes: int | None) -> Rows:
    if solve_nodes is not None:
        solve_nodes = whole_number("solve_nodes", solve_nodes, 1, MAX_NODES)
    return Rows(plan, bool(observations), bool(masks), solve_nodes)


def write_dataset(
    out: str | os.PathLike[str],
    rows: Rows,
    positions: int,
    scheduler: "str | Client | None",
    *,
    overwrite: bool,
    progress: Callable[[int], object] | None,
    stopped: Callable[[], bool] = bool,
) -> Dataset:
    """However it ends, the finished games are kept. Only all of them replace an old file."""
    positions = whole_number("positions", positions, 1, MAX_POSITIONS)
    if scheduler is not None:
        if rows.plan.threads != 1:
            raise AzulError(THREADS_OR_SCHEDULER)
        rows.plan.policy.require_name()
    arrow()
    with open_cluster(scheduler) as cluster, OutputFile(out, overwrite=overwrite) as file:
        writer = _Writer(file, rows)
        try:
            with closing(writer), closing(_tables(rows, positions, cluster, stopped)) as tables:
                for table in tables:
                    writer.add(table)
                    if progress:
                        progress(len(table))
        except BaseException as error:
            if fate := file.fate(f"the first {writer.games:,} games"):
                error.add_note(fate)
            raise
        if not writer.games:
            raise KeyboardInterrupt
        file.complete = writer.positions >= positions
    path = file.path if file.complete else file.place
    return Dataset(path, writer.positions, writer.games, rows.plan.seed)


def _tables(
    rows: Rows, positions: int, cluster: Cluster | None, stopped: Callable[[], bool]
) -> Generator[Any, None, None]:
    """Whole games in order, up to the one that reaches ``positions``."""
    games, made = 0, 0
    while made < positions and not stopped():
        wanted = math.ceil((positions - made) / (made / games if games else _LONG_GAME))
        with closing(_batches(rows, range(games, games + wanted), cluster, stopped)) as batches:
            for table in batches:
                numbers = table["game"].to_numpy()
                last = numbers[min(positions - made, len(table)) - 1]
                kept = table.slice(0, np.searchsorted(numbers, last, "right"))
                made += len(kept)
                yield kept
                if made >= positions:
                    return
        games += wanted


def _batches(
    rows: Rows, games: range, cluster: Cluster | None, stopped: Callable[[], bool]
) -> Generator[Any, None, None]:
    if cluster:
        yield from cluster.map(rows.table, games, largest=_LARGEST_BATCH, stopped=stopped)
        return
    size = rows.plan.threads
    while games and not stopped():
        began = time.perf_counter()
        yield rows.table(games[:size])
        games = games[size:]
        if time.perf_counter() - began < _BATCH_SECONDS / 2:
            size = min(2 * size, _LARGEST_BATCH)


class _Writer:
    """Parquet is readable only once it is closed, so that is the file's one checkpoint."""

    def __init__(self, file: OutputFile, rows: Rows) -> None:
        self._file, self._rows = file, rows
        self._parquet: Any = None
        self._waiting: list[Any] = []
        self._broken = False
        self.positions = self.games = 0
        self._written = (0, 0)

    def add(self, table: Any) -> None:
        self._waiting.append(table)
        self.positions += len(table)
        self.games = table["game"][-1].as_py() + 1 - self._rows.plan.first_game
        if sum(each.nbytes for each in self._waiting) >= _GROUP_BYTES:
            self._write_group()

    def _write_group(self) -> None:
        group = arrow().concat_tables(self._waiting)
        if self._parquet is None:
            schema = group.schema.with_metadata({"azul-fast": json.dumps(_description(self._rows))})
            parquet = arrow("pyarrow.parquet")
            self._parquet = parquet.ParquetWriter(self._file.stream, schema, compression="zstd")
        self._waiting.clear()
        file, needed = self._file, group.nbytes + _FOOTER_BYTES
        if self._written[0] and file.regular and shutil.disk_usage(file.place).free < needed:
            self.positions, self.games = self._written
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(file.path))
        try:
            self._parquet.write_table(group)
        except OSError:
            self._broken = True
            raise
        self._written = self.positions, self.games

    def close(self) -> None:
        try:
            if self._waiting:
                self._write_group()
        finally:
            if self._parquet is not None:
                self._parquet.close()
        if self._parquet is not None and not self._broken:
            self._file.checkpoint()


def _description(rows: Rows) -> dict[str, object]:
    plan = rows.plan
    return {
        "format": FORMAT,
        "version": __version__,
        "variant": plan.start.rules.variant,
        "players": plan.start.rules.players,
        "start": str(plan.start),
        "policy": plan.policy.name,
        "seed": str(plan.seed),  # as text, because JSON readers round large numbers
        "observation_version": _core.OBSERVATION_VERSION,
        "solve_nodes": rows.solve_nodes,
    }
