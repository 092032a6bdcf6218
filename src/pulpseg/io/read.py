"""Read a scan in any supported format."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.core.volume import Volume
from pulpseg.io import dicom, dicom_frames, images, stack
from pulpseg.io.geometry import Overrides
from pulpseg.io.scan import Scan, choose_series

FORMATS = "a folder of DICOM files or of PNG, JPEG, TIFF or BMP slices, or a NIfTI, NRRD, MHA or multi-page TIFF file"


def read_scan(
    path: Path,
    spacing_mm: float | None = None,
    orientation: str | None = None,
    series: int | None = None,
    progress: Progress = silent,
) -> Scan:
    overrides = Overrides(spacing_mm, orientation)
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    try:
        scan = _read(path, overrides, series, progress)
    except PermissionError as error:
        raise InputError(f"No permission to read {error.filename}.") from error
    voxels = scan.volume.voxels
    if voxels.dtype.kind != "f" or (finite := np.isfinite(voxels)).all():
        return scan
    if not finite.any():
        raise InputError(f"{path} holds no numbers: every voxel is NaN or infinite.")
    mended = Volume(np.where(finite, voxels, voxels.min(where=finite, initial=np.inf)), scan.volume.grid)
    notice = f"{finite.size - finite.sum():,} voxels were NaN or infinite, and were read as the darkest value."
    return Scan(mended, scan.format, (*scan.notices, notice))


def _read(path: Path, overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    if path.is_file() and images.has_suffix(path, images.READABLE):
        name = (
            "NIfTI"
            if images.has_suffix(path, images.NIFTI)
            else "NRRD"
            if images.has_suffix(path, images.NRRD)
            else "MHA"
        )
        return Scan(images.read_image(choose_series([path], [path.name], series), overrides), name)
    if path.is_file() and images.has_suffix(path, stack.SUFFIXES):
        return stack.read_stack([path], overrides, series, progress)
    if path.is_dir():
        files = _visible(path, "**/*")
        frames = dicom_frames.scan_files(files)
        pictures = [file for file in files if images.has_suffix(file, stack.SUFFIXES)]
        volumes = [file for file in files if images.has_suffix(file, images.READABLE)]
        if not frames and len(pictures) > len(volumes):
            return stack.read_stack(pictures, overrides, series, progress)
        if not frames and volumes:
            raise InputError(f"{path} is a folder of whole volumes. Name the one to read, such as {volumes[0]}.")
    else:
        frames = dicom_frames.scan_files([path])
        if len(frames) == 1:  # one slice stands for its series
            frames = [f for f in dicom_frames.scan_files(_visible(path.parent, "*")) if f.series == frames[0].series]
    if not frames:
        raise InputError(f"{path} holds no scan that pulpseg can read. Expected {FORMATS}. Unpack an archive first.")
    return dicom.read_series(frames, overrides, series, progress)


def _visible(folder: Path, pattern: str) -> list[Path]:
    """Without the hidden twins that macOS leaves beside each file."""
    return sorted(file for file in folder.glob(pattern) if file.is_file() and not file.name.startswith("."))
