"""NIfTI-1 and NIfTI-2. Of their two geometries, the one is taken by which 3D Slicer shows the scan."""

from __future__ import annotations

import gzip
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import nibabel
import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.files import File, has_suffix
from pulpseg.io.geometry import Header, Overrides, has_shear, resolve, same_sizes, sizes_text
from pulpseg.io.rescale import rescaled_dtype
from pulpseg.io.voxel_data import Layout, Writable, gzipped, read_values, write_values

RAS_TO_LPS = np.diag([-1.0, -1.0, 1.0, 1.0])
GZIP = b"\x1f\x8b"
UNIT_BITS = 0b111
MM_IN_UNIT = {1: 1000.0, 3: 0.001}  # metres and micrometres
FORM_CODES = range(1, 6)
SCANNER = 1  # the code of a form that gives the scanner's own coordinates
LONGEST_QUATERNION = 1.01
SAME_DIRECTION = 0.005  # radians by which rounding may set the two forms apart
SAME_ORIGIN = 0.05  # voxels


def read(path: File, overrides: Overrides) -> tuple[Volume, Header]:
    with path.open("rb") as file:
        packed = file.read(2) == GZIP
        file.seek(0)
        fields = _parsed((gzip.GzipFile(fileobj=file) if packed else file).read(nibabel.Nifti2Header.sizeof_hdr))
    shape = tuple(map(int, fields.get_data_shape()))
    shape = shape[:3] if all(n == 1 for n in shape[3:]) else shape
    header = _geometry(fields)
    grid = resolve(shape[::-1], header, overrides)
    dtype = fields.get_data_dtype()
    if dtype.kind not in "uif":
        raise InputError(f"{path} holds colour or complex values, but a scan has one grey value a voxel.")
    skip = max(int(fields["vox_offset"]), fields.single_vox_offset)
    stored = read_values(Layout(grid.shape, dtype, [path], "gzip" if packed else "raw", skip=skip))
    return Volume(_rescaled(stored, float(fields["scl_slope"]), float(fields["scl_inter"])), grid), header


def _parsed(start: bytes) -> nibabel.Nifti1Header:
    """Unchecked, as nibabel refuses a file over fields that we do not use."""
    for kind, magic in ((nibabel.Nifti1Header, start[344:347]), (nibabel.Nifti2Header, start[4:7])):
        if magic == kind.single_magic and len(start) >= kind.sizeof_hdr:
            return kind(start[: kind.sizeof_hdr], check=False)
    raise ValueError("it does not start with a NIfTI header")


def _rescaled(stored: np.ndarray, slope: float, intercept: float) -> np.ndarray:
    intercept = intercept if np.isfinite(intercept) else 0.0
    if not slope or not np.isfinite(slope) or (slope, intercept) == (1, 0):
        return stored
    whole = stored.dtype.kind != "f"
    dtype = rescaled_dtype((stored.min(), stored.max()), [(slope, intercept)]) if whole else np.float32
    return np.stack([(plane * slope + intercept).astype(dtype) for plane in stored])


def _geometry(fields: nibabel.Nifti1Header) -> Header:
    to_mm = MM_IN_UNIT.get(int(fields["xyzt_units"]) & UNIT_BITS, 1.0)
    sizes = np.abs(fields["pixdim"][1:4].astype(float))
    sform, qform = _sform(fields), _qform(fields, sizes)
    form = qform if sform is None else sform
    if form is None:
        return Header(sizes * to_mm)
    notices, size_conflict, direction_conflict = [], None, None
    if sform is not None and qform is not None and not _agree(sform, qform):
        if np.linalg.det(sform) * np.linalg.det(qform) < 0:
            direction_conflict = "two orientations that mirror each other"
        elif fields["sform_code"] != SCANNER:
            form = qform
            notices.append("The file's sform and qform differ. The qform was taken, as 3D Slicer takes it.")
        elif not has_shear(sform[:3, :3]):
            notices.append("The file's sform and qform differ. The sform was taken, as 3D Slicer takes it.")
    if sform is not None and sizes.all() and np.isfinite(sizes).all() and not _has_sizes(sform, sizes):
        if qform is None and (sizes == 1).all():  # never filled in
            notices.append("Only the file's sform gives its voxel size. For 3D Slicer, `pulpseg convert` it first.")
        else:
            by_sform = np.linalg.norm(sform[:3, :3], axis=0) * to_mm
            size_conflict = f"voxels of {sizes_text(by_sform)} (sform) and of {sizes_text(sizes * to_mm)} (pixdim)"
    affine = RAS_TO_LPS @ form * to_mm
    header = Header.from_steps(affine[:3, :3], affine[:3, 3])
    return replace(header, size_conflict=size_conflict, direction_conflict=direction_conflict, notices=tuple(notices))


def _sform(fields: nibabel.Nifti1Header) -> np.ndarray | None:
    return _usable(fields.get_sform()) if fields["sform_code"] in FORM_CODES else None


def _qform(fields: nibabel.Nifti1Header, sizes: np.ndarray) -> np.ndarray | None:
    vector = np.array([fields[f"quatern_{name}"] for name in "bcd"], float)
    length = np.linalg.norm(vector)
    if fields["qform_code"] not in FORM_CODES or not length <= LONGEST_QUATERNION:
        return None
    # Within single precision's error of 1, the real part is 0: its root would magnify that error.
    real = 0.0 if 1 - length**2 < abs(fields.quaternion_threshold) else np.sqrt(1 - length**2)
    steps = nibabel.quaternions.quat2mat([real, *vector]) * sizes * [1, 1, -1 if fields["pixdim"][0] < 0 else 1]
    return _usable(affine_from(steps, [fields[f"qoffset_{name}"] for name in "xyz"]))


def _usable(form: np.ndarray) -> np.ndarray | None:
    return form if np.isfinite(form).all() and np.linalg.det(form) else None


def _agree(sform: np.ndarray, qform: np.ndarray) -> bool:
    voxel = np.linalg.norm(sform[:3, :3], axis=0).min()
    apart = np.abs(sform - qform)[:3]
    return bool(apart[:, :3].max() <= SAME_DIRECTION * voxel and apart[:, 3].max() <= SAME_ORIGIN * voxel)


def _has_sizes(sform: np.ndarray, sizes: np.ndarray) -> bool:
    """A tilted gantry's slices may be measured along their step, or straight across."""
    along, across = np.linalg.norm(sform[:3, :3], axis=0), np.abs(np.linalg.qr(sform[:3, :3])[1].diagonal())
    return same_sizes(along, sizes) or same_sizes(across, sizes)


def write(volume: Writable, path: Path, description: str) -> None:
    affine = RAS_TO_LPS @ volume.grid.affine[:, [2, 1, 0, 3]]
    header = nibabel.Nifti1Header(endianness="<")
    header.set_data_shape(volume.grid.shape[::-1])
    header.set_data_dtype(volume.dtype)
    header.set_slope_inter(1, 0)
    header.set_sform(affine, code=SCANNER)
    # ITK refuses an sform with the least shear, unless there is a qform, which cannot shear, to fall back on.
    header.set_qform(affine, code=SCANNER)
    header.set_xyzt_units("mm")
    header["descrip"] = description
    with path.open("wb") as file, gzipped(file) if has_suffix(path, (".gz",)) else nullcontext(file) as stream:
        header.write_to(stream)
        write_values(stream, volume)
