"""Many games' events in little memory: gzip of a line a game, with semicolons between events."""

import gzip
import io
from collections.abc import Iterable, Iterator


def packed_logs(logs: Iterable[str]) -> bytes:
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=1, mtime=0) as file:
        file.writelines(log.replace("\n", ";").encode() + b"\n" for log in logs)
    return buffer.getvalue()


def unpacked_logs(packed: bytes) -> Iterator[str]:
    with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
        yield from (line.decode().replace(";", "\n") for line in file)
