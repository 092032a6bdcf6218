"""Read a scan in any supported format."""

from __future__ import annotations

import warnings
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.io import dicom, images, stack
from pulpseg.io.blanks import darken_padding
from pulpseg.io.dicom_frames import Contents, scan_files
from pulpseg.io.dicom_volumes import volumes_among
from pulpseg.io.files import ARCHIVES, File, check_exported, has_suffix, in_folder, in_zip
from pulpseg.io.geometry import Overrides, Spacing, has_shear
from pulpseg.io.scan import FEW_PICTURES, Scan, choose_series
from pulpseg.io.slicer import SUFFIX

FORMATS = (
    "a folder or zip of DICOM files or of PNG, JPEG, TIFF or BMP slices, or a NIfTI, NRRD, MHA or multi-page TIFF file"
)
SHEARED = (
    "The slices are sheared, as by a tilted gantry. 3D Slicer and other ITK tools straighten a NIfTI file, so load "
    "segmentation.seg.nrrd there, over the scan as `pulpseg convert` writes it to a .nrrd file."
)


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
    sheared = [SHEARED] * has_shear(scan.volume.grid.affine[:3, :3])
    return replace(scan, notices=(*scan.notices, *sheared, *_mend(scan.volume.voxels, path)))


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
    own = scan_files([path])
    if own.frames:
        return dicom.read_series(_with_its_series(own, path), overrides, series, progress)
    if has_suffix(path, (".zip",)) or (not has_suffix(path, images.READABLE) and zipfile.is_zipfile(path)):
        with in_zip(path) as files:
            return _among(files, path, overrides, series, progress)
    return _among([path], path, overrides, series, progress)


def _with_its_series(own: Contents, path: Path) -> Contents:
    """One slice stands for the slices beside it."""
    first = own.frames[0]
    if len(own.frames) > 1:
        return own
    beside = scan_files(in_folder(path.parent, "*"))
    frames = [frame for frame in beside.frames if frame.series == first.series]
    if len(frames) == 1:  # each file may have a series of its own
        frames = next((group for group in volumes_among(beside.frames) if frames[0] in group), frames)
    return Contents(frames or own.frames, beside.unreadable)


def _among(files: list[File], path: Path, overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    """A viewer's icons, a few radiographs or screenshots may lie beside a scan of any format."""
    contents = scan_files(files)
    pictures = [file for file in files if has_suffix(file, stack.SUFFIXES)]
    volumes = [file for file in files if has_suffix(file, images.READABLE)]
    slices = max(map(len, volumes_among(contents.frames)), default=0)
    if slices > FEW_PICTURES:
        return dicom.read_series(contents, overrides, series, progress)
    stacked = stack.has_stack(pictures)
    if volumes and not stacked:
        volumes = [file for file in volumes if not has_suffix(file, (SUFFIX,))] or volumes  # labels beside it
        return images.read_image_scan(choose_series(volumes, [str(file) for file in volumes], series), overrides)
    if slices <= 2:
        check_exported(files)
    if len(contents.unreadable) > FEW_PICTURES or ((contents.frames or contents.unreadable) and not stacked):
        return dicom.read_series(contents, overrides, series, progress)
    if pictures:
        return stack.read_stack(pictures, overrides, series, progress)
    packed = next((file for file in files if has_suffix(file, ARCHIVES)), None)
    advice = f" Unpack {packed.name} first." if packed else ""
    raise InputError(f"{path} holds no scan that pulpseg can read. Expected {FORMATS}.{advice}")
