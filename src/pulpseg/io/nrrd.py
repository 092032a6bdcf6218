"""NRRD, through Python's own files: ITK cannot open a Windows path with an accent."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.io.files import File
from pulpseg.io.geometry import Header, Overrides, check_count, resolve, same_sizes, sizes_text
from pulpseg.io.voxel_data import Layout, Writable, data_files, gzipped, header_lines, read_values, write_values

# Each type's names, without spaces or a last "_t". The first is the one that is written.
TYPES = {
    "i1": ("int8", "signedchar"),
    "u1": ("uint8", "uchar", "unsignedchar"),
    "i2": ("int16", "short", "shortint", "signedshort", "signedshortint"),
    "u2": ("uint16", "ushort", "unsignedshort", "unsignedshortint"),
    "i4": ("int32", "int", "signedint"),
    "u4": ("uint32", "uint", "unsignedint"),
    "i8": ("int64", "longlong", "longlongint", "signedlonglong", "signedlonglongint"),
    "u8": ("uint64", "ulonglong", "unsignedlonglong", "unsignedlonglongint"),
    "f4": ("float",),
    "f8": ("double",),
}
ENCODINGS = {"gz": "gzip", "bz2": "bzip2", "txt": "text", "ascii": "text"}
ENCODINGS |= {name: name for name in ("raw", "gzip", "bzip2", "text", "hex")}
TO_LPS = {"lps": (1, 1, 1), "ras": (-1, -1, 1), "las": (1, -1, 1)}
MM_IN_UNIT = {"": 1.0, "mm": 1.0, "millimeter": 1.0, "millimeters": 1.0, "cm": 10.0, "m": 1000.0}
MM_IN_UNIT |= dict.fromkeys(("um", "\N{MICRO SIGN}m", "micron", "microns", "micrometer", "micrometers"), 0.001)
SPATIAL = ("domain", "space", "time", "???", "none")


@dataclass(frozen=True, eq=False)
class Nrrd:
    layers: np.ndarray  # slice, row, column, layer
    grid: Grid
    header: Header
    pairs: dict[str, str]  # the header's free keys and values


def read(path: File, overrides: Overrides) -> tuple[Volume, Header]:
    nrrd = read_layers(path, overrides)
    if nrrd.layers.shape[3] != 1:
        raise InputError(f"{path} holds several values a voxel, but a scan has one grey value.")
    return Volume(nrrd.layers[..., 0], nrrd.grid), nrrd.header


def read_layers(path: File, overrides: Overrides) -> Nrrd:
    fields, pairs, layout = _parsed(path)
    sizes = layout.shape[::-1]
    steps = _vectors(fields.get("spacedirections", ""))
    kinds = fields.get("kinds", "").lower().split()
    listed = [a for a, step in enumerate(steps) if step is None] or [a for a, k in enumerate(kinds) if k not in SPATIAL]
    others = listed[:1] or [axis for axis in range(3, len(sizes)) if sizes[axis] == 1]
    spatial = [axis for axis in range(len(sizes)) if axis not in others]
    header = _geometry(fields, spatial) if len(spatial) == 3 else Header()
    grid = resolve(tuple(sizes[axis] for axis in spatial[::-1]), header, overrides)
    check_count(sizes)
    layers = read_values(layout).T.transpose(*spatial[::-1], *others).reshape(*grid.shape, -1)
    return Nrrd(layers, grid, header, pairs)


def _parsed(path: File) -> tuple[dict[str, str], dict[str, str], Layout]:
    """The fields, by their names without spaces; the free pairs; and where the voxels are."""
    fields: dict[str, str] = {}
    pairs, files = {}, None
    with path.open("rb") as file:
        lines = header_lines(file)
        if not next(lines, "").startswith("NRRD"):
            raise ValueError("it does not start with a NRRD header")
        for line in takewhile(bool, lines):
            key, _, value = line.partition(":")
            if value.startswith("="):
                pairs[key] = value[1:]
            elif not line.startswith("#"):
                name = key.lower().replace(" ", "")
                if fields.setdefault(name, value.strip()) != value.strip():
                    raise ValueError(f"its header gives {key} twice")
                if name == "datafile":
                    files = data_files(path, value.strip(), lines)
        start = file.tell()
    if absent := [name for name in ("type", "sizes", "encoding") if name not in fields]:
        raise ValueError(f"its header gives no {absent[0]}")
    if (encoding := ENCODINGS.get(fields["encoding"].lower())) is None:
        raise InputError(f"{path} has the encoding {fields['encoding']!r}, which is not read. Save it raw or as gzip.")
    layout = Layout(
        shape=tuple(map(int, fields["sizes"].split()))[::-1],
        dtype=_dtype(fields, encoding),
        files=[path] if files is None else files,
        encoding=encoding,
        start=start if files is None else 0,
        lines=int(fields.get("lineskip", 0)),
        skip=int(fields.get("byteskip", 0)),
        detached=files is not None,
    )
    return fields, pairs, layout


def _dtype(fields: Mapping[str, str], encoding: str) -> np.dtype:
    name = fields["type"].lower().replace(" ", "").removesuffix("_t")
    code = next((code for code, names in TYPES.items() if name in names), None)
    order = "=" if encoding == "text" else {"little": "<", "big": ">"}.get(fields.get("endian", "").lower())
    if code is None or (order is None and code[1] != "1"):
        raise ValueError("its header gives no usable type and byte order")
    return np.dtype((order or "=") + code)


def _vectors(text: str) -> list[list[float] | None]:
    return [[*map(float, found.split(","))] if found else None for found in re.findall(r"\(([^)]*)\)|none", text)]


def _geometry(fields: Mapping[str, str], spatial: list[int]) -> Header:
    units = re.findall(r'"([^"]*)"', fields.get("spaceunits") or fields.get("units", ""))
    units = units[:3] if "spaceunits" in fields else [unit for axis, unit in enumerate(units) if axis in spatial]
    factors = {MM_IN_UNIT.get(unit.lower(), np.nan) for unit in units} or {1.0}
    to_mm = factors.pop() if len(factors) == 1 else np.nan
    spacings = [
        size.replace(",", ".") for axis, size in enumerate(fields.get("spacings", "").split()) if axis in spatial
    ]
    sizes = np.abs(np.array(spacings, float)) if len(spacings) == 3 else np.full(3, np.nan)
    steps = [step for step in _vectors(fields.get("spacedirections", "")) if step]
    if not steps:
        return Header(sizes * to_mm)
    words = re.split("[-_ ]", fields.get("space", "").lower())
    signs = TO_LPS.get("".join(word[:1] for word in words[:3]) if len(words) > 2 else words[0][:3])
    origin = next(iter(_vectors(fields.get("spaceorigin", ""))), None) or [0, 0, 0]
    if len(steps) != 3 or any(len(vector) != 3 for vector in (origin, *steps)):
        raise ValueError("its space directions and origin are not three numbers each, with decimal points")
    in_lps = np.array([*steps, origin], float) * (signs or 1)
    own = Header.from_steps(in_lps[:3].T, in_lps[3] * np.nan_to_num(to_mm, nan=1.0))
    assert own.spacing_mm is not None
    conflict = None
    if np.isfinite(sizes).all() and not same_sizes(sizes, own.spacing_mm):
        conflict = f"voxels of {sizes_text(own.spacing_mm)} (space directions) and of {sizes_text(sizes)} (spacings)"
    directions = own.directions if signs else None
    return replace(own, spacing_mm=own.spacing_mm * to_mm, directions=directions, size_conflict=conflict)


def write(volume: Writable, path: Path, pairs: Mapping[str, str]) -> None:
    *steps, origin = (f"({x!r},{y!r},{z!r})" for x, y, z in volume.grid.affine[:3, [2, 1, 0, 3]].T.tolist())
    lines = [
        "NRRD0004",
        f"type: {TYPES[volume.dtype.str[1:]][0]}",
        "dimension: 3",
        "space: left-posterior-superior",
        f"sizes: {' '.join(map(str, volume.grid.shape[::-1]))}",
        f"space directions: {' '.join(steps)}",
        "kinds: domain domain domain",
        "endian: little",
        "encoding: gzip",
        f"space origin: {origin}",
        *(f"{key}:={value}" for key, value in sorted(pairs.items())),
    ]
    with path.open("wb") as file:
        file.write("\n".join([*lines, "\n"]).encode())
        with gzipped(file) as stream:
            write_values(stream, volume)
