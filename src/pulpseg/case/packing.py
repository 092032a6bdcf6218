"""Teeth as bytes. Their volumes are rounded to a byte a voxel, and all else is kept exactly."""

from __future__ import annotations

import base64
import io
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, BinaryIO, TypeVar
from zipfile import BadZipFile

import cattrs
import numpy as np
from cachetools import LRUCache, cached
from isal import isal_zlib
from isal.igzip_lib import IsalError

from pulpseg.core.anatomy import Anatomy, Part
from pulpseg.core.grid import Grid
from pulpseg.core.measures import Lesion
from pulpseg.core.tooth import Refined, Tooth
from pulpseg.core.volume import Volume, once_for_each

T = TypeVar("T")

FORMAT_VERSION = 2
UNPACKED_BYTES = 120_000_000  # of the volumes last read, which holds those of the teeth that are being worked on
QUICKEST = 1  # level of compression
DAMAGE = (OSError, ValueError, KeyError, IndexError, TypeError, AttributeError, EOFError, BadZipFile, IsalError)


@dataclass(frozen=True)
class Coding:
    """A voxel is kept as `zero + steps * value`."""

    steps: int
    zero: int
    dtype: str = "u1"


PROBABILITY = Coding(255, 0)
SIGNED = Coding(127, 127)  # from -1 to 1
GREY = Coding(50, 100, "<u2")  # from -2 times dentine to any metal, in steps finer than a scan's noise
LABELS = Coding(1, 0, "<u2")


@dataclass(frozen=True, eq=False)
class Codes:
    grid: Grid
    coding: Coding
    deflated: bytes


class Packed(Volume):
    """Unpacked when it is read, so that a whole mouth opens at once and fits in memory. A crop is not packed."""

    codes: Codes | None = None

    @classmethod
    def of(cls, codes: Codes) -> Packed:
        volume = cls.__new__(cls)
        vars(volume).update(grid=codes.grid, codes=codes)
        return volume

    def __getattr__(self, name: str) -> np.ndarray:
        if name != "voxels" or self.codes is None:
            raise AttributeError(name)
        return _unpacked(self.codes)


@cached(LRUCache(UNPACKED_BYTES, getsizeof=lambda voxels: voxels.nbytes), lock=Lock())
def _unpacked(codes: Codes) -> np.ndarray:
    stored = np.frombuffer(isal_zlib.decompress(codes.deflated), codes.coding.dtype).reshape(codes.grid.shape)
    voxels = stored - np.float32(codes.coding.zero)
    voxels /= np.float32(codes.coding.steps)
    return voxels


def pack(volume: Volume, coding: Coding) -> Packed:
    return volume if isinstance(volume, Packed) and volume.codes else _packer(coding)(volume)


@cache
def _packer(coding: Coding) -> Callable[[Volume], Packed]:
    @once_for_each
    def packed(volume: Volume) -> Packed:
        # Rounded so that no probability crosses one half.
        codes = volume.voxels * np.float32(coding.steps)
        codes += np.float32(coding.zero - 0.5)
        np.clip(np.ceil(codes, out=codes), 0, np.iinfo(coding.dtype).max, out=codes)
        return Packed.of(deflated(codes, volume.grid, coding))

    return packed


def deflated(codes: np.ndarray, grid: Grid, coding: Coding) -> Codes:
    return Codes(grid, coding, isal_zlib.compress(codes.astype(coding.dtype, order="C").data, QUICKEST))


def pack_refined(refined: Refined) -> Refined:
    return replace(
        refined,
        tooth=pack(refined.tooth, PROBABILITY),
        pulp=pack(refined.pulp, PROBABILITY),
        grey=refined.grey and pack(refined.grey, GREY),
        canal_maps={name: pack(volume, SIGNED) for name, volume in refined.canal_maps.items()},
    )


def pack_anatomy(anatomy: Anatomy) -> Anatomy:
    return replace(
        anatomy,
        shapes={part: pack(shape, PROBABILITY) for part, shape in anatomy.shapes.items()},
        seen=anatomy.seen and pack(anatomy.seen, PROBABILITY),
        apices=tuple(replace(one, outline=one.outline and pack(one.outline, PROBABILITY)) for one in anatomy.apices),
    )


def as_stored(tooth: Tooth) -> Tooth:
    """Edits work on this, so that one gives the same figures before and after the case is saved."""
    return replace(
        tooth,
        refined=pack_refined(tooth.refined),
        drawn=tooth.drawn and pack(tooth.drawn, LABELS),
        lesions=tooth.lesions and _pack_lesions(tooth.lesions),
        possible_lesions=_pack_lesions(tooth.possible_lesions),
    )


def _pack_lesions(lesions: tuple[Lesion, ...]) -> tuple[Lesion, ...]:
    return tuple(replace(lesion, outline=pack(lesion.outline, PROBABILITY)) for lesion in lesions)


def _array_to_plain(array: np.ndarray) -> dict[str, Any]:
    return {"dtype": array.dtype.str, "shape": array.shape, "deflated": isal_zlib.compress(array.tobytes(), QUICKEST)}


def _array_from_plain(plain: dict[str, Any], _: type) -> np.ndarray:
    return np.frombuffer(isal_zlib.decompress(plain["deflated"]), plain["dtype"]).reshape(plain["shape"]).copy()


_CONVERTER = cattrs.Converter(detailed_validation=False)
_CONVERTER.register_unstructure_hook(np.ndarray, _array_to_plain)
_CONVERTER.register_structure_hook(np.ndarray, _array_from_plain)
_CONVERTER.register_structure_hook(Part, lambda value, _: Part(int(value)))  # JSON has only text for keys
_CONVERTER.register_unstructure_hook(Volume, lambda packed: _CONVERTER.unstructure(packed.codes))
_CONVERTER.register_structure_hook(Volume, lambda plain, _: Packed.of(_CONVERTER.structure(plain, Codes)))


def write(file: Path | BinaryIO, value: object) -> None:
    """A dataclass whose volumes are packed, as an .npz of a JSON document and the bytes that it points into."""
    buffer = io.BytesIO()
    spans: dict[bytes, tuple[int, int]] = {}

    def plain(part: bytes | np.generic) -> Any:
        if isinstance(part, np.generic):
            return part.item()
        if part not in spans:
            start = buffer.tell()
            spans[part] = (start, start + buffer.write(part))
        return {"bytes": spans[part]}

    document = np.frombuffer(json.dumps(_CONVERTER.unstructure(value), default=plain).encode(), np.uint8)
    np.savez(file, format_version=FORMAT_VERSION, document=document, bytes=np.frombuffer(buffer.getvalue(), np.uint8))


def read(file: Path | BinaryIO, kind: type[T]) -> T:
    """Raises one of `DAMAGE` if it is not as `write` left it."""
    with np.load(file) as arrays:
        document, buffer = arrays["document"].tobytes(), arrays["bytes"]

    def with_bytes(part: dict[str, Any]) -> Any:
        return buffer[slice(*part["bytes"])].tobytes() if part.keys() == {"bytes"} else part

    return _CONVERTER.structure(json.loads(document, object_hook=with_bytes), kind)


def to_text(value: object) -> str:
    """For an edit, which is JSON."""
    write(file := io.BytesIO(), value)
    return base64.b64encode(file.getvalue()).decode()


def from_text(text: str, kind: type[T]) -> T:
    return read(io.BytesIO(base64.b64decode(text)), kind)
