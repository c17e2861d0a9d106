"""Writing a network as the C library reads it. docs/embedding.md lays the format out."""

import zlib

import numpy as np
from numpy.typing import NDArray

from .._base.errors import AzulError
from .weights import Weights, summed

FORMAT = "azul-fast-packed/1"
_MAX_STEP = 2**16


def packed(weights: Weights) -> bytes:
    if weights.kind != "network":
        raise AzulError(f"only a network can be packed, and these weights are {weights.kind}")
    body = f"network {weights.players} {' '.join(dict.fromkeys(weights.variants))}\n".encode()
    for array in weights.arrays.values():
        body += _varints(_numbers(summed(array.astype(np.int64))))
    return f"{FORMAT} {len(body)} {zlib.adler32(body)}\n".encode() + body


def _numbers(copies: NDArray[np.int64]) -> NDArray[np.int64]:
    """The step, the common part and what each copy adds. The median leaves least to compress."""
    step = int(np.gcd.reduce(copies, axis=None))
    step = step if 1 <= step <= _MAX_STEP else 1
    parts = copies // step
    if len(parts) > 1:
        common = np.sort(parts, axis=0)[None, len(parts) // 2]
        parts = np.concatenate([common, parts - common])
    return np.concatenate([[step], parts.ravel()])


def _varints(numbers: NDArray[np.int64]) -> bytes:
    zigzag = (numbers << 1) ^ (numbers >> 63)
    rest = zigzag[:, None] >> np.arange(0, 35, 7)
    digits = (rest & 127) | np.where(rest > 127, 128, 0)
    wanted = rest > 0
    wanted[:, 0] = True
    return bytes(digits[wanted].astype(np.uint8))
