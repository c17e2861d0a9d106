"""Weights files: a NumPy archive of integer arrays and a JSON header. Loading runs no code."""

import functools
import io
import json
import math
import os
import zipfile
import zlib
from dataclasses import dataclass, field
from importlib import resources
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._checks import shown
from ._errors import AzulError
from ._rules import Rules
from ._textfiles import as_path

FORMAT = "azul-fast-weights/1"
KINDS = ("network", "linear")
MAX_BYTES = 16 * 2**20  # of the file, and of its arrays once unpacked

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Weights:
    kind: str
    variants: tuple[str, ...]
    players: int
    arrays: Arrays
    origin: dict[str, Any] = field(default_factory=dict)
    """How they were made: the commands, the seed and the compute."""

    def evaluation(self) -> _core.Evaluation:
        if self.kind == "linear":
            return _core.linear_evaluation(self.arrays)
        return _core.network_evaluation(self.players, self.arrays)

    def to_bytes(self) -> bytes:
        header = {
            "format": FORMAT,
            "kind": self.kind,
            "variants": self.variants,
            "players": self.players,
            "origin": self.origin,
        }
        members: dict[str, Any] = {"header": np.array(json.dumps(header)), **self.arrays}
        buffer = io.BytesIO()
        np.savez_compressed(buffer, **members)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        arrays = _unpack(data)
        header = _header(arrays.pop("header", None))
        kind, variants, players = (header.get(key) for key in ("kind", "variants", "players"))
        if kind not in KINDS:
            raise AzulError(f"its kind, {shown(kind)}, is unknown")
        if not isinstance(variants, list) or not variants:
            raise AzulError("its header names no variants")
        rules = [Rules(variant, players) for variant in variants]  # type: ignore[arg-type]
        origin = header.get("origin")
        return cls(
            kind,
            tuple(each.variant for each in rules),
            rules[0].players,
            arrays,
            origin if isinstance(origin, dict) else {},
        )


def _unpack(data: bytes) -> Arrays:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if max(len(data), sum(member.file_size for member in members)) <= MAX_BYTES:
                return {
                    member.filename.removesuffix(".npy"): _array(archive.read(member))
                    for member in members
                }
    # Damage to an archive or to an array's header surfaces as almost any of these.
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, RuntimeError, OSError) as error:
        raise AzulError("it is truncated, damaged, or not a weights file") from error
    raise AzulError(f"it is too large: the limit is {MAX_BYTES // 2**20} MB")


def _array(data: bytes) -> NDArray[Any]:
    """Read a ``.npy`` member. Unlike ``numpy.load``, this allocates nothing on its header's word."""
    stream = io.BytesIO(data)
    np.lib.format.read_magic(stream)
    try:
        shape, by_column, dtype = np.lib.format.read_array_header_1_0(stream)
    except Exception as error:  # the header is a Python literal, with a tokenizer's errors
        raise ValueError("unreadable array header") from error
    if math.prod(shape) * dtype.itemsize != len(data) - stream.tell():
        raise ValueError("wrong array size")
    flat = np.frombuffer(stream.read(), dtype)
    shaped = flat.reshape(shape, order="F" if by_column else "C")
    return shaped.astype(dtype.newbyteorder("="), order="C")


def _header(array: NDArray[Any] | None) -> dict[str, Any]:
    try:
        header = json.loads(str(array))
        version = header["format"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise AzulError("it has no header, so it is not a weights file") from None
    if version != FORMAT:
        raise AzulError(f"its format is {shown(version)}, and this version reads {FORMAT}")
    return dict(header)


def load_evaluation(
    path: str | os.PathLike[str], rules: Rules, kind: str | None = None
) -> _core.Evaluation:
    """A user's weights, which must have been trained for these rules."""
    with as_path(path).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        if len(data) > MAX_BYTES:
            raise AzulError(f"it is too large: the limit is {MAX_BYTES // 2**20} MB")
        weights = Weights.from_bytes(data)
        if rules.variant not in weights.variants or rules.players != weights.players:
            raise AzulError(
                f"it is for {', '.join(weights.variants)} with {weights.players} players, "
                f"not {rules.variant} with {rules.players}"
            )
        if kind not in (None, weights.kind):
            raise AzulError(f"its kind is {weights.kind}, not {kind}")
        return weights.evaluation()
    except AzulError as error:
        raise AzulError(f"cannot use the weights in {os.fspath(path)}: {error}") from None


def shipped_weights(rules: Rules, kind: str) -> Weights:
    if kind == "linear" and rules.players != 2:
        raise AzulError("the linear evaluation is for two players")
    wall = "classic" if rules.variant == "classic" else "gray"
    file = resources.files(__package__) / "weights" / f"{kind}-{wall}-{rules.players}.npz"
    return Weights.from_bytes(file.read_bytes())


@functools.cache
def shipped_evaluation(rules: Rules, kind: str) -> _core.Evaluation:
    return shipped_weights(rules, kind).evaluation()
