"""The headers of the slices in DICOM files."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pydicom
from pydicom import uid

from pulpseg.core.errors import InputError
from pulpseg.io.dicom_pixels import Head
from pulpseg.io.files import File
from pulpseg.io.geometry import check_count
from pulpseg.io.scan import Reference

RADIOGRAPHS = ("CR", "DX", "IO", "PX", "MG", "RF")
MOST_FRAMES = 20_000


@dataclass(frozen=True, eq=False)
class Frame:
    """One slice. Geometry that the header lacks is None."""

    path: File
    head: Head
    index: int  # within its file
    reference: Reference
    series: tuple[Any, ...]  # its number and its UID
    description: str
    flat: bool  # a scout or a radiograph
    instance: int | None
    shape: tuple[int, int]
    position_mm: np.ndarray | None
    first_mm: np.ndarray | None  # the one position of a file of many frames
    directions: np.ndarray | None  # (2, 3): where columns grow, then rows
    pixel_mm: np.ndarray | None  # between columns, then rows
    between_mm: float | None  # below 0 if the frames run against their normal
    thickness_mm: float | None
    slope: float
    intercept: float
    stored_range: tuple[int, int]


def read_header(path: File) -> tuple[pydicom.Dataset, int]:
    """With the place where it ends."""
    with path.open("rb") as file:
        return pydicom.dcmread(file, stop_before_pixels=True, force=True), file.tell()


def scan_files(files: Iterable[File]) -> list[Frame]:
    """The grey slices among the files. Anything that is not a DICOM picture is passed over."""
    frames = []
    for path in files:
        with path.open("rb") as file:
            start = file.read(132)
        # Without a preamble, a file opens with a tag of group 2 or 8.
        if start[128:] != b"DICM" and start[:2] not in (b"\x02\x00", b"\x08\x00", b"\x00\x08"):
            continue
        try:
            frames += _frames(path, *read_header(path))
        except InputError:
            raise
        except Exception as error:  # pydicom raises many kinds on a damaged header
            if start[128:] == b"DICM":
                raise InputError(f"{path} has a damaged DICOM header: {error}. Copy or export it again.") from error
    return frames


def _frames(path: File, header: pydicom.Dataset, end: int) -> list[Frame]:
    sop_class = header.get("SOPClassUID") or header.file_meta.get("MediaStorageSOPClassUID") or ""
    if "Rows" not in header:
        if "Image Storage" in uid.UID(sop_class).name:
            raise ValueError("it ends before the picture")
        return []
    if header.get("SamplesPerPixel", 1) != 1 or header.get("Modality") in ("SEG", "RTDOSE"):
        return []
    count, shape = int(header.get("NumberOfFrames") or 1), (int(header.Rows), int(header.Columns))
    check_count((count, *shape))
    if count > MOST_FRAMES:
        raise InputError(f"{path} has {count:,} frames; the limit is {MOST_FRAMES:,}.")
    per_frame = header.get("PerFrameFunctionalGroupsSequence") or []
    shared = header.get("SharedFunctionalGroupsSequence") or []
    bits = int(header.BitsStored)
    lowest = -(2 ** (bits - 1)) if header.PixelRepresentation else 0
    sop_instance = header.get("SOPInstanceUID") or header.file_meta.get("MediaStorageSOPInstanceUID") or ""

    def numbers(index: int, group: str, tag: str, size: int) -> np.ndarray | None:
        """From the frame's own group, the shared group or the top level, in that order."""
        items = [item for groups in (*per_frame[index : index + 1], *shared) for item in groups.get(group) or []]
        for source in (*items, header):
            value = source.get(tag)
            if value not in (None, "") and (values := np.array(value, float)).size == size:
                return values.reshape(size) if np.isfinite(values).all() else None
        return None

    def number(index: int, group: str, tag: str) -> float | None:
        return None if (values := numbers(index, group, tag, 1)) is None else float(values[0])

    frames, head = [], Head.of(header, end)
    for i in range(count):
        directions = numbers(i, "PlaneOrientationSequence", "ImageOrientationPatient", 6)
        pixel = numbers(i, "PixelMeasuresSequence", "PixelSpacing", 2)
        position = numbers(i, "PlanePositionSequence", "ImagePositionPatient", 3)
        own_position = count == 1 or (i < len(per_frame) and "PlanePositionSequence" in per_frame[i])
        frames.append(
            Frame(
                path=path,
                head=head,
                index=i,
                reference=Reference(str(sop_class), str(sop_instance), i + 1 if count > 1 or per_frame else None),
                series=(int(header.get("SeriesNumber") or 0), str(header.get("SeriesInstanceUID"))),
                description=str(header.get("SeriesDescription") or ""),
                flat="LOCALIZER" in (header.get("ImageType") or ())
                or (count == 1 and _is_radiograph(header, position)),
                instance=None if header.get("InstanceNumber") in (None, "") else int(header.InstanceNumber),
                shape=shape,
                position_mm=position if own_position else None,
                first_mm=None if own_position else position,
                directions=None if directions is None else directions.reshape(2, 3),
                pixel_mm=None if pixel is None else pixel[::-1],
                between_mm=number(i, "PixelMeasuresSequence", "SpacingBetweenSlices") or None,
                thickness_mm=number(i, "PixelMeasuresSequence", "SliceThickness") or None,
                slope=number(i, "PixelValueTransformationSequence", "RescaleSlope") or 1.0,
                intercept=number(i, "PixelValueTransformationSequence", "RescaleIntercept") or 0.0,
                stored_range=(lowest, lowest + 2**bits - 1),
            )
        )
    return frames


def _is_radiograph(header: pydicom.Dataset, position: np.ndarray | None) -> bool:
    """Some scanners call their slices DX too, but give each a place."""
    return position is None and header.get("Modality") in RADIOGRAPHS
