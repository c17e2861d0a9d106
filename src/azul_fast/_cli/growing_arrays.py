"""Arrays that grow side by side inside one ``.npz`` file, so that finishing it copies nothing.

Each array has room reserved for a number of rows. Room that is never used stays as a hole between
members, which readers skip, because a zip's directory gives each member's offset.
"""

import io
import zipfile
import zlib
from typing import Any, BinaryIO

from numpy.lib import format as npy
from numpy.typing import NDArray

_POLYNOMIAL = 0xEDB88320  # of CRC-32, in whose numbers the top bit is x**0


def array_header(like: NDArray[Any], rows: int) -> bytes:
    """NumPy pads this, so that its length does not depend on ``rows``."""
    header = io.BytesIO()
    fields = npy.header_data_from_array_1_0(like) | {"shape": (rows, *like.shape[1:])}
    npy.write_array_header_1_0(header, fields)
    return header.getvalue()


class GrowingArray:
    """A member at ``offset``, with room up to ``limit`` for ``capacity`` rows like ``like``'s."""

    def __init__(
        self, stream: BinaryIO, name: str, like: NDArray[Any], offset: int, capacity: int
    ) -> None:
        self._stream, self._like = stream, like
        self._info = zipfile.ZipInfo(f"{name}.npy")
        self._info.header_offset, self._info.CRC = offset, 0
        self._info.external_attr = 0o600 << 16
        self._start = offset + len(self._info.FileHeader(zip64=True) + array_header(like, 0))
        self._crc = 0
        self.end = self._start
        self.limit = self._start + capacity * like[:1].nbytes

    def write(self, data: bytes | memoryview) -> None:
        self._stream.seek(self.end)
        self.end += self._stream.write(data)
        self._crc = zlib.crc32(data, self._crc)

    def finish(self, rows: int) -> zipfile.ZipInfo:
        """Write the headers, and return the entry for the zip's directory."""
        header, size, info = array_header(self._like, rows), self.end - self._start, self._info
        info.file_size = info.compress_size = len(header) + size
        info.CRC = joined_crc(zlib.crc32(header), self._crc, size)
        self._stream.seek(info.header_offset)
        self._stream.write(info.FileHeader(zip64=True) + header)
        return info


def joined_crc(first: int, second: int, second_bytes: int) -> int:
    """The CRC-32 of two strings end to end, from their own: first * x**(8 * bytes) + second."""
    power = 1 << 23  # x**8
    while second_bytes:
        if second_bytes & 1:
            first = _product(first, power)
        power = _product(power, power)
        second_bytes >>= 1
    return first ^ second


def _product(a: int, b: int) -> int:
    product = 0
    for bit in reversed(range(32)):
        if a >> bit & 1:
            product ^= b
        b = b >> 1 ^ (_POLYNOMIAL if b & 1 else 0)
    return product
