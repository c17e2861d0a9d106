"""Weights files: a NumPy archive of integer arrays and a JSON header. Loading runs no code."""

import functools
import io
import json
import math
import os
import zipfile
from dataclasses import dataclass, field
from importlib import resources
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from .. import _core
from .._base.checks import shown
from .._base.errors import AzulError, about
from .._base.fields import read_fields
from .._base.textfiles import as_path
from .._game.rules import Rules
from .old_weights import migrated

FORMAT = "azul-fast-weights/2"
OLD_FORMAT = "azul-fast-weights/1"
KINDS = ("network", "linear")
MAX_BYTES = 16 * 2**20  # of the file, and of its arrays once unpacked
_MAX_MEMBERS = 64
_TOO_LARGE = f"it is too large: the limit is {MAX_BYTES // 2**20} MB, in {_MAX_MEMBERS} arrays"

Arrays = dict[str, NDArray[Any]]


class ArraySpec(NamedTuple):
    shape: tuple[int, int, int]
    """Where there are several copies, a common part comes first, which is added to each."""
    unit: int
    """The integer that stands for a weight of 1."""
    dtype: type[np.signedinteger[Any]]


def array_specs(rules: Rules, kind: str) -> dict[str, ArraySpec]:
    if kind == "linear" and rules.players != 2:
        raise AzulError("the linear evaluation is for two players")
    specs = _core.array_specs(rules.initial_state(), kind)
    return {
        name: ArraySpec(
            (copies + (copies > 1), rows, width), unit, np.int16 if unit < 2**15 else np.int32
        )
        for name, (copies, rows, width, unit) in specs.items()
    }


def summed(array: NDArray[Any]) -> NDArray[Any]:
    """An array's copies, each with the common part."""
    return array[1:] + array[0] if len(array) > 1 else array


class _Header(Struct):
    format: str
    kind: Literal["network", "linear"]
    variants: Annotated[list[str], Meta(min_length=1)]
    players: int
    origin: Any = None


@dataclass(frozen=True)
class Weights:
    kind: str
    variants: tuple[str, ...]
    players: int
    arrays: Arrays
    origin: dict[str, Any] = field(default_factory=dict)
    """How they were made: the commands, the seed and the compute."""

    def evaluation(self, cpu: str | None = None) -> _core.Evaluation:
        like = Rules(self.variants[0], self.players).initial_state()
        arrays = {name: summed(array.astype(np.int32)) for name, array in self.arrays.items()}
        return _core.Evaluation(like, self.kind, arrays, cpu)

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
        rules = [Rules(variant, header.players) for variant in header.variants]
        if len({each.edition for each in rules}) > 1:
            raise AzulError("its variants are of different editions")
        if header.format == OLD_FORMAT:
            arrays = from_old_format(header.kind, rules[0], arrays)
        origin = header.origin if isinstance(header.origin, dict) else {}
        arrays = _checked(arrays, array_specs(rules[0], header.kind))
        return cls(header.kind, tuple(r.variant for r in rules), header.players, arrays, origin)


def from_old_format(kind: str, rules: Rules, arrays: Arrays) -> Arrays:
    if rules.edition != "classic":
        raise AzulError(f"{OLD_FORMAT} has no weights for {rules.variant}")
    zeros = {name: np.zeros(s.shape, s.dtype) for name, s in array_specs(rules, kind).items()}
    return migrated(kind, rules.players, arrays, zeros)


def _checked(arrays: Arrays, specs: dict[str, ArraySpec]) -> Arrays:
    for name, spec in specs.items():
        if name not in arrays or arrays[name].dtype != spec.dtype:
            bits = np.iinfo(spec.dtype).bits
            raise AzulError(f"the array '{name}' is missing, or is not of {bits}-bit integers")
        if arrays[name].shape != spec.shape:
            raise AzulError(f"the array '{name}' has the wrong shape")
    return {name: arrays[name] for name in specs}


def _unpack(data: bytes) -> Arrays:
    if len(data) > MAX_BYTES:
        raise AzulError(_TOO_LARGE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) <= _MAX_MEMBERS and sum(m.file_size for m in members) <= MAX_BYTES:
                return {m.filename.removesuffix(".npy"): _array(_read(archive, m)) for m in members}
    except Exception as error:  # damage surfaces as the errors of zipfile, zlib or a tokenizer
        raise AzulError("it is truncated, damaged, or not a weights file") from error
    raise AzulError(_TOO_LARGE)


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Unpack no more than the member claims to hold. Only these two methods keep to a size."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("unknown compression")
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _array(data: bytes) -> NDArray[Any]:
    """Read a ``.npy`` member. Unlike ``numpy.load``, this trusts no size in its header."""
    stream = io.BytesIO(data)
    np.lib.format.read_magic(stream)
    shape, by_column, dtype = np.lib.format.read_array_header_1_0(stream)
    if math.prod(shape) * dtype.itemsize != len(data) - stream.tell():
        raise ValueError("wrong array size")
    flat = np.frombuffer(stream.read(), dtype)
    shaped = flat.reshape(shape, order="F" if by_column else "C")
    return shaped.astype(dtype.newbyteorder("="), order="C")


def _header(array: NDArray[Any] | None) -> _Header:
    # Decoded here, since NumPy would make a string of code points that do not exist.
    text = array.tobytes() if array is not None and array.dtype.kind == "U" else b""
    try:
        header = json.loads(text.decode("utf-32").rstrip("\0"))
        version = header["format"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise AzulError("it has no header, so it is not a weights file") from None
    if version not in (FORMAT, OLD_FORMAT):
        raise AzulError(f"its format is {shown(version)}, and this version reads up to {FORMAT}")
    with about("its header"):
        return read_fields(header, _Header)


def load_weights(path: str | os.PathLike[str]) -> Weights:
    with as_path(path).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    with about(f"cannot use the weights in {os.fspath(path)}"):
        return Weights.from_bytes(data)


def load_evaluation(
    path: str | os.PathLike[str], rules: Rules, kind: str | None = None
) -> _core.Evaluation:
    """A user's weights, which must have been trained for these rules."""
    weights = load_weights(path)
    with about(f"cannot use the weights in {os.fspath(path)}"):
        if rules.variant not in weights.variants or rules.players != weights.players:
            variants = ", ".join(dict.fromkeys(weights.variants))
            raise AzulError(
                f"it is for {variants} with {weights.players} players, "
                f"not {rules.variant} with {rules.players}"
            )
        if kind not in (None, weights.kind):
            raise AzulError(f"its kind is {weights.kind}, not {kind}")
        return weights.evaluation()


def shipped_weights(rules: Rules, kind: str) -> Weights:
    array_specs(rules, kind)  # refuses a kind that the rules lack
    wall = _core.VARIANTS[rules.variant].weights
    file = resources.files("azul_fast") / "weights" / f"{kind}-{wall}-{rules.players}.npz"
    return Weights.from_bytes(file.read_bytes())


@functools.cache
def shipped_evaluation(rules: Rules, kind: str) -> _core.Evaluation:
    if (wall := _core.VARIANTS[rules.variant].weights) != rules.variant:
        return shipped_evaluation(Rules(wall, rules.players), kind)
    return shipped_weights(rules, kind).evaluation()


def skilled_key(rules: Rules) -> str:
    return f"{_core.VARIANTS[rules.variant].weights}-{rules.players}"


@functools.cache
def shipped_skilled(rules: Rules) -> bytes:
    """The weights of ``skilled``: a signed byte for each of the core's terms."""
    file = resources.files("azul_fast") / "weights" / "skilled.npz"
    return _unpack(file.read_bytes())[skilled_key(rules)].tobytes()
