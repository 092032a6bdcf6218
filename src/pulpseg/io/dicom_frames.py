"""The slices in DICOM files: their headers and their pixels."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import imagecodecs
import numpy as np
import pydicom
from pydicom import uid

from pulpseg.core.errors import InputError

# pydicom's own plugins cannot decode 12-bit JPEG, or are GPL.
_DECODERS: dict[str, Callable[[bytes], np.ndarray]] = {
    **dict.fromkeys(uid.JPEGTransferSyntaxes, imagecodecs.jpeg8_decode),
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, imagecodecs.jpegls_decode),
    **dict.fromkeys(uid.JPEG2000TransferSyntaxes, imagecodecs.jpeg2k_decode),
}


@dataclass(frozen=True, eq=False)
class Frame:
    """One slice. Geometry that the header lacks is None."""

    path: Path
    index: int  # within its file
    series: tuple[Any, ...]  # equal for the slices of one volume
    description: str
    instance: int | None
    shape: tuple[int, int]
    position_mm: np.ndarray | None
    directions: np.ndarray | None  # (2, 3): where columns grow, then rows
    pixel_mm: np.ndarray | None  # between columns, then rows
    between_mm: float | None
    slope: float
    intercept: float
    stored_range: tuple[int, int]


def scan_files(files: Iterable[Path]) -> list[Frame]:
    """The grey slices among the files. Anything that is not a DICOM picture is passed over."""
    frames = []
    for path in files:
        with path.open("rb") as file:
            start = file.read(132)
        # Without a preamble, a file opens with a tag of group 2 or 8.
        if start[128:] != b"DICM" and start[:2] not in (b"\x02\x00", b"\x08\x00"):
            continue
        try:
            with warnings.catch_warnings(action="ignore"):  # about tags that we do not use
                frames += _frames(path, pydicom.dcmread(path, stop_before_pixels=True, force=True))
        except Exception as error:  # pydicom raises many kinds on a damaged header
            if start[128:] == b"DICM":
                raise InputError(f"{path} has a damaged DICOM header: {error}") from error
    return frames


def _frames(path: Path, header: pydicom.Dataset) -> list[Frame]:
    if "Rows" not in header:
        if "Image Storage" in uid.UID(header.file_meta.get("MediaStorageSOPClassUID", "")).name:
            raise ValueError("it ends before the picture")
        return []
    if header.get("SamplesPerPixel", 1) != 1 or header.get("Modality") in ("SEG", "RTDOSE"):
        return []
    count = int(header.get("NumberOfFrames") or 1)
    per_frame = header.get("PerFrameFunctionalGroupsSequence") or []
    shared = header.get("SharedFunctionalGroupsSequence") or []
    bits = int(header.BitsStored)
    lowest = -(2 ** (bits - 1)) if header.PixelRepresentation else 0

    def numbers(index: int, group: str, tag: str, size: int) -> np.ndarray | None:
        """From the frame's own group, the shared group or the top level, in that order."""
        items = [item for groups in (*per_frame[index : index + 1], *shared) for item in groups.get(group) or []]
        for source in (*items, header):
            if source.get(tag) not in (None, "") and np.size(source.get(tag)) == size:
                return np.array(source.get(tag), float).reshape(size)
        return None

    frames = []
    for i in range(count):
        directions = numbers(i, "PlaneOrientationSequence", "ImageOrientationPatient", 6)
        pixel = numbers(i, "PixelMeasuresSequence", "PixelSpacing", 2)
        between = numbers(i, "PixelMeasuresSequence", "SpacingBetweenSlices", 1)
        slope = numbers(i, "PixelValueTransformationSequence", "RescaleSlope", 1)
        intercept = numbers(i, "PixelValueTransformationSequence", "RescaleIntercept", 1)
        shape = (int(header.Rows), int(header.Columns))
        plane = () if directions is None else tuple(np.round(directions, 2) + 0.0)
        frames.append(
            Frame(
                path=path,
                index=i,
                series=(int(header.get("SeriesNumber") or 0), str(header.get("SeriesInstanceUID")), shape, plane),
                description=str(header.get("SeriesDescription") or ""),
                instance=None if header.get("InstanceNumber") in (None, "") else int(header.InstanceNumber),
                shape=shape,
                # One position for many frames does not say which way they run.
                position_mm=numbers(i, "PlanePositionSequence", "ImagePositionPatient", 3)
                if count == 1 or per_frame
                else None,
                directions=None if directions is None else directions.reshape(2, 3),
                pixel_mm=None if pixel is None else pixel[::-1],
                between_mm=None if between is None else abs(float(between[0])),
                slope=1.0 if slope is None else float(slope[0]),
                intercept=0.0 if intercept is None else float(intercept[0]),
                stored_range=(lowest, lowest + 2**bits - 1),
            )
        )
    return frames


def read_pixels(path: Path) -> np.ndarray:
    """A file's stored values as (frame, row, column), with dense things high."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decode(pydicom.dcmread(path, force=True))
    except Exception as error:  # each codec has its own kind
        raise InputError(f"{path} is cut short, or its pixels cannot be decoded: {error}") from error


def _decode(dataset: pydicom.Dataset) -> np.ndarray:
    if "TransferSyntaxUID" not in dataset.file_meta:
        implicit = dataset.original_encoding[0]
        dataset.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian if implicit else uid.ExplicitVRLittleEndian
    count, bits = int(dataset.get("NumberOfFrames") or 1), int(dataset.BitsStored)
    if decoder := _DECODERS.get(dataset.file_meta.TransferSyntaxUID):
        parts = pydicom.encaps.generate_frames(dataset.PixelData, number_of_frames=count)
        pixels = np.stack([decoder(part) for part in parts])
        if dataset.PixelRepresentation and pixels.dtype.kind == "u":
            spare = 8 * pixels.itemsize - bits
            pixels = (pixels << spare).view(f"i{pixels.itemsize}") >> spare
    else:
        pixels = dataset.pixel_array
    pixels = pixels.reshape(count, dataset.Rows, dataset.Columns)
    if dataset.get("PhotometricInterpretation") == "MONOCHROME1":
        return (-1 if dataset.PixelRepresentation else 2**bits - 1) - pixels
    return pixels
