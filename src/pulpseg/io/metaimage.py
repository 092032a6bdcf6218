"""MetaImage, through Python's own files: ITK cannot open a Windows path with an accent."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import unit
from pulpseg.core.volume import Volume
from pulpseg.io.files import File
from pulpseg.io.geometry import Header, Overrides, has_unit_length, resolve
from pulpseg.io.voxel_data import AT_THE_END, Layout, Writable, data_files, header_lines, read_values

# The first name of each type is the one that is written.
TYPES = {
    **{"MET_CHAR": "i1", "MET_UCHAR": "u1", "MET_SHORT": "i2", "MET_USHORT": "u2", "MET_INT": "i4", "MET_UINT": "u4"},
    **{"MET_LONG": "i4", "MET_ULONG": "u4", "MET_LONG_LONG": "i8", "MET_ULONG_LONG": "u8"},
    **{"MET_FLOAT": "f4", "MET_DOUBLE": "f8"},
}
MM_IN_UNIT = {"um": 0.001, "cm": 10.0}
LAST_FIELD = "ElementDataFile"


def read(path: File, overrides: Overrides) -> tuple[Volume, Header]:
    fields, files, start = _parsed(path)
    if fields.get("ElementNumberOfChannels", "1") != "1":
        raise InputError(f"{path} holds several values a voxel, but a scan has one grey value.")
    sizes = tuple(map(int, fields["DimSize"].split()))
    header = _geometry(fields, len(sizes))
    grid = resolve((sizes[:3] if set(sizes[3:]) == {1} else sizes)[::-1], header, overrides)
    if fields["ElementType"] not in TYPES:
        raise InputError(f"{path} holds values of the type {fields['ElementType']!r}, but a scan holds plain numbers.")
    big_endian = _is_true(fields.get("BinaryDataByteOrderMSB") or fields.get("ElementByteOrderMSB", ""))
    dtype = np.dtype((">" if big_endian else "<") + TYPES[fields["ElementType"]])
    binary, packed = _is_true(fields.get("BinaryData", "True")), _is_true(fields.get("CompressedData", ""))
    before = int(fields.get("HeaderSize", 0))
    layout = Layout(
        shape=grid.shape,
        dtype=dtype,
        files=[path] if files is None else files,
        encoding="zlib" if packed else "raw" if binary else "text",
        start=before if before > 0 else start if files is None else 0,
        skip=AT_THE_END if before == AT_THE_END and not packed else 0,
        detached=files is not None,
    )
    return Volume(read_values(layout), grid), header


def _parsed(path: File) -> tuple[dict[str, str], list[File] | None, int]:
    """The fields, the files of voxels unless they follow the header, and where the header ends."""
    fields: dict[str, str] = {}
    with path.open("rb") as file:
        lines = header_lines(file)
        for line in lines:
            key, _, value = map(str.strip, line.partition("="))
            fields[key] = value
            if key == LAST_FIELD:
                break
        if absent := [name for name in ("DimSize", "ElementType", LAST_FIELD) if name not in fields]:
            raise ValueError(f"its header gives no {absent[0]}")
        files = None if fields[LAST_FIELD].upper() == "LOCAL" else data_files(path, fields[LAST_FIELD], lines)
        return fields, files, file.tell()


def _is_true(value: str) -> bool:
    return value[:1] in ("T", "t", "1")


def _geometry(fields: Mapping[str, str], dimensions: int) -> Header:
    def numbers(count: int, *names: str) -> np.ndarray | None:
        text = next((fields[name] for name in names if name in fields), "")
        values = np.array((text.replace(",", " ") if "." in text else text.replace(",", ".")).split(), float)
        return values if len(values) == count else None

    if dimensions < 3:
        return Header()
    to_mm = MM_IN_UNIT.get(fields.get("DistanceUnits", ""), 1.0)
    sizes = numbers(dimensions, "ElementSpacing", "ElementSize")
    origin = numbers(dimensions, "Offset", "Origin", "Position")
    matrix = numbers(dimensions**2, "TransformMatrix", "Orientation", "Rotation")
    directions = None if matrix is None else matrix.reshape(dimensions, -1)[:3, :3].T
    conflict = None
    if directions is not None and directions.any() and not has_unit_length(directions.T):
        directions, conflict = unit(directions.T).T, "one voxel size in ElementSpacing and another in TransformMatrix"
    if sizes is not None and directions is not None:
        directions = directions * np.sign(sizes[:3] + (sizes[:3] == 0))
    spacing = None if sizes is None else np.abs(sizes[:3]) * to_mm
    return Header(spacing, directions, None if origin is None else origin[:3] * to_mm, size_conflict=conflict)


def write(volume: Writable, path: Path, pairs: Mapping[str, str]) -> None:
    grid, packer = volume.grid, zlib.compressobj(1)
    little = volume.dtype.newbyteorder("<")
    chunks = [*(packer.compress(plane.astype(little).tobytes()) for plane in volume.planes()), packer.flush()]
    numbers = {
        "TransformMatrix": unit(grid.affine[:3, 2::-1].T).ravel(),
        "Offset": grid.affine[:3, 3],
        "ElementSpacing": grid.spacing_mm[::-1],
        "DimSize": np.array(grid.shape[::-1]),
    }
    fields = {
        "ObjectType": "Image",
        "NDims": 3,
        "BinaryData": True,
        "BinaryDataByteOrderMSB": False,
        "CompressedData": True,
        "CompressedDataSize": sum(map(len, chunks)),
        **{name: " ".join(map(repr, values.tolist())) for name, values in numbers.items()},
        **pairs,
        "ElementType": next(name for name, code in TYPES.items() if code == little.str[1:]),
        LAST_FIELD: "LOCAL",
    }
    with path.open("wb") as file:
        file.write("".join(f"{name} = {value}\n" for name, value in fields.items()).encode())
        file.writelines(chunks)
