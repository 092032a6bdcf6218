"""Read a scan in any supported format."""

from __future__ import annotations

import warnings
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.io import dicom, dicom_frames, images, stack
from pulpseg.io.blanks import darken_padding
from pulpseg.io.files import ARCHIVES, File, check_exported, has_suffix, in_folder, in_zip, on_disk
from pulpseg.io.geometry import Overrides, Spacing
from pulpseg.io.scan import Scan, choose_series
from pulpseg.io.slicer import SUFFIX

FORMATS = (
    "a folder or zip of DICOM files or of PNG, JPEG, TIFF or BMP slices, or a NIfTI, NRRD, MHA or multi-page TIFF file"
)
NAMES = {images.NIFTI: "NIfTI", images.NRRD: "NRRD", images.META: "MHA"}


def read_scan(
    path: Path,
    spacing_mm: Spacing | None = None,
    orientation: str | None = None,
    series: int | None = None,
    progress: Progress = silent,
) -> Scan:
    overrides = Overrides(spacing_mm, orientation)
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    try:
        with warnings.catch_warnings(action="ignore"):  # about tags that we do not use
            scan = _read(path, overrides, series, progress)
    except PermissionError as error:
        raise InputError(f"No permission to read {error.filename}.") from error
    return replace(scan, notices=(*scan.notices, *_mend(scan.volume.voxels, path)))


def _mend(voxels: np.ndarray, path: Path) -> list[str]:
    """In place. Gives a notice of each repair."""
    notices = []
    if voxels.dtype.kind == "f" and not (finite := np.isfinite(voxels)).all():
        if not finite.any():
            raise InputError(f"{path} holds no numbers: every voxel is NaN or infinite.")
        voxels[~finite] = voxels.min(where=finite, initial=np.inf)
        notices.append(
            f"{finite.size - finite.sum():,} voxels were NaN or infinite, and were read as the darkest value."
        )
    lowest, highest = voxels.min(), voxels.max()
    if lowest < highest and darken_padding(voxels, lowest, highest):
        notices.append("The bright padding round the field was read as the darkest value.")
    return notices


def _read(path: Path, overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    if path.is_dir() or path.name.upper().startswith("DICOMDIR"):
        return _among(in_folder(path if path.is_dir() else path.parent), path, overrides, series, progress)
    frames = dicom_frames.scan_files([path])
    if len(frames) == 1:  # one slice stands for its series
        beside = dicom_frames.scan_files(in_folder(path.parent, "*"))
        own = [frame for frame in beside if frame.series == frames[0].series]
        unique = len({frame.series for frame in beside}) == len(beside) and frames[0].position_mm is not None
        frames = beside if unique and not frames[0].flat else own or frames
    if frames:
        return dicom.read_series(frames, overrides, series, progress)
    if has_suffix(path, (".zip",)) or (not has_suffix(path, images.READABLE) and zipfile.is_zipfile(path)):
        with in_zip(path) as files:
            return _among(files, path, overrides, series, progress)
    return _among([path], path, overrides, series, progress)


def _among(files: list[File], path: Path, overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    frames = dicom_frames.scan_files(files)
    pictures = [file for file in files if has_suffix(file, stack.SUFFIXES)]
    volumes = [file for file in files if has_suffix(file, images.READABLE)]
    if len(frames) <= 2:
        check_exported(files)
    # A viewer's folder has icons beside the DICOM, and a stack may have one radiograph beside it.
    if len(frames) > 2 or (frames and len(pictures) <= 2 and not volumes):
        return dicom.read_series(frames, overrides, series, progress)
    if len(pictures) > len(volumes):
        return stack.read_stack(pictures, overrides, series, progress)
    if volumes:
        volumes = [file for file in volumes if not has_suffix(file, (SUFFIX,))] or volumes  # labels beside it
        volume = choose_series(volumes, [str(file) for file in volumes], series)
        if not isinstance(volume, Path) and has_suffix(volume, images.DETACHED):
            raise InputError(f"{volume} keeps its voxels in a second file. Unpack the zip first.")
        with on_disk(volume) as file:
            return Scan(images.read_image(file, overrides), next(n for s, n in NAMES.items() if has_suffix(file, s)))
    packed = next((file for file in files if has_suffix(file, ARCHIVES)), None)
    advice = f" Unpack {packed.name} first." if packed else ""
    raise InputError(f"{path} holds no scan that pulpseg can read. Expected {FORMATS}.{advice}")
