"""Volumes held in one file: NIfTI, NRRD and MetaImage."""

from __future__ import annotations

import re
import zlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import nibabel
import numpy as np
import SimpleITK as sitk

from pulpseg.core.errors import InputError
from pulpseg.core.grid import unit
from pulpseg.core.volume import Volume
from pulpseg.io.files import has_suffix
from pulpseg.io.geometry import Header, Overrides, resolve
from pulpseg.io.rescale import rescaled_dtype

NIFTI = (".nii", ".nii.gz")
NRRD = (".nrrd", ".nhdr")
META = (".mha", ".mhd")
READABLE = NIFTI + NRRD + META
DETACHED = (".nhdr", ".mhd")
WRITABLE = (*NIFTI, ".nrrd", ".mha")
RAS_TO_LPS = np.diag([-1.0, -1.0, 1.0, 1.0])
_BROKEN = (nibabel.filebasedimages.ImageFileError, nibabel.spatialimages.HeaderDataError, OSError, EOFError, zlib.error)


def stem_of(path: Path) -> str:
    """The name less a volume's suffix."""
    return next((path.name[: -len(suffix)] for suffix in READABLE if has_suffix(path, (suffix,))), path.name)


def read_image(path: Path, overrides: Overrides | None = None) -> Volume:
    reader = _read_nifti if has_suffix(path, NIFTI) else _read_itk
    try:
        return reader(path, overrides or Overrides())
    except (*_BROKEN, RuntimeError) as error:
        raise InputError(f"{path} is damaged or cut short: {str(error).strip().splitlines()[-1]}") from error


def _read_nifti(path: Path, overrides: Overrides) -> Volume:
    # nibabel, as ITK refuses the sheared grid of a tilted gantry and hides a missing orientation.
    image = nibabel.load(path, mmap=False)
    assert isinstance(image, nibabel.Nifti1Image)
    to_mm = {"meter": 1000.0, "micron": 0.001}.get(image.header.get_xyzt_units()[0], 1.0)
    (sform, has_sform), (qform, has_qform) = image.get_sform(coded=True), image.get_qform(coded=True)
    if has_sform and has_qform and not overrides.orientation and np.linalg.det(sform) * np.linalg.det(qform) < 0:
        raise InputError(f"{path} holds two orientations that mirror each other. Give the right one as --orientation.")
    if has_sform or has_qform:
        affine = RAS_TO_LPS @ (sform if has_sform else qform) * to_mm
        header = Header.from_steps(affine[:3, :3], affine[:3, 3])
    else:
        header = Header(np.array(image.header.get_zooms()[:3]) * to_mm)
    shape = image.shape[:3] if all(n == 1 for n in image.shape[3:]) else image.shape
    grid = resolve(shape[::-1], header, overrides)
    if image.get_data_dtype().kind not in "uif":
        raise InputError(f"{path} holds colour or complex values, but a scan has one grey value a voxel.")
    assert isinstance(image.dataobj, nibabel.arrayproxy.ArrayProxy)
    stored = image.dataobj.get_unscaled().reshape(shape).T
    slope, intercept = float(image.dataobj.slope), float(image.dataobj.inter)
    if (slope, intercept) == (1, 0):
        return Volume(np.ascontiguousarray(stored, stored.dtype.newbyteorder("=")), grid)
    dtype = (
        np.float32 if stored.dtype.kind == "f" else rescaled_dtype((stored.min(), stored.max()), [(slope, intercept)])
    )
    return Volume(np.stack([(plane * slope + intercept).astype(dtype) for plane in stored]), grid)


def _read_itk(path: Path, overrides: Overrides) -> Volume:
    reader = sitk.ImageFileReader()
    reader.SetFileName(str(path))
    reader.ReadImageInformation()
    if reader.GetNumberOfComponents() != 1:
        raise InputError(f"{path} holds several values a voxel, but a scan has one grey value.")
    header = Header()
    if reader.GetDimension() == 3:
        header = Header(
            np.array(reader.GetSpacing()), np.reshape(reader.GetDirection(), (3, 3)), np.array(reader.GetOrigin())
        )
    # ITK fills in 1 mm and LPS without a word, so look at which fields the file really has.
    with path.open("rb") as file:
        text = re.split(rb"\r?\n\r?\n|ElementDataFile", file.read(1 << 16))[0]
    other_units = re.search(rb'(?im)^(space ?)?units\s*:\s*"(?!mm"|")', text)
    if other_units or not re.search(rb"(?im)^(space ?directions|spacings|ElementSpacing|ElementSize)\s*[:=]", text):
        header = replace(header, spacing_mm=None)
    named_space = re.search(rb"(?im)^space\s*:\s*(left|right|LPS|RAS|LAS)", text) and b"directions" in text
    if not named_space and not re.search(rb"(?m)^(TransformMatrix|Orientation|Rotation)\s*=", text):
        header = replace(header, directions=None)
    grid = resolve(reader.GetSize()[::-1], header, overrides)
    return Volume(sitk.GetArrayFromImage(reader.Execute()), grid)


def check_writable(path: Path) -> None:
    if not has_suffix(path, WRITABLE):
        raise InputError(f"Expected a file name that ends in {', '.join(WRITABLE)}, but got {path.name}.")


def write_image(volume: Volume, path: Path, description: str = "", fields: Mapping[str, str] | None = None) -> None:
    """A NIfTI file takes the description, and the others the fields."""
    check_writable(path)
    affine = volume.grid.affine[:, [2, 1, 0, 3]]
    directions = unit(affine[:3, :3].T).T
    if has_suffix(path, NIFTI):
        image = nibabel.Nifti1Image(volume.voxels.T, RAS_TO_LPS @ affine, dtype=volume.voxels.dtype)
        image.set_sform(image.affine, code="scanner")
        if np.allclose(directions.T @ directions, np.eye(3), atol=1e-4):  # a qform cannot shear
            image.set_qform(image.affine, code="scanner")
        image.header.set_xyzt_units("mm")
        image.header["descrip"] = description
        nibabel.save(image, path)
        return
    itk = sitk.GetImageFromArray(volume.voxels)
    itk.SetSpacing(volume.grid.spacing_mm[::-1].tolist())
    itk.SetDirection(directions.ravel().tolist())
    itk.SetOrigin(affine[:3, 3].tolist())
    for key, value in (fields or {}).items():
        itk.SetMetaData(key, value)
    try:
        sitk.WriteImage(itk, str(path), useCompression=True, compressionLevel=1)
    except RuntimeError as error:
        raise OSError(f"{path.name} could not be written: {str(error).strip().splitlines()[-1]}") from error
