"""The voxels that follow a header. Memory grows with what the file holds, never with what its header claims."""

from __future__ import annotations

import bz2
import math
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import IO, cast

import numpy as np
from isal import igzip

from pulpseg.core.errors import InputError
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.volume import Volume
from pulpseg.io.files import MOST_FILES, File

Writable = Volume | SparseLabels

CHUNK_BYTES = 1 << 22
GROWTH = 64  # times what a file has given so far, for which room is made
MOST_HEADER_BYTES = 1 << 22
AT_THE_END = -1  # as a skip: the voxels are the file's last bytes
NUMBERED = re.compile(r"(.*%0?\d?d[^%]*?)\s+(-?\d+)\s+(-?\d+)\s+(-?\d+)(\s+\d)?")


@dataclass(frozen=True)
class Layout:
    """Where an array's values lie, and how they are written."""

    shape: tuple[int, ...]  # the fastest axis last
    dtype: np.dtype
    files: Sequence[File]  # each holds an equal part
    encoding: str = "raw"  # or gzip, bzip2, zlib, text or hex
    start: int = 0  # bytes before the encoded data
    lines: int = 0  # and then lines
    skip: int = 0  # decoded bytes before the first value
    detached: bool = False


def header_lines(file: IO[bytes]) -> Iterator[str]:
    while line := file.readline(MOST_HEADER_BYTES):
        if file.tell() >= MOST_HEADER_BYTES:
            raise ValueError("its header has no end")
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")


def data_files(header: File, field: str, following: Iterator[str]) -> list[File]:
    """NRRD and MetaImage alike name one file, a numbered run of files, or a list on the following lines."""
    names = [field]
    if field.split()[:1] == ["LIST"]:
        names = [line.strip() for line in following if line.strip()]
    elif numbered := NUMBERED.fullmatch(field):
        first, last, step = map(int, numbered.group(2, 3, 4))
        names = [numbered[1] % number for number in range(first, last + (1 if step > 0 else -1), step)[:MOST_FILES]]
    folder = cast(File, header.parent)  # the stubs of a zip's path say less
    files = [folder / name.replace("\\", "/").removeprefix("./") for name in names]
    if absent := next((file for file in files if not file.is_file()), None):
        raise InputError(f"{header} keeps its voxels in {absent.name}, which is not beside it. Copy both files.")
    return files


class _Bytes:
    """Unlike a bytearray, it grows in a few steps, and lets other threads run as it is filled."""

    def __init__(self, promised: int) -> None:
        self.promised, self.count, self._room = promised, 0, np.empty(0, np.uint8)

    @property
    def held(self) -> np.ndarray:
        return self._room[: self.count]

    def add(self, chunk: bytes) -> None:
        needed = self.count + len(chunk)
        if needed > len(self._room):
            room = np.empty(max(min(GROWTH * needed, self.promised + 2 * CHUNK_BYTES), needed), np.uint8)
            room[: self.count] = self.held
            self._room = room
        self._room[self.count : needed] = np.frombuffer(chunk, np.uint8)
        self.count = needed


def read_values(layout: Layout) -> np.ndarray:
    """In the machine's byte order. Raises `ValueError` if the files hold more or less than the layout says."""
    size = math.prod(layout.shape) * layout.dtype.itemsize
    if not layout.files or size % len(layout.files):
        raise ValueError("its voxels cannot be shared among the files that it names")
    data = _Bytes(size)
    for path in layout.files:
        with path.open("rb") as file:
            _append(data, file, layout, size // len(layout.files))
    values = data.held.view(layout.dtype).reshape(layout.shape)
    return values if layout.dtype.isnative else values.byteswap(inplace=True).view(layout.dtype.newbyteorder())


def _append(data: _Bytes, file: IO[bytes], layout: Layout, size: int) -> None:
    end, skip = data.count + size, layout.skip
    file.seek(layout.start)
    for _ in zip(range(layout.lines), file, strict=False):
        pass
    if skip == AT_THE_END and layout.encoding == "raw":
        first = file.tell()
        file.seek(max(file.seek(0, os.SEEK_END) - size, first))
        skip = 0
    if skip < 0:
        raise ValueError("it does not say where its voxels start")
    # A wrong size leaves at least one face of the volume over. A raw file's own header may be of any length.
    slack = 0 if layout.detached else size // max(layout.shape) - 1
    for chunk in _decoded(file, layout):
        data.add(chunk[skip:])
        skip = max(skip - len(chunk), 0)
        if data.count > end + max(slack, 2):
            break
    if data.count < end:
        raise ValueError(f"it holds {size - (end - data.count):,} of the {size:,} bytes that its header promises")
    over = data.held[end:].tobytes()
    if over not in (b"\n", b"\r\n") and (len(over) > slack or over.strip(b"\0 \r\n")):
        raise ValueError(f"it holds more than the {size:,} bytes that its header promises")
    data.count = end


def _decoded(file: IO[bytes], layout: Layout) -> Iterator[bytes]:
    if layout.encoding == "zlib":
        return _inflated(file)
    if layout.encoding == "hex":
        return (bytes.fromhex(line.decode()) for line in file)
    if layout.encoding == "text":
        return (np.array(line.replace(b",", b" ").split(), float).astype(layout.dtype).tobytes() for line in file)
    stream = file if layout.encoding == "raw" else igzip.open(file) if layout.encoding == "gzip" else bz2.open(file)  # noqa: SIM115
    return iter(partial(stream.read, CHUNK_BYTES), b"")


def _inflated(file: IO[bytes]) -> Iterator[bytes]:
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # with zlib's wrapper or gzip's
    while not stream.eof:
        packed = stream.unconsumed_tail or file.read(CHUNK_BYTES // 16)
        chunk = stream.decompress(packed, CHUNK_BYTES)
        if not packed and not chunk:
            raise ValueError("its compressed voxels have no end")
        yield chunk


def write_values(file: IO[bytes] | igzip.IGzipFile, volume: Writable) -> None:
    for plane in volume.planes():
        file.write(np.ascontiguousarray(plane, plane.dtype.newbyteorder("<")).data)


def gzipped(file: IO[bytes]) -> igzip.IGzipFile:
    """Quick, and with no name or time in it."""
    return igzip.IGzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0)
